package dev.fairway.opt.control;

import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Select;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Takes the promise not to overflow from expressions that are about to be used outside their condition. */
public final class Promises {
    /** How far expressions are searched in order to spare a node. */
    private static final int MAX_SEARCHED = 64;

    private final Graph graph;

    /** By node id: the nodes that promise nothing, and neither do those below them. It keeps the total work linear. */
    private final BitSet stripped = new BitSet();

    public Promises(Graph graph) {
        this.graph = graph;
    }

    /** Returns a choice between two values, each of which was used on just one side of the condition so far. */
    Node select(Node condition, Node ifTrue, Node ifFalse) {
        if (ifTrue == ifFalse) {
            return ifTrue;
        }
        drop(ifTrue, condition);
        drop(ifFalse, condition);
        return graph.add(new Select(condition, ifTrue, ifFalse));
    }

    /** Drops the promises of an expression. What the condition computes is used on either side, and keeps its own. */
    public void drop(Node speculated, Node condition) {
        List<FloatingNode> nodes = search(speculated, search(condition, List.of()));
        if (nodes.size() < MAX_SEARCHED) {
            nodes.forEach(this::dropOwn);
            return;
        }
        ArrayDeque<Node> pending = new ArrayDeque<>(List.of(speculated));
        while (!pending.isEmpty()) {
            if (pending.pop() instanceof FloatingNode node && !stripped.get(node.id())) {
                stripped.set(node.id());
                dropOwn(node);
                for (int i = 0; i < node.inputCount(); i++) {
                    pending.push(node.input(i));
                }
            }
        }
    }

    private void dropOwn(FloatingNode node) {
        if (node.noOverflow()) {
            node.dropPromise();
            graph.markChanged(node);
        }
    }

    /** Returns the floating nodes of an expression, nearest first, until there are enough. */
    private static List<FloatingNode> search(Node root, List<FloatingNode> spared) {
        List<FloatingNode> found = new ArrayList<>();
        add(root, found, spared);
        for (int i = 0; i < found.size() && found.size() < MAX_SEARCHED; i++) {
            for (int input = 0; input < found.get(i).inputCount(); input++) {
                add(found.get(i).input(input), found, spared);
            }
        }
        return found;
    }

    private static void add(Node node, List<FloatingNode> found, List<FloatingNode> spared) {
        if (node instanceof FloatingNode floating
                && node.inputCount() > 0
                && !found.contains(floating)
                && !spared.contains(floating)) {
            found.add(floating);
        }
    }
}
