package dev.fairway.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The floating nodes that reachable code uses, each after its inputs. Leaves and parameters are left out. */
final class DataOrder {
    private static final byte OPEN = 1;
    private static final byte DONE = 2;

    final ArrayList<FloatingNode> nodes;

    /** A node that depends on itself without a phi in between; null in any valid graph. */
    @Nullable
    Node cycle;

    private final byte[] state;
    private final Graph graph;
    private final IntList pending = new IntList();

    DataOrder(Graph graph, ControlFlow flow) {
        this.graph = graph;
        nodes = new ArrayList<>(graph.nodeLimit() / 2);
        state = new byte[graph.nodeLimit()];
        for (Block block : flow.order()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                for (int i = 0; i < node.inputCount(); i++) {
                    if (state[node.input(i).id()] != DONE && needsPlace(node.input(i))) {
                        visit(node.input(i));
                    }
                }
            }
            for (int i = 0; i < block.successorCount(); i++) {
                Edge edge = block.successor(i);
                for (int phi = 0; phi < edge.to().phiCount(); phi++) {
                    visit(edge.to().phi(phi).valueOn(edge));
                }
            }
        }
    }

    /** Tells whether a node is computed somewhere, rather than being fixed or available everywhere. */
    static boolean needsPlace(Node node) {
        return node instanceof FloatingNode && node.inputCount() > 0;
    }

    private void visit(Node root) {
        push(root);
        while (!pending.isEmpty()) {
            FloatingNode node = (FloatingNode) requireNonNull(graph.node(pending.last()));
            if (state[node.id()] == 0) {
                state[node.id()] = OPEN;
                for (int i = node.inputCount() - 1; i >= 0; i--) {
                    push(node.input(i));
                }
            } else {
                pending.removeLast();
                if (state[node.id()] == OPEN) {
                    state[node.id()] = DONE;
                    nodes.add(node);
                }
            }
        }
    }

    private void push(Node node) {
        if (state[node.id()] == OPEN) {
            cycle = node;
        } else if (state[node.id()] == 0 && needsPlace(node)) {
            pending.add(node.id());
        }
    }
}
