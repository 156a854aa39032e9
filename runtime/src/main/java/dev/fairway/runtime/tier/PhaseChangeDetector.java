package dev.fairway.runtime.tier;

import java.util.List;

/**
 * Looks whether the code of one {@link Batch} often goes where its profile never went. If so, the program has come to
 * another phase, and the batch's functions are sent back to the first tier, to be profiled and compiled again.
 */
final class PhaseChangeDetector {
    /** Outlined loops read this word, and hand back to the first tier once it is set. */
    static final int STALE = 0;

    /** A cache line away, as threads may write here often. */
    static final int SURPRISES = 64;

    static final int BYTES = 72;

    private final SharedWords words;
    private final long limit;
    private final List<TieredFunction> functions;
    private long lastSeen;

    /** Takes the count of surprises that is too much, and the functions whose profiles the code was made from. */
    PhaseChangeDetector(long address, long limit, List<TieredFunction> functions) {

        this.words = new SharedWords(address, BYTES);
        this.limit = limit;
        this.functions = functions;
    }

    /** Tells whether there has been any surprise since the last call. */
    boolean hasMoved() {
        long before = lastSeen;
        lastSeen = words.get(SURPRISES);
        return lastSeen != before;
    }

    /** Sends the functions back if there were too many surprises at the last look, and tells whether it did. */
    boolean sendBackIfStale() {
        if (lastSeen < limit) {
            return false;
        }
        functions.forEach(TieredFunction::sendBack);
        words.set(STALE, 1);
        return true;
    }
}
