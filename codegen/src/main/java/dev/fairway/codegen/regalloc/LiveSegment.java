package dev.fairway.codegen.regalloc;

import org.jspecify.annotations.Nullable;

/** A stretch of positions, {@code from} inclusive and {@code to} exclusive, in which a value is live. */
final class LiveSegment {
    /** The id of the value. */
    final int value;

    final int from;
    final int to;

    /** The bundle that holds this segment, once there is one. */
    @SuppressWarnings("NullAway.Init")
    LiveBundle bundle;

    /** For {@link InterferenceMatrix}: another segment that starts at the same position, in another register. */
    @Nullable
    LiveSegment nextAtStart;

    LiveSegment(int value, int from, int to) {
        this.value = value;
        this.from = from;
        this.to = to;
    }

    /** Searches the first few segments, which are in time order, for the first that ends after a position. */
    static int firstEndingAfter(LiveSegment[] segments, int count, int position) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (segments[middle].to <= position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
