package dev.fairway.codegen.legalize;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Switch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive keys of a switch that are dispatched together: a range with one destination, or a table of such ranges.
 *
 * @param ranges the members of a table; empty for a range
 * @param destination where a range leads; for a table, where its holes do
 */
record CaseCluster(long low, long high, double probability, Destination destination, List<CaseCluster> ranges) {
    /** Fewer ranges are found sooner by comparisons than by an indirect jump. */
    private static final int MIN_TABLE_RANGES = 4;

    /** A sparser table would be mostly holes. */
    private static final int MAX_ENTRIES_PER_RANGE = 10;

    /** A block, and the values for its phis. */
    record Destination(Block block, List<Node> phiInputs) {
        // Written out, as a record's own methods take a new JVM milliseconds to link.

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Destination that && block == that.block && phiInputs.equals(that.phiInputs);
        }

        @Override
        public int hashCode() {
            return block.id();
        }

        static Destination of(Edge edge) {
            return new Destination(edge.to(), List.of(edge.phiInputs()));
        }

        void supplyPhis() {
            for (int i = 0; i < phiInputs.size(); i++) {
                block.phi(i).addInput(phiInputs.get(i));
            }
        }
    }

    boolean isTable() {
        return !ranges.isEmpty();
    }

    /** Returns how many keys between the ranges of a table lead to the default. */
    long holeCount() {
        long holes = isTable() ? high - low + 1 : 0;
        for (CaseCluster range : ranges) {
            holes -= range.high - range.low + 1;
        }
        return holes;
    }

    /** Returns this range as what is left of it once its keys have been tested for. */
    CaseCluster neverReached() {
        return new CaseCluster(low, high, 0, destination, ranges);
    }

    /** Groups ascending ranges into tables where they are dense. */
    static List<CaseCluster> of(List<CaseCluster> ranges, Destination otherwise) {
        List<CaseCluster> clusters = new ArrayList<>();
        for (int first = 0; first < ranges.size(); ) {
            int end = first + 1;
            while (end < ranges.size() && isDense(ranges.get(first), ranges.get(end), end - first + 1)) {
                end++;
            }
            if (end - first >= MIN_TABLE_RANGES) {
                List<CaseCluster> members = ranges.subList(first, end);
                long high = ranges.get(end - 1).high;
                clusters.add(new CaseCluster(ranges.get(first).low, high, total(members), otherwise, members));
                first = end;
            } else {
                clusters.add(ranges.get(first++));
            }
        }
        return clusters;
    }

    private static boolean isDense(CaseCluster first, CaseCluster last, int count) {
        long allowed = (long) Math.max(count, MIN_TABLE_RANGES) * MAX_ENTRIES_PER_RANGE;
        return Long.compareUnsigned(last.high - first.low, allowed) < 0;
    }

    static List<CaseCluster> rangesOf(Switch choice) {
        List<CaseCluster> ranges = new ArrayList<>();
        for (int i = 0; i < choice.caseCount(); i++) {
            long low = choice.key(i);
            double probability = choice.caseEdge(i).probability();
            Destination destination = Destination.of(choice.caseEdge(i));
            if (i > 0
                    && choice.key(i - 1) == low - 1
                    && ranges.get(ranges.size() - 1).destination.equals(destination)) {
                CaseCluster extended = ranges.remove(ranges.size() - 1);
                low = extended.low;
                probability += extended.probability;
            }
            ranges.add(new CaseCluster(low, choice.key(i), probability, destination, List.of()));
        }
        return ranges;
    }

    static double total(List<CaseCluster> clusters) {
        double sum = 0;
        for (CaseCluster cluster : clusters) {
            sum += cluster.probability;
        }
        return sum;
    }
}
