package dev.fairway.ir.analysis;

import dev.fairway.ir.support.IntList;
import java.util.Arrays;

/**
 * The dominator tree of a searched graph, by the Semi-NCA algorithm of Georgiadis and Tarjan. Vertices are the
 * search's pre-order numbers. Pre-order intervals answer "dominates" in constant time. Each vertex also has a skip
 * pointer to a far ancestor (Myers' skew-binary scheme), so that searches up the tree take logarithmic time however
 * deep it is.
 */
final class DominatorTree {
    private static final int NONE = DepthFirstSearch.NONE;

    // By vertex. The root is its own dominator.
    final int[] immediate;
    final int[] depth;

    /** The place in a pre-order of the tree. */
    final int[] enter;

    private final int[] skip;
    private final int[] size;

    /** Takes all vertices, each after its dominators. That is also the order of the children of a vertex. */
    DominatorTree(DepthFirstSearch search, int[] order) {
        int count = order.length;
        immediate = new int[count];
        skip = new int[count];
        depth = new int[count];
        enter = new int[count];
        size = new int[count];
        int[] semi = semidominators(search, count);
        for (int vertex = 1; vertex < count; vertex++) {
            int ancestor = search.parent[vertex];
            while (ancestor > semi[vertex]) {
                ancestor = skip[ancestor] > semi[vertex] ? skip[ancestor] : immediate[ancestor];
            }
            attach(vertex, ancestor);
        }
        numberTree(order);
    }

    private static int[] semidominators(DepthFirstSearch search, int count) {
        int[] semi = new int[count];
        int[] lowest = new int[count];
        int[] ancestor = new int[count];
        for (int vertex = 0; vertex < count; vertex++) {
            ancestor[vertex] = NONE;
            lowest[vertex] = vertex;
        }
        IntList path = new IntList();
        for (int vertex = count - 1; vertex > 0; vertex--) {
            semi[vertex] = vertex;
            for (int edge = search.firstEntry[vertex]; edge != NONE; edge = search.nextEntry[edge]) {
                int from = search.source[edge];
                compress(from, ancestor, lowest, path);
                semi[vertex] = Math.min(semi[vertex], lowest[from]);
            }
            lowest[vertex] = semi[vertex];
            ancestor[vertex] = search.parent[vertex];
        }
        return semi;
    }

    /** Shortens the linked path above a vertex to one step, keeping the lowest semidominator along it. */
    private static void compress(int from, int[] ancestor, int[] lowest, IntList path) {
        for (int at = from; ancestor[at] != NONE && ancestor[ancestor[at]] != NONE; at = ancestor[at]) {
            path.add(at);
        }
        while (!path.isEmpty()) {
            int vertex = path.removeLast();
            lowest[vertex] = Math.min(lowest[vertex], lowest[ancestor[vertex]]);
            ancestor[vertex] = ancestor[ancestor[vertex]];
        }
    }

    private void attach(int vertex, int parent) {
        immediate[vertex] = parent;
        depth[vertex] = depth[parent] + 1;
        int far = skip[parent];
        skip[vertex] = depth[parent] - depth[far] == depth[far] - depth[skip[far]] ? skip[far] : parent;
    }

    private void numberTree(int[] order) {
        Arrays.fill(size, 1);
        for (int vertex = order.length - 1; vertex > 0; vertex--) {
            size[immediate[vertex]] += size[vertex];
        }
        int[] nextFree = new int[order.length];
        for (int vertex : order) {
            if (vertex > 0) {
                enter[vertex] = nextFree[immediate[vertex]];
                nextFree[immediate[vertex]] += size[vertex];
            }
            nextFree[vertex] = enter[vertex] + 1;
        }
    }

    boolean dominates(int dominator, int vertex) {
        return enter[dominator] <= enter[vertex] && enter[vertex] < enter[dominator] + size[dominator];
    }

    int common(int first, int second) {
        int ancestor = first;
        while (!dominates(ancestor, second)) {
            ancestor = dominates(skip[ancestor], second) ? immediate[ancestor] : skip[ancestor];
        }
        return ancestor;
    }
}
