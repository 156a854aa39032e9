package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import org.jspecify.annotations.Nullable;

/** Which blocks lie on every path from the start to another. See {@link DominatorTree} for the costs. */
public final class Dominators {
    private final DepthFirstSearch search;
    private final DominatorTree tree;
    private final Block[] treeOrder;

    Dominators(DepthFirstSearch search) {
        this.search = search;
        int[] order = new int[search.preOrder.size()];
        for (int position = 0; position < order.length; position++) {
            order[position] = number(search.reversePostOrder.get(position));
        }
        tree = new DominatorTree(search, order);
        treeOrder = new Block[order.length];
        for (int number = 0; number < order.length; number++) {
            treeOrder[tree.enter[number]] = search.preOrder.get(number);
        }
    }

    private int number(Block block) {
        return search.number[block.index()];
    }

    /** Returns the immediate dominator; null for the start. */
    public @Nullable Block immediate(Block block) {
        int number = number(block);
        return number == 0 ? null : search.preOrder.get(tree.immediate[number]);
    }

    /** Returns the count of a block's strict dominators. */
    public int depth(Block block) {
        return tree.depth[number(block)];
    }

    /** Tells whether every path to {@code block} passes {@code dominator}. A block dominates itself. */
    public boolean dominates(Block dominator, Block block) {
        return tree.dominates(number(dominator), number(block));
    }

    /** Returns the deepest block that dominates both. */
    public Block common(Block first, Block second) {
        return search.preOrder.get(tree.common(number(first), number(second)));
    }

    /** Returns the blocks in pre-order of the tree, with each block's children in reverse post-order. */
    public BlockList treeOrder() {
        return new BlockList(treeOrder);
    }
}
