package dev.fairway.runtime.tier;

import java.util.List;

/**
 * Looks whether the code of one {@link Batch} often takes uncommon paths, those that its profile never saw. If so, the
 * program has come to another phase, and the batch's functions are sent back to the first tier, to be profiled and
 * compiled again.
 */
final class PhaseChangeDetector {
    /** OSR code reads this word, and hands back to the first tier once it is set. */
    static final int STALE = 0;

    /** A cache line away, as threads may write here often. */
    static final int UNCOMMON_PATHS = 64;

    static final int BYTES = 72;

    private final SharedWords words;
    private final long limit;
    private final List<TieredFunction> functions;
    private long lastSeen;

    /** Takes the count of uncommon paths that is too much, and the functions whose profiles the code was made from. */
    PhaseChangeDetector(long address, long limit, List<TieredFunction> functions) {

        this.words = new SharedWords(address, BYTES);
        this.limit = limit;
        this.functions = functions;
    }

    /** Tells whether any uncommon path has been taken since the last call. */
    boolean hasMoved() {
        long before = lastSeen;
        lastSeen = words.get(UNCOMMON_PATHS);
        return lastSeen != before;
    }

    /** Sends the functions back if the count was too high at the last look, and tells whether it did. */
    boolean sendBackIfStale() {
        if (lastSeen < limit) {
            return false;
        }
        functions.forEach(TieredFunction::sendBack);
        words.set(STALE, 1);
        return true;
    }
}
