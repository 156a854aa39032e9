package dev.fairway.codegen.frame;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Arrays;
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

    private final List<MachineEdge> border = new ArrayList<>();
    private final boolean hasBorder;
    private double entryFrequency;

    /** By block; those beyond its end have the frame. */
    private boolean[] frameless = {};

    public FramedRegion(MachineFunction function, Predicate<MachineBlock> needsFrame) {
        List<MachineBlock> blocks = function.blocks();
        if (function.callsThatReturnTwice().isEmpty() && !needsFrame.test(blocks.get(0))) {
            findFrameless(function, needsFrame);
            for (MachineBlock block : blocks) {
                findBorder(block);
            }
        }
        if (frameless.length == 0 || entryFrequency > MAX_ENTRY_FREQUENCY || border.size() > MAX_BORDER_EDGES) {
            frameless = new boolean[0];
            border.clear();
            entryFrequency = 1;
        }
        hasBorder = !border.isEmpty();
    }

    private void findBorder(MachineBlock block) {
        for (MachineEdge edge : block.successors()) {
            if (contains(block) != contains(edge.to())) {
                border.add(edge);
                entryFrequency += contains(block) ? 0 : edge.frequency();
            }
        }
    }

    /** The neighbours of each block in one direction, as linked lists. */
    private static final class Neighbours {
        private static final int END = -1;

        private final int[] first;
        private final IntList targets = new IntList();
        private final IntList next = new IntList();

        Neighbours(int blockCount) {
            first = new int[blockCount];
            Arrays.fill(first, END);
        }

        void add(int from, int to) {
            next.add(first[from]);
            first[from] = targets.size();
            targets.add(to);
        }

        /** Adds to a set of blocks all that they reach without entering a wall. */
        void flood(boolean[] reached, boolean[] walls) {
            int[] pending = new int[reached.length];
            int count = 0;
            for (int block = 0; block < reached.length; block++) {
                if (reached[block]) {
                    pending[count++] = block;
                }
            }
            while (count > 0) {
                for (int link = first[pending[--count]]; link != END; link = next.get(link)) {
                    int block = targets.get(link);
                    if (!reached[block] && !walls[block]) {
                        reached[block] = true;
                        pending[count++] = block;
                    }
                }
            }
        }
    }

    private void findFrameless(MachineFunction function, Predicate<MachineBlock> needsFrame) {
        int count = function.blocks().size();
        Neighbours successors = new Neighbours(count);
        Neighbours predecessors = new Neighbours(count);
        boolean[] afterNeed = new boolean[count];
        boolean[] beforeNeed = new boolean[count];
        for (MachineBlock block : function.blocks()) {
            for (MachineEdge edge : block.successors()) {
                successors.add(block.index(), edge.to().index());
                predecessors.add(edge.to().index(), block.index());
            }
            afterNeed[block.index()] = needsFrame.test(block);
            // Any access may be to the frame, once an address in it has been taken.
            beforeNeed[block.index()] = afterNeed[block.index()]
                    || (function.frame().isAddressed() && !block.origin().isEmpty());
        }
        boolean[] betweenNeeds = new boolean[count];
        successors.flood(afterNeed, betweenNeeds);
        predecessors.flood(beforeNeed, betweenNeeds);
        for (int block = 0; block < count; block++) {
            betweenNeeds[block] = afterNeed[block] && beforeNeed[block];
        }
        frameless = new boolean[count];
        frameless[0] = true;
        successors.flood(frameless, betweenNeeds);
    }

    public boolean contains(MachineBlock block) {
        return block.index() >= frameless.length || !frameless[block.index()];
    }

    public boolean hasBorder() {
        return hasBorder;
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
