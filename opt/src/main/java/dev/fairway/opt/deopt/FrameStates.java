package dev.fairway.opt.deopt;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.analysis.Schedule;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values that are live at the start of each block of a function, and their <em>homes</em>: the words of a
 * {@link StateBuffer} in which the tiers hand them to each other. Homes are given out as registers are in SSA form, in
 * the order of dominance, so there are about as many as values live at once. The same graph always gives the same
 * result, and is only read.
 *
 * <p>A schedule says in which block a floating value is made. One that only casts, displaces or tests another has no
 * home, and is made again where it is needed.
 *
 * <p>Roots must have been promoted. Then most hold nothing between blocks, and each tier can have its own. The others
 * are <em>resident</em>, and get two words each.
 */
public final class FrameStates {
    /** The sum of all live ranges may have this many blocks, and as many for each node. That keeps the work linear. */
    private static final int BASE_BUDGET = 1 << 18;

    private static final int BUDGET_PER_NODE = 16;

    /** The same for the values that the first tier saves at the headers of loops, each of which costs it a store. */
    private static final int BASE_SAVED = 20_000;

    private static final int NO_HOME = -1;

    final Graph graph;
    final RestartPoints points;
    final Loops loops;

    private final Schedule schedule;
    private final List<RootSlot> residentRoots = new ArrayList<>(0);
    private final List<TailCall> tailCalls = new ArrayList<>(0);

    /** By block index, the ids of the values that are live at its start, without its phis. */
    private final IntList[] liveIn;

    // By node id.
    private final @Nullable IntList[] usingBlocks;
    private final int[] homes;

    private int homeCount;

    private FrameStates(Graph graph) {
        this.graph = graph;
        points = new RestartPoints(graph);
        loops = ControlFlow.of(graph).loops();
        schedule = Schedule.of(graph);
        liveIn = new IntList[graph.blockLimit()];
        usingBlocks = new IntList[graph.nodeLimit()];
        homes = new int[graph.nodeLimit()];
        Arrays.setAll(liveIn, block -> new IntList());
        Arrays.fill(homes, NO_HOME);
    }

    /**
     * Takes a graph on which {@link RestartPoints#prepare} has worked. Returns null if too much is live in it, or if a
     * {@code longjmp} could come back to a frame that has handed its call over.
     */
    public static @Nullable FrameStates of(Graph graph) {
        if (graph.containsCallThatReturnsTwice()) {
            return null;
        }
        FrameStates states = new FrameStates(graph);
        states.findUses();
        if (!states.findLiveRanges()) {
            return null;
        }
        states.assignHomes();
        return states;
    }

    private void findUses() {
        Map<RootSlot, Block> lastSetIn = new HashMap<>();
        Set<RootSlot> resident = new LinkedHashSet<>();
        for (Block block : schedule.blocks()) {
            for (Node node : schedule.nodes(block)) {
                for (int i = 0; !isDerived(node) && i < node.inputCount(); i++) {
                    noteUse(node.input(i), block);
                }
                if (node instanceof RootAccess access && access.is(Op.ROOT_SET)) {
                    lastSetIn.put(access.root(), block);
                } else if (node instanceof RootAccess access && lastSetIn.get(access.root()) != block) {
                    resident.add(access.root());
                } else if (node instanceof TailCall call) {
                    tailCalls.add(call);
                }
            }
            for (int i = 0; i < block.successorCount(); i++) {
                for (Node value : block.successor(i).phiInputs()) {
                    noteUse(value, block);
                }
            }
        }
        residentRoots.addAll(resident);
    }

    private void noteUse(Node input, Block block) {
        Node value = input;
        while (isDerived(value)) {
            value = value.input(0);
        }
        if (isForeign(value, block)) {
            IntList blocks = usingBlocks[value.id()];
            if (blocks == null) {
                blocks = new IntList();
                usingBlocks[value.id()] = blocks;
            }
            blocks.add(block.index());
        }
    }

    /** Tells whether a value is made again from its first input. */
    static boolean isDerived(Node value) {
        return value.is(Op.BITCAST)
                || ((value.is(Op.OFFSET) || value.is(Op.COMPARE)) && value.input(1) instanceof Constant);
    }

