package dev.fairway.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A block, and a place in that block, for every node that reachable code uses. {@link Placement} picks the blocks.
 *
 * <p>Within a block, the fixed nodes keep their order, and a floating node goes just before its first user. It goes
 * earlier, just after its last input, if that frees a register: if it is the only user of a value made in this block.
 */
public final class Schedule {
    private final ControlFlow flow;
    private final Placement placement;
    private final List<List<Node>> nodesByBlock;

    // By node id.
    private final boolean[] listed;
    private final boolean[] eager;

    /** The place in its block's chain of a fixed node, or of the last one there that a floating node depends on. */
    private final int[] readyAfter;

    private final ArrayDeque<Node> pending = new ArrayDeque<>();

    private Schedule(Graph graph) {
        flow = ControlFlow.of(graph);
        List<FloatingNode> inputsFirst = new DataOrder(graph, flow).nodes;
        placement = new Placement(graph, flow, inputsFirst);
        listed = new boolean[graph.nodeLimit()];
        eager = new boolean[graph.nodeLimit()];
        readyAfter = new int[graph.nodeLimit()];
        nodesByBlock = new ArrayList<>(graph.blockLimit());
        for (int i = 0; i < graph.blockLimit(); i++) {
            nodesByBlock.add(new ArrayList<>());
        }
        for (FloatingNode node : inputsFirst) {
            nodes(blockOf(node)).add(node);
        }
        for (Block block : flow.order()) {
            nodesByBlock.set(block.index(), order(block, nodes(block)));
        }
    }

    public static Schedule of(Graph graph) {
        return new Schedule(graph);
    }

    /** Returns the reachable blocks, each after its dominators and with every loop in one stretch. */
    public List<Block> blocks() {
        return flow.loops().nestedOrder();
    }

    /** Returns a block's nodes in the order that they run, up to its terminator. Phis and leaves are not listed. */
    public List<Node> nodes(Block block) {
        return nodesByBlock.get(block.index());
    }

    /** Returns the block of a node that is in use. Leaves and parameters belong to the start. */
    public Block blockOf(Node node) {
        return requireNonNull(placement.blockOf(node));
    }

    private List<Node> order(Block block, List<Node> floating) {
        int position = 0;
        for (FixedNode node = block; node != null; node = node.next()) {
            readyAfter[node.id()] = position++;
        }
        List<Node> early = eagerNodes(block, floating);
        List<Node> ordered = new ArrayList<>(position + floating.size());
        int nextEarly = 0;
        for (FixedNode node = block; !(node instanceof Terminator); node = requireNonNull(node.next())) {
            if (node != block) {
                list(node, ordered);
            }
            while (nextEarly < early.size()
                    && readyAfter[early.get(nextEarly).id()] <= readyAfter[node.id()]
                    && !(node.next() instanceof CallResult)) {
                list(early.get(nextEarly++), ordered);
            }
        }
        // The next value of a phi comes last, after the other uses of the present one, so that both share a register.
        for (Node node : floating) {
            if (!listed[node.id()] && !stepsPhi(node)) {
                list(node, ordered);
            }
        }
        for (Node node : floating) {
            if (!listed[node.id()]) {
                list(node, ordered);
            }
        }
        ordered.add(block.terminator());
        return ordered;
    }

    private List<Node> eagerNodes(Block block, List<Node> floating) {
        List<Node> early = new ArrayList<>();
        for (Node node : floating) {
            int id = node.id();
            eager[id] = placement.isTethered(node);
            for (int i = 0; i < node.inputCount(); i++) {
                Node input = node.input(i);
                if (placement.blockOf(input) == block) {
                    readyAfter[id] = Math.max(readyAfter[id], readyAfter[input.id()]);
                    eager[id] |= input.hasOneUse() && (input instanceof FixedNode || eager[input.id()]);
                }
            }
            if (eager[id]) {
                early.add(node);
            }
        }
        early.sort(Comparator.comparingInt(node -> readyAfter[node.id()]));
        return early;
    }

    private static boolean stepsPhi(Node node) {
        if (node.input(0) instanceof Phi phi) {
            for (Use use = node.firstUse(); use != null; use = use.next()) {
                if (use.user() == phi) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Appends a node, after those of its inputs that belong to the same block and have no place yet. */
    private void list(Node root, List<Node> ordered) {
        Block block = blockOf(root);
        pending.push(root);
        while (!pending.isEmpty()) {
            Node node = pending.element();
            int height = pending.size();
            for (int i = node.inputCount() - 1; i >= 0; i--) {
                Node input = node.input(i);
                if (!listed[input.id()] && DataOrder.needsPlace(input) && blockOf(input) == block) {
                    pending.push(input);
                }
            }
            if (pending.size() == height) {
                pending.pop();
                if (!listed[node.id()]) {
                    listed[node.id()] = true;
                    ordered.add(node);
                }
            }
        }
    }
}
