package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.support.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds, among some items that each stand in a reachable block, the nearest one that dominates a block. Their subtrees
 * cut the dominator tree's pre-order into stretches, each with its nearest item, so that is a binary search.
 */
public final class NearestDominator<T> {
    private final DominanceFrontiers frontiers;
    private final IntList starts = new IntList();
    private final List<@Nullable T> nearest = new ArrayList<>();
    private final int[] sortedStarts;

    /** Of several items in one block, the last counts. */
    public NearestDominator(DominanceFrontiers frontiers, List<T> items, Function<T, Block> blockOf) {
        this.frontiers = frontiers;
        List<T> sorted = new ArrayList<>(items);
        sorted.sort(Comparator.comparingInt(item -> frontiers.preOrder(blockOf.apply(item))));
        ArrayDeque<T> enclosing = new ArrayDeque<>();
        startStretch(0, null);
        for (int i = 0; i <= sorted.size(); i++) {
            int position = i < sorted.size() ? frontiers.preOrder(blockOf.apply(sorted.get(i))) : Integer.MAX_VALUE;
            while (!enclosing.isEmpty() && frontiers.subtreeEnd(blockOf.apply(enclosing.element())) <= position) {
                startStretch(frontiers.subtreeEnd(blockOf.apply(enclosing.pop())), enclosing.peek());
            }
            if (i < sorted.size()) {
                enclosing.push(sorted.get(i));
                startStretch(position, sorted.get(i));
            }
        }
        sortedStarts = starts.toArray();
    }

    private void startStretch(int position, @Nullable T item) {
        if (!starts.isEmpty() && starts.last() == position) {
            nearest.set(starts.size() - 1, item);
        } else {
            starts.add(position);
            nearest.add(item);
        }
    }

    /** Takes a reachable block, which dominates itself. */
    public @Nullable T of(Block block) {
        int found = Arrays.binarySearch(sortedStarts, frontiers.preOrder(block));
        return nearest.get(found >= 0 ? found : -found - 2);
    }
}
