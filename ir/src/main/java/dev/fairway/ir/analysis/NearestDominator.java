package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.support.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds, among some sites at the starts and the ends of reachable blocks, the nearest one that dominates a place. Their
 * subtrees cut the dominator tree's pre-order into stretches, each with its nearest site, so that is a binary search.
 * Sites are numbered in the order in which they are given, those at the starts first.
 */
public final class NearestDominator {
    public static final int NONE = -1;

    private final DominanceFrontiers frontiers;

    /** Where each stretch begins, and its site. A block has two positions: its start, and then its end. */
    private final int[] starts;

    private final int[] nearest;
    private int count;

    public NearestDominator(DominanceFrontiers frontiers, List<Block> atStarts, List<Block> atEnds) {
        this.frontiers = frontiers;
        long[] sorted = new long[atStarts.size() + atEnds.size()];
        int[] ends = new int[sorted.length];
        for (int site = 0; site < sorted.length; site++) {
            boolean isAtStart = site < atStarts.size();
            Block block = isAtStart ? atStarts.get(site) : atEnds.get(site - atStarts.size());
            sorted[site] = (long) (2 * frontiers.preOrder(block) + (isAtStart ? 0 : 1)) << Integer.SIZE | site;
            ends[site] = 2 * frontiers.subtreeEnd(block);
        }
        Arrays.sort(sorted);
        starts = new int[2 * sorted.length + 1];
        nearest = new int[starts.length];
        startStretch(0, NONE);
        IntList enclosing = new IntList();
        for (int i = 0; i <= sorted.length; i++) {
            int position = i < sorted.length ? (int) (sorted[i] >>> Integer.SIZE) : Integer.MAX_VALUE;
            while (!enclosing.isEmpty() && ends[enclosing.last()] <= position) {
                startStretch(ends[enclosing.removeLast()], enclosing.isEmpty() ? NONE : enclosing.last());
            }
            if (i < sorted.length) {
                enclosing.add((int) sorted[i]);
                startStretch(position, enclosing.last());
            }
        }
    }

    private void startStretch(int position, int site) {
        if (count == 0 || starts[count - 1] != position) {
            starts[count++] = position;
        }
        nearest[count - 1] = site;
    }

    public int atStartOf(Block block) {
        return at(2 * frontiers.preOrder(block));
    }

    public int atEndOf(Block block) {
        return at(2 * frontiers.preOrder(block) + 1);
    }

    private int at(int position) {
        int found = Arrays.binarySearch(starts, 0, count, position);
        return nearest[found >= 0 ? found : -found - 2];
    }
}
