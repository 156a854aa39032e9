package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.regalloc.LiveBundle.Stage;
import java.util.ArrayDeque;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The bundles that are still to be placed. Those that span blocks go by length; those within a block go in time order,
 * which packs them best. Those that wait come after both, the densest first.
 *
 * <p>Most bundles lie within a block and arrive in time order. They form a plain line, and only the others need a heap.
 */
final class BundleQueue {
    private static final long GLOBAL = 0;
    private static final long LOCAL = 1L << Integer.SIZE;
    private static final long WAITING = 2L << Integer.SIZE;

    private final InstructionIndexes indexes;
    private final PriorityQueue<LiveBundle> heap = new PriorityQueue<>(BundleQueue::compare);
    private final ArrayDeque<LiveBundle> line;

    BundleQueue(InstructionIndexes indexes) {
        this.indexes = indexes;
        line = new ArrayDeque<>(indexes.valueCount);
    }

    void add(LiveBundle bundle) {
        bundle.tieBreak = (long) bundle.from() << Integer.SIZE | bundle.segments[0].value;
        if (bundle.stage == Stage.WAITING || bundle.stage == Stage.WAITING_RUN) {
            bundle.priority = WAITING + (Integer.MAX_VALUE - Float.floatToRawIntBits((float) bundle.density));
        } else if (bundle.spansBlocks(indexes)) {
            bundle.priority = GLOBAL + (Integer.MAX_VALUE - bundle.length);
        } else {
            bundle.priority = LOCAL + bundle.from();
            if (line.isEmpty() || compare(line.getLast(), bundle) < 0) {
                line.addLast(bundle);
                return;
            }
        }
        heap.add(bundle);
    }

    /** Takes the next bundle; null if there is none. */
    @Nullable
    LiveBundle poll() {
        return line.isEmpty() || (!heap.isEmpty() && compare(heap.element(), line.getFirst()) < 0)
                ? heap.poll()
                : line.pollFirst();
    }

    /** No two bundles are equal in this order. */
    private static int compare(LiveBundle one, LiveBundle other) {
        if (one.priority != other.priority) {
            return one.priority < other.priority ? -1 : 1;
        }
        return Long.compare(one.tieBreak, other.tieBreak);
    }
}
