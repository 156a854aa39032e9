package dev.fairway.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.support.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which blocks lie on every path from another to an end: the dominators of the reversed graph, whose root stands for
 * all ends. An end is a block with no successor, or the header of an outermost loop that has no exit. Every block
 * reaches one, and none is chosen by the order of successors.
 *
 * <p>A path that stays for ever in a loop that does have an exit reaches no end. So a post-dominator need not run.
 */
public final class PostDominators {
    private static final int ROOT = 0;

    /** By block index: the pre-order number in the search backwards; zero before that has come. */
    private final int[] number;

    /** By that number. The root is no block. */
    private final List<@Nullable Block> blocks = new ArrayList<>();

    private final DominatorTree tree;

    PostDominators(DepthFirstSearch search, Loops loops) {
        number = new int[search.number.length];
        boolean[] isEnd = findEnds(search, loops);
        int[] parent = new int[search.preOrder.size() + 1];
        blocks.add(null);
        for (Block block : search.reversePostOrder) {
            if (isEnd[block.index()]) {
                searchBackwards(block, search, parent);
            }
        }
        int[] order = new int[parent.length];
        Arrays.setAll(order, vertex -> vertex);
        tree = new DominatorTree(parent, order, (vertex, into) -> {
            Block block = requireNonNull(blocks.get(vertex));
            for (int i = 0; i < block.successorCount(); i++) {
                into.add(number[block.successor(i).to().index()]);
            }
            if (isEnd[block.index()]) {
                into.add(ROOT);
            }
        });
    }

    private static boolean[] findEnds(DepthFirstSearch search, Loops loops) {
        boolean[] isEnd = new boolean[search.number.length];
        for (Block block : search.preOrder) {
            isEnd[block.index()] = block.successorCount() == 0;
        }
        for (Loop loop : loops.all()) {
            isEnd[loop.header().index()] = loop.parent() == null && !hasExit(loop, loops);
        }
        return isEnd;
    }

    private static boolean hasExit(Loop loop, Loops loops) {
        for (Block block : loop.blocks()) {
            for (int i = 0; i < block.successorCount(); i++) {
                if (!loops.contains(loop, block.successor(i).to())) {
                    return true;
                }
            }
        }
        return false;
    }

    private void searchBackwards(Block end, DepthFirstSearch forwards, int[] parent) {
        ArrayDeque<Block> waiting = new ArrayDeque<>(List.of(end));
        IntList waitingParents = new IntList();
        waitingParents.add(ROOT);
        while (!waiting.isEmpty()) {
            Block block = waiting.pop();
            int from = waitingParents.removeLast();
            if (forwards.reached(block) && number[block.index()] == ROOT) {
                number[block.index()] = blocks.size();
                parent[blocks.size()] = from;
                blocks.add(block);
                for (int i = 0; i < block.predecessorCount(); i++) {
                    waiting.push(block.predecessor(i).from());
                    waitingParents.add(number[block.index()]);
                }
            }
        }
    }

    /** Returns the nearest other block that lies on every path from this one to an end; null if there is none. */
    public @Nullable Block immediate(Block block) {
        return blocks.get(tree.immediate[number[block.index()]]);
    }

    /** Tells whether every path from {@code block} to an end passes {@code later}. A block post-dominates itself. */
    public boolean postDominates(Block later, Block block) {
        return tree.dominates(number[later.index()], number[block.index()]);
    }
}
