package dev.fairway.opt.layout;

import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Call-chain clustering (C3, as in hfsort): orders functions by call affinity, after Ottoni and Maher, "Optimizing
 * Function Placement for Large-Scale Data-Center Applications". From the most frequent call down, a callee and all that
 * follows it go behind the cluster of its hottest caller. The clusters are then sorted by the time spent in them per
 * byte. What nothing tells apart keeps its order.
 */
public final class FunctionOrder {
    /** Nearness within more than this saves no page and no cache line. */
    private static final long MAX_CLUSTER_BYTES = 1 << 20;

    /** A callee does not join a cluster if that would lower its own time per byte by more than this factor. */
    private static final double MAX_DILUTION = 8;

    /** All calls from one function to another, which are given by their numbers. */
    public record Calls(int caller, int callee, double count) {}

    private final int[] next;
    private final int[] leader;

    /** For the first function of a cluster: its last function, and the sums over the cluster. */
    private final int[] last;

    private final long[] bytes;
    private final double[] heat;

    private FunctionOrder(int[] sizes, double[] heats) {
        next = new int[sizes.length];
        leader = new int[sizes.length];
        bytes = new long[sizes.length];
        Arrays.fill(next, -1);
        Arrays.setAll(leader, function -> function);
        Arrays.setAll(bytes, function -> Math.max(1, sizes[function]));
        last = leader.clone();
        heat = heats.clone();
    }

    /**
     * Returns the numbers of the functions in their order.
     *
     * @param heats for each function, a measure of the time spent in it; zero if that is not known
     */
    public static int[] of(int[] sizes, double[] heats, List<Calls> calls) {
        FunctionOrder order = new FunctionOrder(sizes, heats);
        List<Calls> hottestFirst = new ArrayList<>(calls);
        hottestFirst.sort(FunctionOrder::hottestFirst);

        boolean[] hadItsTurn = new boolean[sizes.length];
        for (Calls each : hottestFirst) {
            if (each.count > 0 && each.caller != each.callee && !hadItsTurn[each.callee]) {
                hadItsTurn[each.callee] = true;
                order.append(order.leaderOf(each.caller), each.callee);
            }
        }
        return order.flatten();
    }

    private static int hottestFirst(Calls one, Calls other) {
        int byCount = Double.compare(other.count, one.count);
        return byCount != 0
                ? byCount
                : one.caller != other.caller ? one.caller - other.caller : one.callee - other.callee;
    }

    private int leaderOf(int function) {
        int found = function;
        while (leader[found] != found) {
            leader[found] = leader[leader[found]];
            found = leader[found];
        }
        return found;
    }

    private void append(int cluster, int callee) {
        long together = bytes[cluster] + bytes[callee];
        boolean dilutes = (heat[cluster] + heat[callee]) / together * MAX_DILUTION < density(callee);
        if (cluster != callee && together <= MAX_CLUSTER_BYTES && !dilutes) {
            next[last[cluster]] = callee;
            last[cluster] = last[callee];
            leader[callee] = cluster;
            bytes[cluster] = together;
            heat[cluster] += heat[callee];
        }
    }

    private double density(int cluster) {
        return heat[cluster] / bytes[cluster];
    }

    private int[] flatten() {
        IntList order = new IntList();
        List<Integer> clusters = new ArrayList<>();
        for (int function = 0; function < next.length; function++) {
            if (leader[function] == function) {
                clusters.add(function);
            }
        }
        clusters.sort((one, other) -> Double.compare(density(other), density(one)));
        for (int cluster : clusters) {
            for (int function = cluster; function >= 0; function = next[function]) {
                order.add(function);
            }
        }

        return order.toArray();
    }
}
