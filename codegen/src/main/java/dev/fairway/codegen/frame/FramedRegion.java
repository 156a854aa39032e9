package dev.fairway.codegen.frame;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * The blocks that run with the frame in place: those that need it, and those between two that do. A block before all of
 * them runs without, and so does one after all of them that such a block leads to. No cycle crosses the border, so a
 * call sets up its frame at most once.
 */
public final class FramedRegion {
    /** A region that nearly every call enters is not worth the copies of the prologue and the moves at its border. */
    private static final double MAX_ENTRY_FREQUENCY = 0.85;

    private static final int MAX_BORDER_EDGES = 24;

    private final BitSet frameless = new BitSet();
    private final List<MachineEdge> border = new ArrayList<>();
    private double entryFrequency;

    public FramedRegion(MachineFunction function, Predicate<MachineBlock> needsFrame) {
        List<MachineBlock> blocks = function.blocks();
        if (!function.isReentered() && !needsFrame.test(blocks.get(0))) {
            findFrameless(function, needsFrame);
        }
        for (MachineBlock block : frameless.isEmpty() ? List.<MachineBlock>of() : blocks) {
            for (MachineEdge edge : block.successors()) {
                if (contains(block) != contains(edge.to())) {
                    border.add(edge);
                    entryFrequency += contains(block) ? 0 : edge.frequency();
                }
            }
        }
        if (frameless.isEmpty() || entryFrequency > MAX_ENTRY_FREQUENCY || border.size() > MAX_BORDER_EDGES) {
            frameless.clear();
            border.clear();
            entryFrequency = 1;
        }
    }

    private void findFrameless(MachineFunction function, Predicate<MachineBlock> needsFrame) {
        List<MachineBlock> blocks = function.blocks();
        IntList[] successors = new IntList[blocks.size()];
        IntList[] predecessors = new IntList[blocks.size()];
        Arrays.setAll(successors, index -> new IntList());
        Arrays.setAll(predecessors, index -> new IntList());
        BitSet afterNeed = new BitSet();
        BitSet beforeNeed = new BitSet();
        for (MachineBlock block : blocks) {
            for (MachineEdge edge : block.successors()) {
                successors[block.index()].add(edge.to().index());
                predecessors[edge.to().index()].add(block.index());
            }
            afterNeed.set(block.index(), needsFrame.test(block));
            // Any access may be to the frame, once an address in it has been taken.
            beforeNeed.set(
                    block.index(),
                    function.frame().isAddressed() && !block.origin().isEmpty());
        }
        beforeNeed.or(afterNeed);
        flood(afterNeed, successors, new BitSet());
        flood(beforeNeed, predecessors, new BitSet());
        afterNeed.and(beforeNeed);
        frameless.set(0);
        flood(frameless, successors, afterNeed);
    }

    private static void flood(BitSet reached, IntList[] neighbours, BitSet walls) {
        IntList pending = new IntList();
        reached.stream().forEach(pending::add);
        while (!pending.isEmpty()) {
            IntList next = neighbours[pending.removeLast()];
            for (int i = 0; i < next.size(); i++) {
                if (!reached.get(next.get(i)) && !walls.get(next.get(i))) {
                    reached.set(next.get(i));
                    pending.add(next.get(i));
                }
            }
        }
    }

    public boolean contains(MachineBlock block) {
        return !frameless.get(block.index());
    }

    /** Returns the edges that enter or leave the region. */
    public List<MachineEdge> border() {
        return border;
    }

    /** Returns the share of calls that set up the frame. */
    public double entryFrequency() {
        return entryFrequency;
    }
}
