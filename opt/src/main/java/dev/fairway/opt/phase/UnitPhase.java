package dev.fairway.opt.phase;

import dev.fairway.ir.unit.Unit;

/** A transformation of a whole program. It makes a new unit, and changes no graph. */
public interface UnitPhase {
    String name();

    Unit run(Unit unit);
}
