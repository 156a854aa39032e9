package dev.fairway.opt.roots;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.Use;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses the roots that are not promoted. A promoted root is stored and loaded at each call that it lives across, and
 * that is quadratic if there are many of both. A <em>resident</em> root stays in its frame, where each access goes and
 * where every call shows it, so it costs nothing at a call.
 *
 * <p>Within a budget, all are promoted. Beyond it, the short-lived ones are, and a few that are accessed most often.
 */
final class ResidentRoots {
    // The budget, in spills. A function that somebody wrote by hand stays within the first part.
    private static final int SPILLS_PER_FUNCTION = 20_000;
    private static final int SPILLS_PER_NODE = 1;

    private static final int SHORT_LIFE = 8 * LiveRoots.COST_OF_SPILL;
    private static final int PART_OF_BUDGET_FOR_LONG_LIVES = 4;

    private ResidentRoots() {}

    /** Returns places in the list. */
    static BitSet choose(Graph graph, List<RootSlot> roots, LiveRoots live) {
        long budget = LiveRoots.COST_OF_SPILL * (SPILLS_PER_FUNCTION + (long) SPILLS_PER_NODE * graph.nodeCount());
        BitSet resident = new BitSet();
        List<Integer> all = IntStream.range(0, roots.size()).boxed().toList();
        if (countWithin(budget, all, live) < all.size()) {
            double[] accesses =
                    roots.stream().mapToDouble(root -> accesses(graph, root)).toArray();
            List<Integer> longLived = all.stream()
                    .filter(number -> live.costOf(number, SHORT_LIFE) > SHORT_LIFE)
                    .sorted(Comparator.comparingDouble(number -> -accesses[number]))
                    .toList();
            int promoted = countWithin(budget / PART_OF_BUDGET_FOR_LONG_LIVES, longLived, live);
            longLived.subList(promoted, longLived.size()).forEach(resident::set);
        }
        return resident;
    }

    /** Returns how many of the first roots a budget pays for. */
    private static int countWithin(long budget, List<Integer> numbers, LiveRoots live) {
        long left = budget;
        for (int count = 0; count < numbers.size(); count++) {
            left -= live.costOf(numbers.get(count), left);
            if (left < 0) {
                return count;
            }
        }
        return numbers.size();
    }

    private static double accesses(Graph graph, RootSlot root) {
        double sum = 0;
        for (Use use = root.firstUse(); use != null; use = use.next()) {
            sum += ControlFlow.of(graph).frequencies().of(((RootAccess) use.user()).block());
        }
        return sum;
    }
}
