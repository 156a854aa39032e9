package dev.fairway.ir.graph;

import dev.fairway.ir.support.IntList;
import org.jspecify.annotations.Nullable;

/** The nodes that wait for the canonicaliser, as a queue of ids. */
final class ChangedNodes {
    private final IntList ids = new IntList();
    private int head;

    void add(Node node) {
        node.queued = true;
        ids.add(node.id);
    }

    void addAll(ChangedNodes other) {
        for (int i = other.head; i < other.ids.size(); i++) {
            ids.add(other.ids.get(i));
        }
    }

    boolean isEmpty() {
        return head == ids.size();
    }

    /** Takes the graph's nodes by id, and returns null if none waits. */
    @Nullable
    Node poll(@Nullable Node[] nodes) {
        while (head < ids.size()) {
            Node node = nodes[ids.get(head++)];
            if (node != null) {
                node.queued = false;
                return node;
            }
        }
        ids.clear();
        head = 0;
        return null;
    }

    /** Runs while the nodes have their new ids, but are still listed under the old ones. */
    void renumber(@Nullable Node[] nodes) {
        int kept = 0;
        for (int i = head; i < ids.size(); i++) {
            Node node = nodes[ids.get(i)];
            if (node != null) {
                ids.set(kept++, node.id);
            }
        }
        ids.truncate(kept);
        head = 0;
    }
}
