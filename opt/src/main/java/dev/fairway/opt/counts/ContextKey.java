package dev.fairway.opt.counts;

import java.util.Comparator;

/** A call, and the version of the callee that was counted under it. */
public record ContextKey(CallName call, long hash) implements Comparable<ContextKey> {
    private static final Comparator<ContextKey> ORDER = Comparator.comparing((ContextKey key) -> key.call.callee())
            .thenComparingInt(key -> key.call.ordinal())
            .thenComparingLong(ContextKey::hash);

    @Override
    public int compareTo(ContextKey other) {
        return ORDER.compare(this, other);
    }
}
