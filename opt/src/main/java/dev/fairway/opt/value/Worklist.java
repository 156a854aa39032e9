package dev.fairway.opt.value;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.support.IntList;
import java.util.ArrayDeque;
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
    private final ArrayDeque<Node> arrivals = new ArrayDeque<>();
    private final ArrayDeque<Node> path = new ArrayDeque<>();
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
            arrivals.add(node);
        }
        flags[node.id()] |= (byte) newFlags;
    }

    /** Returns the next node; null if none waits. */
    @Nullable
    Node next() {
        for (Node node = graph.pollChanged(); node != null; node = graph.pollChanged()) {
            add(node, WAITING | CHANGED);
        }
        while (!path.isEmpty() || !arrivals.isEmpty()) {
            if (path.isEmpty()) {
                enterIfWaiting(arrivals.remove());
                continue;
            }
            Node node = path.element();
            int input = nextInputs.removeLast();
            if (!node.isDeleted() && input < node.inputCount()) {
                nextInputs.add(input + 1);
                enterIfWaiting(node.input(input));
            } else if (!path.pop().isDeleted()) {
                lastHadChanged = (flags[node.id()] & CHANGED) != 0;
                flags[node.id()] = 0;
                return node;
            }
        }
        return null;
    }

    /** Tells whether the node that {@link #next} returned last was new or had new inputs. */
    boolean lastHadChanged() {
        return lastHadChanged;
    }

    private void enterIfWaiting(Node node) {
        if (!node.isDeleted() && node.id() < flags.length && (flags[node.id()] & (WAITING | ON_PATH)) == WAITING) {
            flags[node.id()] |= ON_PATH;
            path.push(node);
            nextInputs.add(0);
        }
    }
}
