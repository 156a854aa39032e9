package dev.fairway.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.PinnedNode;
import dev.fairway.ir.graph.Use;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a block for each floating node, after Click, "Global Code Motion / Global Value Numbering". A node can go
 * anywhere on the dominator path from its earliest block, which its inputs fix, to its latest, which its uses fix. It
 * goes to the latest, unless a block in front of a loop around that one runs less often.
 *
 * <p>Computing late keeps the inputs alive, and a long sum of loads would keep them all. So a node that has gathered
 * many fixed values is <i>tethered</i>: it is computed as soon as it can be.
 */
final class GlobalCodeMotion {
    /** How many values an expression may keep alive before it is tethered. */
    private static final int MAX_GATHERED = 5;

    /** A tether is not worth running the node more than this many times as often. */
    private static final double MAX_TETHER_COST = 4;

    /** Bounds the search in very deep nests of loops. */
    private static final int MAX_HOISTS = 32;

    private final Graph graph;
    private final ControlFlow flow;
    private final Dominators dominators;
    private final Loops loops;
    private final Frequencies frequencies;

    // By node id.
    private final @Nullable Block[] earliest;
    private final @Nullable Block[] chosen;
    private final boolean[] tethered;

    private int bitsGiven;

    /** Finds what {@link #choose} needs to know. No node has a block yet. */
    GlobalCodeMotion(Graph graph, ControlFlow flow, List<FloatingNode> inputsFirst) {
        this.graph = graph;
        this.flow = flow;
        dominators = flow.dominators();
        loops = flow.loops();
        frequencies = flow.frequencies();
        earliest = new Block[graph.nodeLimit()];
        chosen = new Block[graph.nodeLimit()];
        tethered = new boolean[graph.nodeLimit()];
        long[] gathered = new long[graph.nodeLimit()];
        for (int i = 0; i < inputsFirst.size(); i++) {
            FloatingNode node = inputsFirst.get(i);
            findEarliest(node);
            gather(node, gathered);
        }
    }

    /** Gives a node its block, and returns that. Its users must have theirs. */
    Block place(FloatingNode node) {
        chosen[node.id()] = choose(node, latest(node));
        return chosen[node.id()];
    }

    /** Returns where a node runs; null for a floating node that nothing uses. Leaves belong to the start. */
    @Nullable
    Block blockOf(Node node) {
        return blockOf(node, chosen);
    }

    /** Tells whether a node is one that needs a place, and has been given the block. */
    boolean floatsIn(Node node, Block block) {
        return chosen[node.id()] == block;
    }

    boolean isTethered(Node node) {
        return tethered[node.id()];
    }

    private @Nullable Block blockOf(Node node, @Nullable Block[] floating) {
        if (node instanceof PinnedNode pinned) {
            return pinned.block();
        }
        return node.inputCount() == 0 ? graph.start() : floating[node.id()];
    }

    private void findEarliest(FloatingNode node) {
        Block deepest = graph.start();
        for (int i = 0; i < node.inputCount(); i++) {
            Block block = requireNonNull(blockOf(node.input(i), earliest));
            if (block != deepest && dominators.depth(block) > dominators.depth(deepest)) {
                deepest = block;
            }
        }
        earliest[node.id()] = deepest;
    }

    /** Estimates the set of values that an expression holds, as one of 64 bits for each. */
    private void gather(FloatingNode node, long[] gathered) {
        long values = 0;
        for (int i = 0; i < node.inputCount(); i++) {
            Node input = node.input(i);
            values |= input instanceof FloatingNode ? gathered[input.id()] : bitOf(input, gathered);
        }
        tethered[node.id()] = Long.bitCount(values) > MAX_GATHERED;
        gathered[node.id()] = tethered[node.id()] ? bitOf(node, gathered) : values;
    }

    /** Bits go round in the order of first use. Taken from ids, they would schedule equal graphs differently. */
    private long bitOf(Node value, long[] gathered) {
        if (gathered[value.id()] == 0) {
            gathered[value.id()] = 1L << bitsGiven++;
        }
        return gathered[value.id()];
    }

    private Block latest(FloatingNode node) {
        Block latest = null;
        for (Use use = node.firstUse(); use != null; use = use.next()) {
            Block block = use.user() instanceof PinnedNode
                    ? use.block()
                    : chosen[use.user().id()];
            if (block != null && block != latest && flow.isReachable(block)) {
                latest = latest == null ? block : dominators.common(latest, block);
            }
        }
        return requireNonNull(latest);
    }

    Block choose(FloatingNode node, Block last) {
        Block first = requireNonNull(earliest[node.id()]);
        Block best = last;
        Block candidate = last;
        for (int hoists = 0; hoists < MAX_HOISTS; hoists++) {
            Loop loop = loops.innermost(candidate);
            if (loop == null) {
                break;
            }
            candidate = dominators.common(requireNonNull(dominators.immediate(loop.header())), candidate);
            if (!dominators.dominates(first, candidate)) {
                break;
            }
            if (frequencies.of(candidate) < frequencies.of(best)) {
                best = candidate;
            }
        }
        return isTethered(node) && frequencies.of(first) <= MAX_TETHER_COST * frequencies.of(best) ? first : best;
    }
}
