package dev.fairway.ir.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Keeps promises right. One holds only where its value is used, so it is taken from each expression that gains a use
 * outside the conditions of those that it had. {@code PromiseCheck} looks for a phase that has failed to come here.
 */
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
    public Node select(Node condition, Node ifTrue, Node ifFalse) {
        if (ifTrue == ifFalse) {
            return ifTrue;
        }
        speculate(ifTrue, condition);
        speculate(ifFalse, condition);
        return graph.add(new Select(condition, ifTrue, ifFalse));
    }

    /** Drops the promises of an expression. */
    public void speculate(Node value) {
        speculate(value, graph.start());
    }

    /** Likewise. What the condition computes is used on either side, and keeps its own. */
    public void speculate(Node speculated, Node condition) {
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
