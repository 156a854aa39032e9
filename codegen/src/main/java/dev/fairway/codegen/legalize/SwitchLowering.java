package dev.fairway.codegen.legalize;

import dev.fairway.codegen.legalize.CaseCluster.Destination;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Figures;
import dev.fairway.opt.decision.Topic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Switch lowering, to binary search, bit tests and jump tables: turns each switch into a search tree over its clusters,
 * balanced by probability, whose leaves test a few clusters in turn, the likeliest first. A case that is known to
 * dominate is tested before all that.
 *
 * <p>The switches that remain are bare jump tables: an i64 that is known to be in range, the keys 0, 1, 2 and so on,
 * and the default edge as the last entry.
 *
 * <pre>{@code
 * switch (k) { case 0 … 9: …; case 500: …; }   →  if (k <u 10) goto table[k]; else if (k == 500) …
 * }</pre>
 */
public final class SwitchLowering {
    /** The most tests in a row, in a leaf or in front of the tree. Each one delays all the cases behind it. */
    private static final int MAX_TESTS_IN_TURN = 3;

    /** The share of the weight that is spread evenly when balancing, which keeps the tree's depth logarithmic. */
    private static final double EVEN_SHARE = 0.1;

    /**
     * A case with this share of the runs gets a test of its own. That pays even if the test is often mispredicted, as a
     * jump through a table is predicted worse still, and its miss shows only after a load.
     */
    private static final double MIN_HOT_SHARE = 1.0 / 3;

    /** A test for a rarer case would save too little to be worth its bytes. */
    private static final double MIN_HOT_PROBABILITY = 0.01;

    private final Graph graph;
    private final Folder make;
    private final Node value;
    private final Branch.Source source;
    private final Destination otherwise;
    private final boolean hasDefault;
    private final List<CaseCluster> hotCases = new ArrayList<>();
    private final List<CaseCluster> clusters;

    /** The default's probability is taken to be spread evenly over the clusters' surroundings. */
    private final double defaultPerCluster;

    private Block latest;

    private SwitchLowering(Switch choice) {
        latest = choice.block();
        graph = latest.graph();
        make = Folder.verbatim(graph);
        value = choice.value();
        source = choice.source();
        otherwise = Destination.of(choice.defaultEdge());
        hasDefault = !(otherwise.block().next() instanceof Unreachable);
        List<CaseCluster> ranges = CaseCluster.rangesOf(choice);
        if (source != Branch.Source.ESTIMATED && ranges.size() > MAX_TESTS_IN_TURN) {
            pickHotCases(ranges);
        }
        clusters = CaseCluster.of(ranges, otherwise);
        hotCases.forEach(hot -> clusters.remove(hot.neverReached()));
        defaultPerCluster = choice.defaultEdge().probability() / Math.max(1, clusters.size());
    }

    public static void run(Graph graph, Decisions decisions) {
        if (!graph.contains(Op.SWITCH)) {
            return;
        }
        for (Block block : graph.blocks()) {
            if (block.terminator() instanceof Switch choice) {
                SwitchLowering lowering = new SwitchLowering(choice);
                if (decisions.areWanted()) {
                    lowering.explain(choice, decisions);
                }
                graph.delete(choice);
                lowering.search(lowering.testHotCases(block), lowering.clusters);
            }
        }
    }

