package dev.fairway.runtime.tier;

/**
 * When code moves to the second tier.
 *
 * @param threshold the count of calls, or of a loop's iterations, from which it is hot
 * @param waits whether code that has become hot waits for the compiler
 * @param startsThreads whether the compiler may start further threads for a large batch
 * @param cutsPaths whether optimised code leaves out the paths that have never run
 */
public record TierPolicy(long threshold, boolean waits, boolean startsThreads, boolean cutsPaths) {
    /** Some milliseconds of the first tier: enough for a profile, and about what a warm compiler takes. */
    public static final TierPolicy DEFAULT = new TierPolicy(50_000, false);

    public TierPolicy(long threshold, boolean waits) {
        this(threshold, waits, true, true);
    }

    public TierPolicy onOneThread() {
        return new TierPolicy(threshold, waits, false, cutsPaths);
    }

    /** Returns the count from which a function is compiled along with a hot caller, or starts optimised. */
    long warm() {
        return Math.max(1, threshold / 32);
    }

    /** Returns the count from which a call may be worth inlining. */
    long lukewarm() {
        return Math.max(1, threshold / 1000);
    }
}
