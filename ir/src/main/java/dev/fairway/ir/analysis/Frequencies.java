package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import java.util.Arrays;
import java.util.List;

/**
 * How often each block runs per call of the function, from the probabilities of the edges (Wu and Larus).
 *
 * <p>From the innermost loop outwards, one unit of flow is sent from the header; what comes back along the back edges
 * tells how often the header runs per entry. A last sweep sends one unit from the start. That is exact for reducible
 * control. Flow that enters a loop from the side is counted only until it reaches a back edge, so irreducible graphs
 * are refined by iteration.
 */
public final class Frequencies {
    /** Keeps an endless loop finite, and a deep nest of loops within the range of a double. */
    private static final double MAX_TRIPS = 1e12;

    private static final double MAX_FREQUENCY = 1e100;
    private static final int MAX_REFINEMENTS = 200;
    private static final double PRECISION = 1e-3;

    /** Sweeping a loop visits all that is nested in it; loops with more levels inside are taken to run this often. */
    private static final int MAX_LEVELS = 32;

    private static final double ASSUMED_TRIPS = 2;

    /** The graph's, when these were computed. */
    final int probabilityVersion;

    private final DepthFirstSearch search;

    private final double[] frequency;
    private final double[] trips;
    private boolean unsettled;

    Frequencies(DepthFirstSearch search, Loops loops, int probabilityVersion) {
        this.probabilityVersion = probabilityVersion;
        this.search = search;

        frequency = new double[search.number.length];
        trips = new double[frequency.length];
        Arrays.fill(trips, 1);
        List<Loop> all = loops.all();
        int[] levels = new int[all.size()];
        boolean reducible = true;
        for (int i = all.size() - 1; i >= 0; i--) {
            Loop loop = all.get(i);
            trips[loop.header().index()] = levels[i] < MAX_LEVELS ? countTrips(loop) : ASSUMED_TRIPS;
            reducible &= loop.isReducible();
            Loop parent = loop.parent();
            if (parent != null) {
                levels[parent.index()] = Math.max(levels[parent.index()], levels[i] + 1);
            }
        }
        sweep(search.reversePostOrder);
        unsettled = !reducible;
    }

    /** Does the iteration that an irreducible graph needs. Trips do not depend on it. */
    void settle() {
        for (int i = 0; unsettled && i < MAX_REFINEMENTS; i++) {
            unsettled = refine();
        }
        unsettled = false;
    }

    private double countTrips(Loop loop) {
        BlockList blocks = loop.blocks();
        sweep(blocks);
        double returning = inflow(loop.header(), true);
        for (Block block : blocks) {
            frequency[block.index()] = 0;
        }
        return 1 / Math.max(1 - returning, 1 / MAX_TRIPS);
    }

    /** Sends one unit from the first block. All blocks outside the list have frequency zero. */
    private void sweep(BlockList blocks) {
        frequency[blocks.get(0).index()] = 1;
        for (int i = 1; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            set(block, inflow(block, false) * trips[block.index()]);
        }
    }

    /**
     * Sweeps again. What came back to a header beyond its own share, in the sweep before, is flow from the side, and
     * now enters like any other. Tells whether any frequency changed noticeably.
     */
    private boolean refine() {
        boolean changed = false;
        for (int i = 1; i < search.reversePostOrder.size(); i++) {
            Block block = search.reversePostOrder.get(i);
            double before = of(block);
            double fromSide = Math.max(0, inflow(block, true) - before * (1 - 1 / trips[block.index()]));
            set(block, (inflow(block, false) + fromSide) * trips[block.index()]);
            changed |= Math.abs(of(block) - before) > PRECISION * before;
        }
        return changed;
    }

    private void set(Block block, double value) {
        frequency[block.index()] = Math.min(value, MAX_FREQUENCY);
    }

    private double inflow(Block block, boolean alongBackEdges) {
        double sum = 0;
        for (int i = 0; i < block.predecessorCount(); i++) {
            Edge edge = block.predecessor(i);
            if ((search.position[edge.from().index()] >= search.position[block.index()]) == alongBackEdges) {
                sum += of(edge);
            }
        }
        return sum;
    }

    /** Returns how often a reducible loop's header runs for each entry. */
    double trips(Loop loop) {
        return trips[loop.header().index()];
    }

    public double of(Block block) {
        return frequency[block.index()];
    }

    public double of(Edge edge) {
        return of(edge.from()) * edge.probability();
    }
}