    private void explain(Switch choice, Decisions decisions) {
        long tables = clusters.stream().filter(CaseCluster::isTable).count();
        String density = tables == 0
                ? "its " + choice.caseCount() + " cases are too few or too far apart, so they are compared"
                : "its " + choice.caseCount() + " cases lie close together (tables or sets of bits: " + tables
                        + "; other ranges: " + (clusters.size() - tables) + ")";
        decisions.note(Topic.SWITCHES, choice, tables > 0, "look the switch's value up", density);
        if (tables == 0 && hotCases.isEmpty() && clusters.size() <= MAX_TESTS_IN_TURN) {
            return;
        }
        String heat = source == Branch.Source.ESTIMATED
                ? "neither a profile nor a hint says which is common"
                : "none is common enough to pay for a test of its own";
        if (!hotCases.isEmpty()) {
            heat = hotCases.stream()
                    .map(hot -> "case " + hot.low() + " has " + Figures.percent(hot.probability()) + " of the runs")
                    .collect(Collectors.joining(", "));
        }
        decisions.note(Topic.SWITCHES, choice.block(), !hotCases.isEmpty(), "test the commonest case first", heat);
    }

    /**
     * Picks each case that has a large share of what the ones before it leave. The ranges keep a picked case, without
     * its probability, so that a table stays dense.
     */
    private void pickHotCases(List<CaseCluster> ranges) {
        double left = 1;
        while (hotCases.size() < MAX_TESTS_IN_TURN) {
            CaseCluster hottest = Collections.max(ranges, Comparator.comparingDouble(CaseCluster::probability));
            if (hottest.probability() <= Math.max(left * MIN_HOT_SHARE, MIN_HOT_PROBABILITY)) {
                return;
            }
            hotCases.add(hottest);
            ranges.set(ranges.indexOf(hottest), hottest.neverReached());
            left -= hottest.probability();
        }
    }

    /** Returns the block for all other values. */
    private Block testHotCases(Block first) {
        Block block = first;
        for (int i = 0; i < hotCases.size(); i++) {
            CaseCluster hot = hotCases.get(i);
            Destination miss = newDestination();
            double missWeight = CaseCluster.total(hotCases.subList(i + 1, hotCases.size())) + weight(clusters);
            branch(block, contains(hot, indexIn(hot)), hot.destination(), hot.probability(), miss, missWeight);
            block = miss.block();
        }
        return block;
    }

    private Node indexIn(CaseCluster cluster) {
        return cluster.low() == 0 ? value : make.binary(Op.ADD, value, -cluster.low());
    }

    private Node contains(CaseCluster cluster, Node index) {
        return cluster.low() == cluster.high()
                ? make.compare(Predicate.EQ, value, cluster.low())
                : make.compare(Predicate.ULE, index, cluster.high() - cluster.low());
    }

    /** Returns the part of the default's probability that is taken to pass through a table. */
    private double holeWeight(CaseCluster cluster) {
        return cluster.holeCount() > 0 ? defaultPerCluster / 2 : 0;
    }

    private void search(Block block, List<CaseCluster> candidates) {
        if (candidates.size() <= MAX_TESTS_IN_TURN) {
            testInTurn(block, candidates);
            return;
        }
        int middle = balancePoint(candidates);
        List<CaseCluster> lower = candidates.subList(0, middle);
        List<CaseCluster> upper = candidates.subList(middle, candidates.size());
        Destination below = newDestination();
        Destination above = newDestination();
        Node isBelow = make.compare(Predicate.SLT, value, upper.get(0).low());
        branch(block, isBelow, below, weight(lower), above, weight(upper));
        search(below.block(), lower);
        search(above.block(), upper);
    }

    private int balancePoint(List<CaseCluster> candidates) {
        double total = CaseCluster.total(candidates);
        double even = Math.max(total * EVEN_SHARE, Double.MIN_NORMAL) / candidates.size();
        double half = (total + even * candidates.size()) / 2;
        int middle = 1;
        double below = candidates.get(0).probability() + even;
        while (middle < candidates.size() - 1 && below + (candidates.get(middle).probability() + even) / 2 < half) {
            below += candidates.get(middle++).probability() + even;
        }
        return middle;
    }

    private double weight(List<CaseCluster> candidates) {
        return CaseCluster.total(candidates) + defaultPerCluster * candidates.size();
    }

