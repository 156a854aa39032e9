package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.ir.analysis.Loop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds where each value is live, by walking back from its uses to its definition. SSA form makes that exact for any
 * control flow and any block order.
 *
 * <p>Many values that are live through many blocks would make this quadratic. So the walks have a budget, after which a
 * value gets one segment that covers all places where it could be live.
 */
final class LiveRanges {
    private static final int BLOCKS_WALKED_PER_INSTRUCTION = 32;
    /** A value's blocks are put in order by looking at all between them, unless those are this many times more. */
    private static final int MAX_SPREAD_TO_SCAN = 16;

    private static final int NONE = -1;

    private final Timeline timeline;

    /** By value: the index of its last operand in the timeline. By that index: the one of the same value before it. */
    private final int[] lastOperand;

    private final int[] earlierOperand;

    /** By block: the last value that was found to touch the block, and the end of that value's segment there. */
    private final int[] touchedBy;

    private final int[] liveUntil;

    /** The blocks that the present value touches. */
    private final int[] blocks;

    private int blockCount;
    private final List<Segment> segments = new ArrayList<>();
    private boolean reducible = true;
    private long budget;

    private LiveRanges(Timeline timeline) {
        this.timeline = timeline;
        budget = (long) BLOCKS_WALKED_PER_INSTRUCTION * timeline.instructions.length;
        for (MachineBlock block : timeline.blocks) {
            Loop loop = block.loop();
            reducible &= loop == null || loop.isReducible();
        }
        lastOperand = new int[timeline.valueCount];
        earlierOperand = new int[timeline.operands.length];
        touchedBy = new int[timeline.blocks.length];
        liveUntil = new int[timeline.blocks.length];
        blocks = new int[timeline.blocks.length];
        Arrays.fill(lastOperand, NONE);
        Arrays.fill(touchedBy, NONE);
    }

    /** Returns the segments of each value in time order, by id. */
    static Segment[][] build(Timeline timeline) {
        LiveRanges ranges = new LiveRanges(timeline);
        Operand[] definitions = ranges.linkOperands();
        Segment[][] all = new Segment[definitions.length][];
        for (int value = 0; value < all.length; value++) {
            all[value] = ranges.trace(value, definitions[value]);
        }
        return all;
    }

    /** Returns the definition of each value. */
    private Operand[] linkOperands() {
        Operand[] definitions = new Operand[timeline.valueCount];
        for (int i = 0; i < earlierOperand.length; i++) {
            Operand operand = timeline.operands[i];
            int value = operand.value().id();
            // A definition dominates its uses, and a block comes after its dominators.
            if (operand.role().defines()) {
                definitions[value] = operand;
            } else if (lastOperand[value] == NONE) {
                throw new IllegalStateException(operand.value() + " is used before it is defined");
            }
            earlierOperand[i] = lastOperand[value];
            lastOperand[value] = i;
        }
        return definitions;
    }

    private Segment[] trace(int value, Operand definition) {
        int from = definition.position();
        int minimumEnd = definition.role() == Operand.Role.EARLY_DEFINITION ? from + 2 : from + 1;
        int lastUse = timeline.operands[lastOperand[value]].position();
        MachineBlock home = timeline.blockAt(from);
        if (lastUse < timeline.end(home)) {
            return new Segment[] {new Segment(value, from, Math.max(minimumEnd, lastUse + 1))};
        }
        if (budget < 0) {
            return new Segment[] {new Segment(value, from, latestEnd(from, lastUse))};
        }
        findLiveBlocks(value, home);
        return joinLiveBlocks(value, from);
    }

    /** Only a loop that is entered after the definition can lead back to a use from beyond the last one. */
    private int latestEnd(int definition, int lastUse) {
        int end = reducible ? lastUse + 1 : timeline.end();
        Loop loop = timeline.blockAt(lastUse).loop();
        for (; loop != null && timeline.start(timeline.header(loop)) > definition; loop = loop.parent()) {
            end = Math.max(end, timeline.end(loop));
        }
        return end;
    }

    /** Lists, in order, the block that defines a value and those at whose start it is live. */
    private void findLiveBlocks(int value, MachineBlock home) {
        blockCount = 0;
        touch(value, home.index(), 0);
        for (int i = lastOperand[value]; i != NONE; i = earlierOperand[i]) {
            int position = timeline.operands[i].position();
            touch(value, timeline.blockAt(position).index(), position + 1);
        }
        int last = home.index();
        for (int next = 1; next < blockCount; next++) {
            last = Math.max(last, blocks[next]);
            for (MachineEdge edge : timeline.blocks[blocks[next]].predecessors()) {
                touch(value, edge.from().index(), timeline.end(edge.from()));
            }
        }
        budget -= blockCount;
        if (last - home.index() > MAX_SPREAD_TO_SCAN * blockCount) {
            Arrays.sort(blocks, 0, blockCount);
            return;
        }
        for (int block = home.index(), found = 0; block <= last; block++) {
            if (touchedBy[block] == value) {
                blocks[found++] = block;
            }
        }
    }

    private void touch(int value, int block, int until) {
        if (touchedBy[block] != value) {
            touchedBy[block] = value;
            liveUntil[block] = until;
            blocks[blockCount++] = block;
        } else if (liveUntil[block] < until) {
            liveUntil[block] = until;
        }
    }

    private Segment[] joinLiveBlocks(int value, int definition) {
        segments.clear();
        int from = definition;
        int to = liveUntil[blocks[0]];
        for (int i = 1; i < blockCount; i++) {
            int start = timeline.start(timeline.blocks[blocks[i]]);
            if (start != to) {
                segments.add(new Segment(value, from, to));
                from = start;
            }
            to = liveUntil[blocks[i]];
        }
        segments.add(new Segment(value, from, to));
        return segments.toArray(new Segment[segments.size()]);
    }
}
