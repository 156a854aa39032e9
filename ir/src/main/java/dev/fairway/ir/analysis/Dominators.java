package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.support.IntList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The dominator tree, by the Semi-NCA algorithm of Georgiadis and Tarjan. Pre-order intervals answer "dominates" in
 * constant time. Each block also has a skip pointer to a far ancestor (Myers' skew-binary scheme), so that searches up
 * the tree take logarithmic time however deep it is.
 */
public final class Dominators {
    private static final int NONE = DepthFirstSearch.NONE;

    private final DepthFirstSearch search;

    // All by the search's pre-order number. The start is its own dominator.
    private final int[] immediate;
    private final int[] skip;
    private final int[] depth;
    private final int[] enter;
    private final int[] size;
    private final Block[] treeOrder;

    Dominators(DepthFirstSearch search) {
        this.search = search;
        int count = search.preOrder.size();
        immediate = new int[count];
        skip = new int[count];
        depth = new int[count];
        enter = new int[count];
        size = new int[count];
        treeOrder = new Block[count];
        int[] semi = semidominators(count);
        for (int block = 1; block < count; block++) {
            int ancestor = search.parent[block];
            while (ancestor > semi[block]) {
                ancestor = skip[ancestor] > semi[block] ? skip[ancestor] : immediate[ancestor];
            }
            attach(block, ancestor);
        }
        numberTree(count);
    }

    private int[] semidominators(int count) {
        int[] semi = new int[count];
        int[] lowest = new int[count];
        int[] ancestor = new int[count];
        Arrays.fill(ancestor, NONE);
        Arrays.setAll(lowest, block -> block);
        IntList path = new IntList();
        for (int block = count - 1; block > 0; block--) {
            Block merge = search.preOrder.get(block);
            semi[block] = block;
            for (int i = 0; i < merge.predecessorCount(); i++) {
                int from = number(merge.predecessor(i).from());
                if (from != NONE) {
                    compress(from, ancestor, lowest, path);
                    semi[block] = Math.min(semi[block], lowest[from]);
                }
            }
            lowest[block] = semi[block];
            ancestor[block] = search.parent[block];
        }
        return semi;
    }

    /** Shortens the linked path above a block to one step, keeping the lowest semidominator along it. */
    private static void compress(int from, int[] ancestor, int[] lowest, IntList path) {
        for (int block = from; ancestor[block] != NONE && ancestor[ancestor[block]] != NONE; block = ancestor[block]) {
            path.add(block);
        }
        while (!path.isEmpty()) {
            int block = path.removeLast();
            lowest[block] = Math.min(lowest[block], lowest[ancestor[block]]);
            ancestor[block] = ancestor[ancestor[block]];
        }
    }

    private void attach(int block, int parent) {
        immediate[block] = parent;
        depth[block] = depth[parent] + 1;
        int far = skip[parent];
        skip[block] = depth[parent] - depth[far] == depth[far] - depth[skip[far]] ? skip[far] : parent;
    }

    private void numberTree(int count) {
        Arrays.fill(size, 1);
        for (int block = count - 1; block > 0; block--) {
            size[immediate[block]] += size[block];
        }
        int[] nextFree = new int[count];
        for (Block each : search.reversePostOrder) {
            int block = number(each);
            if (block > 0) {
                enter[block] = nextFree[immediate[block]];
                nextFree[immediate[block]] += size[block];
            }
            nextFree[block] = enter[block] + 1;
            treeOrder[enter[block]] = each;
        }
    }

    private int number(Block block) {
        return search.number[block.index()];
    }

    /** Returns the immediate dominator; null for the start. */
    public @Nullable Block immediate(Block block) {
        int number = number(block);
        return number == 0 ? null : search.preOrder.get(immediate[number]);
    }

    /** Returns the count of a block's strict dominators. */
    public int depth(Block block) {
        return depth[number(block)];
    }

    /** Tells whether every path to {@code block} passes {@code dominator}. A block dominates itself. */
    public boolean dominates(Block dominator, Block block) {
        return dominates(number(dominator), number(block));
    }

    private boolean dominates(int dominator, int block) {
        return enter[dominator] <= enter[block] && enter[block] < enter[dominator] + size[dominator];
    }

    /** Returns the deepest block that dominates both. */
    public Block common(Block first, Block second) {
        int ancestor = number(first);
        int other = number(second);
        while (!dominates(ancestor, other)) {
            ancestor = dominates(skip[ancestor], other) ? immediate[ancestor] : skip[ancestor];
        }
        return search.preOrder.get(ancestor);
    }

    /** Returns the blocks in pre-order of the tree, with each block's children in reverse post-order. */
    public List<Block> treeOrder() {
        return Collections.unmodifiableList(Arrays.asList(treeOrder));
    }
}