    /**
     * Tells whether a block gets a value, which is not derived, from its home. Parameters and slots come from no block.
     */
    boolean isForeign(Node value, Block block) {
        return value instanceof Parameter
                || value instanceof StackSlot
                || (!value.isLeaf() && schedule.blockOf(value) != block);
    }

    /** Follows each use backwards to the definition. Returns false if that takes too long. */
    private boolean findLiveRanges() {
        long budget = BASE_BUDGET + (long) BUDGET_PER_NODE * graph.nodeCount();
        Block[] blocks = new Block[graph.blockLimit()];
        schedule.blocks().forEach(block -> blocks[block.index()] = block);
        IntList pending = new IntList();
        for (int id = 0; id < usingBlocks.length && budget > 0; id++) {
            IntList users = usingBlocks[id];
            for (int i = 0; users != null && i < users.size(); i++) {
                pending.add(users.get(i));
            }
            while (!pending.isEmpty()) {
                Block block = blocks[pending.removeLast()];
                IntList live = liveIn[block.index()];
                if ((live.isEmpty() || live.last() != id) && isForeign(node(id), block)) {
                    live.add(id);
                    budget--;
                    for (int i = 0; i < block.predecessorCount(); i++) {
                        pending.add(block.predecessor(i).from().index());
                    }
                }
            }
        }
        long saved = 0;
        for (Loop loop : loops.all()) {
            saved += liveIn[loop.header().index()].size();
        }
        return budget > 0 && saved <= (long) BASE_SAVED + graph.nodeCount();
    }

    private void assignHomes() {
        BitSet taken = new BitSet();
        for (Block block : ControlFlow.of(graph).order()) {
            taken.clear();
            IntList live = liveIn[block.index()];
            for (int i = 0; i < live.size(); i++) {
                take(node(live.get(i)), taken);
            }
            for (int i = 0; i < block.phiCount(); i++) {
                take(block.phi(i), taken);
            }
            for (Node node : schedule.nodes(block)) {
                if (outlivesBlock(node)) {
                    take(node, taken);
                }
            }
        }
    }

    private void take(Node value, BitSet taken) {
        if (!hasHome(value)) {
            homes[value.id()] = taken.nextClearBit(0);
            homeCount = Math.max(homeCount, homes[value.id()] + 1);
        }
        taken.set(homes[value.id()]);
    }

    private Node node(int id) {
        return requireNonNull(graph.node(id));
    }

    /** Tells whether another block than its own needs a value. */
    boolean outlivesBlock(Node value) {
        return usingBlocks[value.id()] != null;
    }

    boolean hasHome(Node value) {
        return homes[value.id()] != NO_HOME;
    }

    int homeOf(Node value) {
        return homes[value.id()];
    }

    /** Returns the values that are live at the start of a block, without its phis. */
    List<Node> liveAt(Block block) {
        IntList live = liveIn[block.index()];
        List<Node> values = new ArrayList<>(live.size());
        for (int i = 0; i < live.size(); i++) {
            values.add(node(live.get(i)));
        }
        return values;
    }

    /** Returns the block of a value that is no leaf and no parameter. */
    Block blockOf(Node value) {
        return schedule.blockOf(value);
    }

    /** Returns a block's nodes in running order, without its phis. */
    Node[] nodes(Block block) {
        return schedule.nodes(block);
    }

    List<RootSlot> residentRoots() {
        return residentRoots;
    }

    List<TailCall> tailCalls() {
        return tailCalls;
    }

    /** Returns the first of a resident root's two words. */
    int homeOfRoot(int index) {
        return homeCount + 2 * index;
    }

    /**
     * Returns how many words a buffer needs. When the call ends, its results or a tail call's inputs take the first
     * ones.
     */
    int words() {
        int words = Math.max(
                homeOfRoot(residentRoots.size()), graph.prototype().results().size());
        for (TailCall call : tailCalls) {
            words = Math.max(words, call.inputCount());
        }
        return words;
    }

    /** Returns the size of a word, which can hold any value of the function. */
    int wordBytes() {
        return (graph.hasVectors() ? Lanes.WIDE : Long.SIZE) / Byte.SIZE;
    }

    /** Returns the point at which a continuation calls an outlined loop. Any other point is the index of a block. */
    int pointOfLoop(int loop) {
        return graph.blockLimit() + loop;
    }
}
