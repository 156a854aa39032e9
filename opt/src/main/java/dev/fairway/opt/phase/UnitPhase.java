package dev.fairway.opt.phase;

import dev.fairway.ir.unit.Unit;

/** A transformation of a whole program. It makes a new unit, and changes no graph. */
public interface UnitPhase {
    String name();

    /** Tells whether the phase changes what an internal function does for calls other than those in the unit. */
    default boolean needsAllCallers() {
        return false;
    }

    Unit run(Unit unit);
}
