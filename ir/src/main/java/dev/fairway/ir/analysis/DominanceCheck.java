package dev.fairway.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.PinnedNode;
import org.jspecify.annotations.Nullable;

/**
 * Checks that every value is available where it is used. A floating node is available after its <i>anchor</i>: the last
 * of the phis and fixed nodes that it depends on, all of which must lie on one path down the dominator tree.
 */
final class DominanceCheck {
    private final String function;
    private final Graph graph;
    private final ControlFlow flow;
    private final Dominators dominators;

    /** By node id. Phis have position zero in their block, and the fixed nodes count up from one. */
    private final @Nullable Node[] anchors;

    private final int[] positions;

    DominanceCheck(String function, Graph graph) {
        this.function = function;
        this.graph = graph;
        flow = ControlFlow.of(graph);
        dominators = flow.dominators();
        anchors = new Node[graph.nodeLimit()];
        positions = new int[graph.nodeLimit()];
    }

    void run() {
        for (Block block : flow.order()) {
            int position = 0;
            for (FixedNode node = block; node != null; node = node.next()) {
                positions[node.id()] = position++;
            }
        }
        DataOrder order = new DataOrder(graph, flow);
        if (order.cycle != null) {
            throw new InvalidGraphException(function, order.cycle, order.cycle + " depends on itself");
        }
        order.nodes.forEach(this::findAnchor);
        flow.order().forEach(this::checkUses);
    }

    private void findAnchor(FloatingNode node) {
        Node latest = graph.start();
        for (int i = 0; i < node.inputCount(); i++) {
            Node anchor = anchorOf(node.input(i));
            if (reaches(latest, anchor)) {
                latest = anchor;
            } else if (!reaches(anchor, latest)) {
                throw unavailable(anchor, node);
            }
        }
        anchors[node.id()] = latest;
    }

    private void checkUses(Block block) {
        for (FixedNode node = block.next(); node != null; node = node.next()) {
            for (int i = 0; i < node.inputCount(); i++) {
                checkUse(node.input(i), node, requireNonNull(node.previous()));
            }
        }
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            for (int phi = 0; phi < edge.to().phiCount(); phi++) {
                checkUse(edge.to().phi(phi).valueOn(edge), edge.to().phi(phi), block.terminator());
            }
        }
    }

    private void checkUse(Node value, Node user, FixedNode neededAfter) {
        if (!reaches(anchorOf(value), neededAfter)) {
            throw unavailable(anchorOf(value), user);
        }
    }

    private Node anchorOf(Node node) {
        if (node instanceof FloatingNode) {
            return node.inputCount() == 0 ? graph.start() : requireNonNull(anchors[node.id()]);
        }
        return node;
    }

    /** Tells whether the first node has always run by the time that the second has. */
    private boolean reaches(Node first, Node second) {
        Block from = blockOf(first);
        Block to = blockOf(second);
        if (!flow.isReachable(from) || !flow.isReachable(to)) {
            return false;
        }
        return from == to ? positions[first.id()] <= positions[second.id()] : dominators.dominates(from, to);
    }

    private static Block blockOf(Node anchor) {
        return ((PinnedNode) anchor).block();
    }

    private InvalidGraphException unavailable(Node definition, Node user) {
        return new InvalidGraphException(
                function,
                user,
                definition + " in block " + blockOf(definition) + " does not dominate its use by " + user);
    }
}
