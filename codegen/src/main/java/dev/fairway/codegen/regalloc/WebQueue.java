package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.regalloc.Web.Stage;
import java.util.ArrayDeque;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The webs that are still to be placed. Those that span blocks go by length; those within a block go in time order,
 * which packs them best. Those that wait come after both, the densest first.
 *
 * <p>Most webs lie within a block and arrive in time order. They form a plain line, and only the others need a heap.
 */
final class WebQueue {
    private static final long GLOBAL = 0;
    private static final long LOCAL = 1L << Integer.SIZE;
    private static final long WAITING = 2L << Integer.SIZE;

    private final Timeline timeline;
    private final PriorityQueue<Web> heap = new PriorityQueue<>(WebQueue::compare);
    private final ArrayDeque<Web> line;

    WebQueue(Timeline timeline) {
        this.timeline = timeline;
        line = new ArrayDeque<>(timeline.valueCount);
    }

    void add(Web web) {
        web.tieBreak = (long) web.from() << Integer.SIZE | web.segments[0].value;
        if (web.stage == Stage.WAITING || web.stage == Stage.WAITING_RUN) {
            web.priority = WAITING + (Integer.MAX_VALUE - Float.floatToRawIntBits((float) web.density));
        } else if (web.spansBlocks(timeline)) {
            web.priority = GLOBAL + (Integer.MAX_VALUE - web.length);
        } else {
            web.priority = LOCAL + web.from();
            if (line.isEmpty() || compare(line.getLast(), web) < 0) {
                line.addLast(web);
                return;
            }
        }
        heap.add(web);
    }

    /** Takes the next web; null if there is none. */
    @Nullable
    Web poll() {
        return line.isEmpty() || (!heap.isEmpty() && compare(heap.element(), line.getFirst()) < 0)
                ? heap.poll()
                : line.pollFirst();
    }

    /** No two webs are equal in this order. */
    private static int compare(Web one, Web other) {
        if (one.priority != other.priority) {
            return one.priority < other.priority ? -1 : 1;
        }
        return Long.compare(one.tieBreak, other.tieBreak);
    }
}