    private void testInTurn(Block first, List<CaseCluster> candidates) {
        if (candidates.isEmpty()) {
            jump(first, otherwise);
        }
        List<CaseCluster> likeliestFirst = new ArrayList<>(candidates);
        likeliestFirst.sort(Comparator.comparingDouble(cluster -> -cluster.probability()));
        Block block = first;
        for (int i = 0; i < likeliestFirst.size(); i++) {
            CaseCluster cluster = likeliestFirst.get(i);
            List<CaseCluster> rest = likeliestFirst.subList(i + 1, likeliestFirst.size());
            Node index = indexIn(cluster);
            Destination hit = cluster.isTable() ? dispatch(cluster, index) : cluster.destination();
            if (rest.isEmpty() && !hasDefault) {
                jump(block, hit);
                return;
            }
            Destination miss = rest.isEmpty() ? otherwise : newDestination();
            double missWeight = CaseCluster.total(rest) + defaultPerCluster * candidates.size();
            double holes = holeWeight(cluster);
            branch(block, contains(cluster, index), hit, cluster.probability() + holes, miss, missWeight - holes);
            block = miss.block();
        }
    }

    /** Makes a block that picks among the ranges of a table, given the value's distance from the lowest key. */
    private Destination dispatch(CaseCluster table, Node index) {
        Destination entry = newDestination();
        Node wideIndex = make.resize(Op.ZEXT, Type.I64, index);
        int size = (int) (table.high() - table.low()) + 1;
        Destination[] destinations = new Destination[size];
        double[] weights = new double[size];
        Arrays.fill(destinations, otherwise);
        Arrays.fill(weights, holeWeight(table) / Math.max(1, table.holeCount()));
        Destination first = table.ranges().get(0).destination();
        boolean isBitSet = size <= Long.SIZE;
        long bits = 0;
        for (CaseCluster range : table.ranges()) {
            isBitSet &= range.destination().equals(first);
            int count = (int) (range.high() - range.low()) + 1;
            for (int i = 0; i < count; i++) {
                int slot = (int) (range.low() - table.low()) + i;
                destinations[slot] = range.destination();
                weights[slot] = range.probability() / count;
                bits |= 1L << slot;
            }
        }
        if (isBitSet) {
            Node bit = make.binary(Op.AND, make.binary(Op.LSHR, make.constant(Type.I64, bits), wideIndex), 1);
            Node isSet = make.compare(Predicate.NE, bit, 0);
            branch(entry.block(), isSet, first, table.probability(), otherwise, holeWeight(table));
        } else {
            jumpThroughTable(entry.block(), wideIndex, destinations, weights);
        }
        return entry;
    }

    private void jumpThroughTable(Block block, Node index, Destination[] destinations, double[] weights) {
        int size = destinations.length;
        long[] keys = new long[size - 1];
        Arrays.setAll(keys, key -> key);
        // The last entry is the default, which a switch lists first.
        Collections.rotate(Arrays.asList(destinations), 1);
        double[] edgeWeights = new double[size];
        Arrays.setAll(edgeWeights, edge -> weights[(edge + size - 1) % size]);
        Edge[] edges = new Edge[size];
        Arrays.setAll(edges, edge -> new Edge(destinations[edge].block(), 0));
        block.terminate(new Switch(index, keys, edges, source)).setWeights(source, edgeWeights);
        for (Destination destination : destinations) {
            destination.supplyPhis();
        }
    }

    private void branch(
            Block block, Node condition, Destination yes, double yesWeight, Destination no, double noWeight) {
        block.terminate(new If(condition, yes.block(), no.block(), 0, source)).setWeights(source, yesWeight, noWeight);
        yes.supplyPhis();
        no.supplyPhis();
    }

    private static void jump(Block block, Destination destination) {
        block.jumpTo(destination.block());
        destination.supplyPhis();
    }

    private Destination newDestination() {
        latest = graph.newBlockAfter(latest);
        return new Destination(latest, List.of());
    }
}
