package dev.fairway.ir.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * The nodes that are new, or have lost a use, since {@link DeadCode} last left none unused. Whatever has died since is
 * one of them, or is an input of something that has. So after a small change it is enough to search from each suspect,
 * through its users, for an effect.
 *
 * <p>After a large change, marking the whole graph costs less. The list is then given up until that has been done.
 */
final class DeadCodeCandidates {
    private static final int LIVE = -1;

    private final Graph graph;
    private final ArrayDeque<Node> waiting = new ArrayDeque<>(0);
    private boolean isComplete;

    DeadCodeCandidates(Graph graph) {
        this.graph = graph;
    }

    void add(Node node) {
        if (isComplete) {
            note(node);
        }
    }

    private void note(Node node) {
        waiting.addLast(node);
        if (waiting.size() > graph.nodeCount() / 2) {
            giveUp();
        }
    }

    void giveUp() {
        isComplete = false;
        waiting.clear();
    }

    /** Says that no node is unused. */
    void startAnew() {
        isComplete = true;
        waiting.clear();
    }

    /** Deletes the unused nodes, and tells whether it is sure to have found them all. */
    boolean deleteUnused() {
        if (!waiting.isEmpty()) {
            Search search = null;
            for (Node node = waiting.pollFirst(); node != null; node = waiting.pollFirst()) {
                if (node.isDeleted() || DeadCode.isRoot(node)) {
                    continue;
                }
                if (node.firstUse == null) {
                    graph.delete(node);
                } else if (!DeadCode.isRoot(node.firstUse.user())) {
                    search = search == null ? new Search() : search;
                    if (!search.isKnownLive(node)) {
                        search.deleteUnlessNeeded(node);
                    }
                }
            }
        }
        return isComplete;
    }

    /** Depth-first searches along uses, which together may take as many steps as the graph has nodes. */
    private final class Search {
        /** By id: {@link #LIVE}, or the number of the last search that reached the node. */
        private final int[] marks = new int[graph.nodeLimit()];

        private final List<Node> reached = new ArrayList<>();
        private final ArrayDeque<Use> path = new ArrayDeque<>();
        private int number;
        private int stepsLeft = graph.nodeCount();

        boolean isKnownLive(Node node) {
            return marks[node.id] == LIVE || DeadCode.isRoot(node);
        }

        void deleteUnlessNeeded(Node suspect) {
            if (leadsToEffect(suspect)) {
                marks[suspect.id] = LIVE;
                while (!path.isEmpty()) {
                    marks[path.removeLast().user().id] = LIVE;
                }
            } else {
                for (int i = 0; i < reached.size(); i++) {
                    graph.delete(reached.get(i));
                }
            }
            if (stepsLeft < 0) {
                giveUp();
            }
        }

        private boolean leadsToEffect(Node start) {
            number++;
            reached.clear();
            reach(start);
            for (Use use = start.firstUse; use != null || !path.isEmpty(); stepsLeft--) {
                if (use == null) {
                    use = path.removeLast().next();
                } else if (isKnownLive(use.user())) {
                    return true;
                } else if (marks[use.user().id] == number) {
                    use = use.next();
                } else {
                    reach(use.user());
                    path.addLast(use);
                    use = use.user().firstUse;
                }
            }
            return false;
        }

        private void reach(Node node) {
            marks[node.id] = number;
            reached.add(node);
        }
    }
}
