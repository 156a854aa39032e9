package dev.fairway.cli.report;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.SymbolAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives every block and value of a function a name of its own, which it then keeps from phase to phase. The printer
 * would number them afresh each time, and so make every line look changed. Names have no effect on code.
 */
final class StableNames {
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** Of the nodes that share a name, the oldest keeps it. */
    void assign(Graph graph) {
        Set<String> labels = new HashSet<>();
        Set<String> values = new HashSet<>();
        List<Node> wanting = new ArrayList<>();
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node != null && isNamedInText(node)) {
                String name = node.name();
                if (name == null || name.isEmpty() || !(node instanceof Block ? labels : values).add(name)) {
                    wanting.add(node);
                }
            }
        }
        for (Node node : wanting) {
            if (node == graph.start() && labels.add("entry")) {
                node.setName("entry");
            } else {
                rename(node, node instanceof Block ? labels : values);
            }
        }
    }

    private static boolean isNamedInText(Node node) {
        return node instanceof Block
                || (node.hasValue() && !(node instanceof Constant) && !(node instanceof SymbolAddress));
    }

    private void rename(Node node, Set<String> taken) {
        String old = node.name();
        String stem = old == null || old.isEmpty() ? (node instanceof Block ? "b" : "v") : old + ".";
        String name;
        do {
            name = stem + lastNumbers.merge(stem, 1, Integer::sum);
        } while (!taken.add(name));
        node.setName(name);
    }
}
