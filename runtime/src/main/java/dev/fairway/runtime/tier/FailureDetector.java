package dev.fairway.runtime.tier;

import dev.fairway.opt.profile.Triggers;
import dev.fairway.runtime.link.CodeCache;
import java.util.Set;

/**
 * Counts how often the speculations of one {@link Batch} fail. Once that has cost about as much as compiling again, the
 * batch is <em>invalidated</em>: its functions, and the inlined ones that have failed, go back to the first tier to be
 * profiled anew. Direct calls within the batch are then led to the functions' cells, so that a running caller gets
 * their new code too.
 */
final class FailureDetector {
    /**
     * A failure finishes a call, and the calls that it was inlined into, in the first tier. That costs about this many
     * rounds.
     */
    private static final int ROUNDS_PER_FAILURE = 16;

    private final SharedWords trigger;
    private final long valid;
    private final Set<TieredFunction> compiled;
    private final Set<TieredFunction> measured;
    private long ticket;

    /** Takes the addresses of a trigger, and of the assumption on which direct calls depend. */
    FailureDetector(
            long trigger, long valid, TierPolicy policy, Set<TieredFunction> compiled, Set<TieredFunction> measured) {
        this.trigger = new SharedWords(trigger, Triggers.BYTES);
        this.valid = valid;
        this.compiled = compiled;
        this.measured = measured;
        this.trigger.set(Triggers.LIMIT, Math.max(1, policy.threshold() / ROUNDS_PER_FAILURE));
    }

    /** Invalidates the batch if running code has asked for that, and tells whether it has. */
    boolean serve(CodeCache cache) {
        long latest = trigger.get(Trigger.TICKETS);
        if (latest == ticket) {
            return false;
        }
        try {
            if (ticket == 0) {
                for (TieredFunction function : measured) {
                    if (function.noteFailures() || compiled.contains(function)) {
                        function.sendBack();
                    }
                }
                cache.invalidate(valid);
            }
        } finally {
            ticket = latest;
            trigger.set(Trigger.ANSWERED, ticket);
        }
        return true;
    }
}
