package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.RangeTest;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns branches that together ask whether a byte lies in some set, as the tests for a class of characters do, into one
 * branch on an entry of a table.
 *
 * <pre>{@code
 * if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_')   →  if (table[c])
 * }</pre>
 */
final class RangeChains {
    private static final int MIN_TESTS = 3;
    private static final int MAX_TESTS = 12;
    private static final int VALUES = 1 << Byte.SIZE;

    private final Node value;

    /** The branches, each after those that lead to it, with the share of the first one's runs that reaches each. */
    private final Map<If, Double> tests = new LinkedHashMap<>();

    private RangeChains(If first, Node value) {
        this.value = value;
        tests.put(first, 1.0);
    }

    /** Tells whether anything changed. The blocks of the later tests are left unreachable. */
    static boolean apply(Graph graph, ControlFlow flow, PhaseContext context) {
        boolean[] isReplaced = new boolean[graph.blockLimit()];
        boolean changed = false;
        for (Block block : flow.order()) {
            RangeTest test = !isReplaced[block.index()] && block.terminator() instanceof If branch
                    ? RangeTest.of(branch.condition(), true)
                    : null;
            if (test != null && test.value().type() == Type.I8) {
                RangeChains chain = new RangeChains((If) block.terminator(), test.value());
                if (chain.grow() && chain.replace(context)) {
                    chain.tests.keySet().forEach(each -> isReplaced[each.block().index()] = true);
                    changed = true;
                }
            }
        }
        return changed;
    }

    /** Takes in tests until all their ways out lead to just two places, for as long as that can be had. */
    private boolean grow() {
        int best = 0;
        for (If next = nextTest(); next != null && tests.size() < MAX_TESTS; next = nextTest()) {
            double reach = 0;
            for (int i = 0; i < next.block().predecessorCount(); i++) {
                reach += reach(next.block().predecessor(i));
            }
            tests.put(next, reach);
            best = distinctExits().size() == 2 ? tests.size() : best;
        }
        List.copyOf(tests.keySet()).subList(best, tests.size()).forEach(tests::remove);
        return best >= MIN_TESTS;
    }

    private @Nullable If nextTest() {
        for (Edge exit : exits()) {
            Block block = exit.to();
            RangeTest test = block.phiCount() == 0 && block.next() instanceof If branch
                    ? RangeTest.of(branch.condition(), true)
                    : null;
            boolean fits = test != null && test.value() == value && block.predecessorCount() <= MAX_TESTS;
            for (int i = 0; fits && i < block.predecessorCount(); i++) {
                fits = tests.containsKey(block.predecessor(i).from().terminator());
            }
            if (fits) {
                return (If) block.terminator();
            }
        }
        return null;
    }

    private double reach(Edge edge) {
        return requireNonNull(tests.get(edge.from().terminator())) * edge.probability();
    }

    private boolean isInner(Edge edge) {
        return edge.to().terminator() != first() && tests.containsKey(edge.to().terminator());
    }

    private If first() {
        return tests.keySet().iterator().next();
    }

    private List<Edge> exits() {
        List<Edge> exits = new ArrayList<>();
        tests.keySet().forEach(test -> Collections.addAll(exits, test.trueEdge(), test.falseEdge()));
        exits.removeIf(this::isInner);
        return exits;
    }

    private List<Edge> distinctExits() {
        List<Edge> distinct = new ArrayList<>();
        for (Edge exit : exits()) {
            if (distinct.stream().noneMatch(other -> Arms.areAlike(exit, other))) {
                distinct.add(exit);
            }
        }
        return distinct;
    }

    private boolean replace(PhaseContext context) {
        Edge inside = distinctExits().get(0);
        Edge outside = distinctExits().get(1);
        double probability = Math.min(
                1,
                exits().stream()
                        .filter(exit -> Arms.areAlike(exit, inside))
                        .mapToDouble(this::reach)
                        .sum());
        if (!new SpeculationCost(context.costs()).tablePays(tests, probability)) {
            return false;
        }
        If first = first();
        Block block = first.block();
        Graph graph = block.graph();
        context.decisions()
                .note(
                        Topic.SWITCHES,
                        block,
                        true,
                        "look a byte up in a set",
                        "one test then stands for " + tests.size());
        Node[] members = new Node[VALUES];
        Arrays.setAll(members, key -> graph.constant(Type.I8, Arms.areAlike(exitFor((byte) key), inside) ? 1 : 0));
        Node isMember =
                Folder.verbatim(graph).compare(Predicate.NE, new LookupTable(block, value, context).of(members), 0);
        Node[] insideValues = inside.phiInputs();
        Node[] outsideValues = outside.phiInputs();
        If merged = new If(isMember, inside.to(), outside.to(), probability, first.source());
        merged.setMispredictionRate(
                Mispredictions.areKnown(first) ? Mispredictions.ofMerged(tests, probability) : Double.NaN);
        block.terminate(merged);
        inside.to().addPhiInputs(insideValues);
        outside.to().addPhiInputs(outsideValues);
        return true;
    }

    private Edge exitFor(long key) {
        for (If test = first(); ; ) {
            Edge edge =
                    requireNonNull(RangeTest.of(test.condition(), true)).range().contains(key)
                            ? test.trueEdge()
                            : test.falseEdge();
            if (!isInner(edge)) {
                return edge;
            }
            test = (If) edge.to().terminator();
        }
    }
}
