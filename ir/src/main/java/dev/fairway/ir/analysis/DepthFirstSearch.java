package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The depth-first tree of the control graph. Successors are visited from the highest block index down, which keeps the
 * reverse post-order close to the input order, and makes it independent of how a branch lists its edges.
 */
final class DepthFirstSearch {
    static final int NONE = -1;

    /** Blocks by pre-order number. */
    final List<Block> preOrder = new ArrayList<>();

    final List<Block> reversePostOrder;

    /** By block index: the pre-order number, and the place in reverse post-order. */
    final int[] number;

    final int[] position;

    /** By pre-order number: the number of the parent, and of the last descendant. */
    final int[] parent;

    private final int[] lastDescendant;

    DepthFirstSearch(Graph graph) {
        int limit = graph.blockLimit();
        number = new int[limit];
        position = new int[limit];
        parent = new int[limit];
        lastDescendant = new int[limit];
        Arrays.fill(number, NONE);
        List<Block> postOrder = search(graph.start());
        Collections.reverse(postOrder);
        reversePostOrder = Collections.unmodifiableList(postOrder);
        for (int i = 0; i < postOrder.size(); i++) {
            position[postOrder.get(i).index()] = i;
        }
    }

    private List<Block> search(Block start) {
        List<Block> postOrder = new ArrayList<>();
        // Successors wait on one stack; each open block remembers how high the stack was when it was entered.
        List<Block> waiting = new ArrayList<>(List.of(start));
        int[] floor = new int[number.length];
        int open = NONE;
        do {
            if (open != NONE && waiting.size() == floor[open]) {
                lastDescendant[open] = preOrder.size() - 1;
                postOrder.add(preOrder.get(open));
                open = parent[open];
                continue;
            }
            Block block = waiting.remove(waiting.size() - 1);
            if (number[block.index()] == NONE) {
                parent[preOrder.size()] = open;
                open = preOrder.size();
                number[block.index()] = open;
                preOrder.add(block);
                floor[open] = waiting.size();
                pushSuccessors(block, waiting);
            }
        } while (open != NONE);
        return postOrder;
    }

    private static void pushSuccessors(Block block, List<Block> waiting) {
        int from = waiting.size();
        int count = block.successorCount();
        for (int i = 0; i < count; i++) {
            waiting.add(block.successor(i).to());
        }
        if (count > 2) {
            waiting.subList(from, from + count).sort(Comparator.comparingInt(Block::index));
        } else if (count == 2
                && waiting.get(from).index() > waiting.get(from + 1).index()) {
            Collections.swap(waiting, from, from + 1);
        }
    }

    boolean reached(Block block) {
        return block.index() < number.length && number[block.index()] != NONE;
    }

    /** Takes pre-order numbers. A block is its own ancestor. */
    boolean isAncestor(int ancestor, int descendant) {
        return ancestor <= descendant && descendant <= lastDescendant[ancestor];
    }
}
