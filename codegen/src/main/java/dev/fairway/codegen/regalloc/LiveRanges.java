package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.ir.analysis.Loop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Liveness analysis: finds where each value is live, by walking back from its uses to its definition. SSA form makes
 * that exact for any control flow and any block order.
 *
 * <p>Many values that are live through many blocks would make this quadratic. So the walks have a budget, after which a
 * value gets one segment that covers all places where it could be live.
 */
final class LiveRanges {
    private static final int BLOCKS_WALKED_PER_INSTRUCTION = 32;
    /** A value's blocks are put in order by looking at all between them, unless those are this many times more. */
    private static final int MAX_SPREAD_TO_SCAN = 16;

    private static final int NONE = -1;

    private final InstructionIndexes indexes;

    /**
     * By value: the index of its last operand in the instruction indexes. By that index: the one of the same value
     * before it.
     */
    private final int[] lastOperand;

    private final int[] earlierOperand;

    /** By block: the last value that was found to touch the block, and the end of that value's segment there. */
    private final int[] touchedBy;

    private final int[] liveUntil;

    /** The blocks that the present value touches. */
    private final int[] blocks;

    private int blockCount;
    private final List<LiveSegment> segments = new ArrayList<>();
    private boolean reducible = true;
    private long budget;

    private LiveRanges(InstructionIndexes indexes) {
        this.indexes = indexes;
        budget = (long) BLOCKS_WALKED_PER_INSTRUCTION * indexes.instructions.length;
        for (MachineBlock block : indexes.blocks) {
            Loop loop = block.loop();
            reducible &= loop == null || loop.isReducible();
        }
        lastOperand = new int[indexes.valueCount];
        earlierOperand = new int[indexes.operands.length];
        touchedBy = new int[indexes.blocks.length];
        liveUntil = new int[indexes.blocks.length];
        blocks = new int[indexes.blocks.length];
        Arrays.fill(lastOperand, NONE);
        Arrays.fill(touchedBy, NONE);
    }

    /** Returns the segments of each value in time order, by id. */
    static LiveSegment[][] build(InstructionIndexes indexes) {
        LiveRanges ranges = new LiveRanges(indexes);
        Operand[] definitions = ranges.linkOperands();
        LiveSegment[][] all = new LiveSegment[definitions.length][];
        for (int value = 0; value < all.length; value++) {
            all[value] = ranges.trace(value, definitions[value]);
        }
        return all;
    }

    /** Returns the definition of each value. */
    private Operand[] linkOperands() {
        Operand[] definitions = new Operand[indexes.valueCount];
        for (int i = 0; i < earlierOperand.length; i++) {
            Operand operand = indexes.operands[i];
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

    private LiveSegment[] trace(int value, Operand definition) {
        int from = definition.position();
        int minimumEnd = definition.role() == Operand.Role.EARLY_DEFINITION ? from + 2 : from + 1;
        int lastUse = indexes.operands[lastOperand[value]].position();
        MachineBlock home = indexes.blockAt(from);
        if (lastUse < indexes.end(home)) {
            return new LiveSegment[] {new LiveSegment(value, from, Math.max(minimumEnd, lastUse + 1))};
        }
        if (budget < 0) {
            return new LiveSegment[] {new LiveSegment(value, from, latestEnd(from, lastUse))};
        }
        findLiveBlocks(value, home);
        return joinLiveBlocks(value, from);
    }

    /** Only a loop that is entered after the definition can lead back to a use from beyond the last one. */
    private int latestEnd(int definition, int lastUse) {
        int end = reducible ? lastUse + 1 : indexes.end();
        Loop loop = indexes.blockAt(lastUse).loop();
        for (; loop != null && indexes.start(indexes.header(loop)) > definition; loop = loop.parent()) {
            end = Math.max(end, indexes.end(loop));
        }
        return end;
    }

    /** Lists, in order, the block that defines a value and those at whose start it is live. */
    private void findLiveBlocks(int value, MachineBlock home) {
        blockCount = 0;
        touch(value, home.index(), 0);
        for (int i = lastOperand[value]; i != NONE; i = earlierOperand[i]) {
            int position = indexes.operands[i].position();
            touch(value, indexes.blockAt(position).index(), position + 1);
        }
        int last = home.index();
        for (int next = 1; next < blockCount; next++) {
            last = Math.max(last, blocks[next]);
            for (MachineEdge edge : indexes.blocks[blocks[next]].predecessors()) {
                touch(value, edge.from().index(), indexes.end(edge.from()));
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

    private LiveSegment[] joinLiveBlocks(int value, int definition) {
        segments.clear();
        int from = definition;
        int to = liveUntil[blocks[0]];
        for (int i = 1; i < blockCount; i++) {
            int start = indexes.start(indexes.blocks[blocks[i]]);
            if (start != to) {
                segments.add(new LiveSegment(value, from, to));
                from = start;
            }
            to = liveUntil[blocks[i]];
        }
        segments.add(new LiveSegment(value, from, to));
        return segments.toArray(new LiveSegment[segments.size()]);
    }
}
