package dev.fairway.codegen.placement;

import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;

/**
 * How much a function runs in absolute terms.
 *
 * @param entryCount its calls in the profile; -1 if there is none
 * @param isCold whether the profile never saw it or, without one, the front end calls it cold
 */
public record Hotness(long entryCount, boolean isCold) {
    /** Code that ran less often than this in the profile is worth no extra byte, for alignment or for a copy. */
    private static final double MIN_HOT_COUNT = 100;

    static Hotness of(FunctionDefinition function) {
        long count = function.graph().entryCount();
        return new Hotness(count, count == 0 || (count < 0 && function.has(Trait.COLD)));
    }

    public boolean isMeasured() {
        return entryCount >= 0;
    }

    /** Returns how often something with this frequency ran in the profile or, without one, runs in one call. */
    public double count(double frequency) {
        return isMeasured() ? frequency * entryCount : frequency;
    }

    /** Tells whether something with this frequency ran often, or may do so for all that is known. */
    public boolean mayBeHot(double frequency) {
        return isMeasured() ? count(frequency) >= MIN_HOT_COUNT : !isCold;
    }
}
