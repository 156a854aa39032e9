package dev.fairway.opt.value;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.support.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that wait for another look, handed out inputs first. A chain of changes then settles in one sweep, and each
 * use moves once. Cycles through phis are cut where the search meets itself.
 */
final class Worklist {
    private static final byte WAITING = 1;
    private static final byte ON_PATH = 2;
    private static final byte CHANGED = 4;

    private final Graph graph;
    /** The ids of the nodes in the order in which they came, and how many of them have had their turn. */
    private final IntList arrivals = new IntList();

    private int served;

    /** The ids of the nodes that wait for an input, and for each the input at which to go on. */
    private final IntList path = new IntList();

    private final IntList nextInputs = new IntList();
    /** By node id. */
    private byte[] flags = {};

    private boolean lastHadChanged;

    Worklist(Graph graph) {
        this.graph = graph;
    }

    /** Asks for another look at a node whose own inputs are as they were. */
    void revisit(Node node) {
        add(node, WAITING);
    }

    private void add(Node node, int newFlags) {
        if (node.id() >= flags.length) {
            flags = Arrays.copyOf(flags, graph.nodeLimit() + graph.nodeLimit() / 2);
        }
        if (flags[node.id()] == 0) {
            arrivals.add(node.id());
        }
        flags[node.id()] |= (byte) newFlags;
    }

    /** Returns the next node; null if none waits. */
    @Nullable
    Node next() {
        for (Node node = graph.pollChanged(); node != null; node = graph.pollChanged()) {
            add(node, WAITING | CHANGED);
        }
        while (!path.isEmpty() || served < arrivals.size()) {
            boolean resumes = !path.isEmpty();
            Node node = graph.node(resumes ? path.removeLast() : arrivals.get(served++));
            int input = resumes ? nextInputs.removeLast() : 0;
            if (node != null && (resumes || isWaiting(node))) {
                return firstReady(node, input);
            }
        }
        return null;
    }

    /** Tells whether the node that {@link #next} returned last was new or had new inputs. */
    boolean lastHadChanged() {
        return lastHadChanged;
    }

    /** Descends through waiting inputs, from the given one on, and takes the first node that has none. */
    private Node firstReady(Node start, int firstInput) {
        Node node = start;
        int next = firstInput;
        while (next < node.inputCount()) {
            Node input = node.input(next++);
            if (input != node && isWaiting(input)) {
                flags[node.id()] |= ON_PATH;
                path.add(node.id());
                nextInputs.add(next);
                node = input;
                next = 0;
            }
        }
        lastHadChanged = (flags[node.id()] & CHANGED) != 0;
        flags[node.id()] = 0;
        return node;
    }

    private boolean isWaiting(Node node) {
        return !node.isDeleted() && node.id() < flags.length && (flags[node.id()] & (WAITING | ON_PATH)) == WAITING;
    }
}
