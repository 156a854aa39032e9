package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import java.util.Arrays;
import java.util.Comparator;

/**
 * The depth-first tree of the control graph. Successors are visited from the highest block index down, which keeps the
 * reverse post-order close to the input order, and makes it independent of how a branch lists its edges.
 */
final class DepthFirstSearch {
    static final int NONE = -1;

    private static final Comparator<Block> BY_INDEX = Comparator.comparingInt(Block::index);

    /** Blocks by pre-order number. */
    final BlockList preOrder;

    final BlockList reversePostOrder;

    /** By block index: the pre-order number, and the place in reverse post-order. */
    final int[] number;

    final int[] position;

    /** By pre-order number: the number of the parent, and of the last descendant. */
    final int[] parent;

    private final int[] lastDescendant;

    /** By block index: whether a back edge enters the block. */
    final boolean[] isHeader;

    /**
     * The edges between reached blocks, in a linked list for each target, so that later analyses visit no node. By
     * pre-order number: the first edge that enters the block.
     */
    final int[] firstEntry;

    /** By edge: the next one with the same target, and the number of the source. */
    final int[] nextEntry;

    final int[] source;

    boolean hasCycle;

    DepthFirstSearch(Graph graph) {
        int limit = graph.blockLimit();
        number = new int[limit];
        position = new int[limit];
        parent = new int[limit];
        lastDescendant = new int[limit];
        isHeader = new boolean[limit];
        firstEntry = new int[limit];
        nextEntry = new int[graph.edgeCount()];
        source = new int[graph.edgeCount()];
        Arrays.fill(number, NONE);
        Arrays.fill(firstEntry, NONE);
        Block[] entered = new Block[limit];
        Block[] left = new Block[limit];
        int count = search(graph, entered, left);
        preOrder = new BlockList(entered, 0, count);
        reversePostOrder = new BlockList(left, limit - count, limit);
        for (int i = 0; i < count; i++) {
            position[left[limit - count + i].index()] = i;
        }
    }

    /** Lists the blocks as they are entered, and from the end of an array as they are left. Returns their count. */
    private int search(Graph graph, Block[] entered, Block[] left) {
        // Successors wait on one stack; each open block remembers how high the stack was when it was entered.
        Block[] waiting = new Block[graph.edgeCount() + 1];
        int[] floor = new int[number.length];
        int height = 0;
        int count = 0;
        int edges = 0;
        int firstLeft = left.length;
        int open = NONE;
        waiting[height++] = graph.start();
        do {
            if (open != NONE && height == floor[open]) {
                lastDescendant[open] = count - 1;
                floor[open] = NONE;
                left[--firstLeft] = entered[open];
                open = parent[open];
                continue;
            }
            Block block = waiting[--height];
            if (open != NONE) {
                noteEntry(edges++, open, number[block.index()] == NONE ? count : number[block.index()]);
            }
            if (number[block.index()] == NONE) {
                parent[count] = open;
                open = count++;
                number[block.index()] = open;
                entered[open] = block;
                floor[open] = height;
                height = pushSuccessors(block, waiting, height);
            } else if (floor[number[block.index()]] != NONE) {
                isHeader[block.index()] = true;
                hasCycle = true;
            }
        } while (open != NONE);
        return count;
    }

    private void noteEntry(int edge, int from, int to) {
        source[edge] = from;
        nextEntry[edge] = firstEntry[to];
        firstEntry[to] = edge;
    }

    /** Returns the new height of the stack. */
    private static int pushSuccessors(Block block, Block[] waiting, int from) {
        int count = block.successorCount();
        for (int i = 0; i < count; i++) {
            waiting[from + i] = block.successor(i).to();
        }
        if (count > 2) {
            Arrays.sort(waiting, from, from + count, BY_INDEX);
        } else if (count == 2 && waiting[from].index() > waiting[from + 1].index()) {
            waiting[from] = waiting[from + 1];
            waiting[from + 1] = block.successor(0).to();
        }
        return from + count;
    }

    boolean reached(Block block) {
        return block.index() < number.length && number[block.index()] != NONE;
    }

    /** Takes pre-order numbers. A block is its own ancestor. */
    boolean isAncestor(int ancestor, int descendant) {
        return ancestor <= descendant && descendant <= lastDescendant[ancestor];
    }
}
