package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.support.IntList;
import java.util.Arrays;
import java.util.Comparator;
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
    private static final Comparator<Operand> BY_POSITION = Comparator.comparingInt(Operand::position);

    private final Timeline timeline;
    private final Web[] webs;

    /** By block: the last web that was found to touch the block, and to be live at its end. */
    private final Web[] touched;

    private final Web[] liveOut;
    private final IntList blocks = new IntList();

    private final boolean reducible;
    private long budget;

    private LiveRanges(Timeline timeline, boolean mustBeExact) {
        this.timeline = timeline;
        budget = mustBeExact ? Long.MAX_VALUE : (long) BLOCKS_WALKED_PER_INSTRUCTION * timeline.instructions.size();
        reducible =
                timeline.blocks.stream().map(MachineBlock::loop).allMatch(loop -> loop == null || loop.isReducible());
        webs = new Web[timeline.valueCount];
        Arrays.setAll(webs, id -> new Web());
        touched = new Web[timeline.blocks.size()];
        liveOut = new Web[timeline.blocks.size()];
    }

    /** Returns a web for each value, by id. */
    static Web[] build(Timeline timeline, boolean mustBeExact) {
        LiveRanges ranges = new LiveRanges(timeline, mustBeExact);
        for (MachineBlock block : timeline.blocks) {
            ranges.collect(block.phis());
            for (Step step : block.steps()) {
                ranges.collect(((Instruction) step).operands());
            }
            for (MachineEdge edge : block.successors()) {
                ranges.collect(edge.arguments());
            }
        }
        for (Web web : ranges.webs) {
            ranges.trace(web);
        }
        return ranges.webs;
    }

    private void collect(List<Operand> operands) {
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            if (!operand.value().isImmediate()) {
                webs[operand.value().id()].uses.add(operand);
            }
        }
    }

    private void trace(Web web) {
        web.uses.sort(BY_POSITION);
        // A definition dominates its uses, and a block comes after its dominators.
        Operand definition = web.uses.get(0);
        if (!definition.role().defines()) {
            throw new IllegalStateException(definition.value() + " is used before it is defined");
        }
        VirtualRegister value = definition.value();
        int from = definition.position();
        int minimumEnd = definition.role() == Operand.Role.EARLY_DEFINITION ? from + 2 : from + 1;
        int lastUse = web.uses.get(web.uses.size() - 1).position();
        MachineBlock home = timeline.blockAt(from);
        if (lastUse < timeline.end(home)) {
            web.segments.add(new Segment(value, from, Math.max(minimumEnd, lastUse + 1)));
        } else if (budget < 0) {
            web.segments.add(new Segment(value, from, latestEnd(from, lastUse)));
        } else {
            addSegments(web, value, from);
        }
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

    private void addSegments(Web web, VirtualRegister value, int definition) {
        MachineBlock home = timeline.blockAt(definition);
        int from = definition;
        int nextUse = 0;
        int to = from;
        for (int index : liveBlocks(web, home)) {
            MachineBlock block = timeline.blocks.get(index);
            if (block != home && timeline.start(block) != to) {
                web.segments.add(new Segment(value, from, to));
                from = timeline.start(block);
            }
            while (nextUse < web.uses.size() && web.uses.get(nextUse).position() < timeline.end(block)) {
                to = web.uses.get(nextUse++).position() + 1;
            }
            if (liveOut[index] == web) {
                to = timeline.end(block);
            }
        }
        web.segments.add(new Segment(value, from, to));
    }

    /** Returns, in order, the block that defines a value and those at whose start it is live. */
    private int[] liveBlocks(Web web, MachineBlock home) {
        blocks.clear();
        touch(web, home);
        for (Operand use : web.uses) {
            touch(web, timeline.blockAt(use.position()));
        }
        for (int next = 1; next < blocks.size(); next++) {
            for (MachineEdge edge : timeline.blocks.get(blocks.get(next)).predecessors()) {
                liveOut[edge.from().index()] = web;
                touch(web, edge.from());
            }
        }
        budget -= blocks.size();
        int[] sorted = blocks.toArray();
        Arrays.sort(sorted);
        return sorted;
    }

    private void touch(Web web, MachineBlock block) {
        if (touched[block.index()] != web) {
            touched[block.index()] = web;
            blocks.add(block.index());
        }
    }
}
