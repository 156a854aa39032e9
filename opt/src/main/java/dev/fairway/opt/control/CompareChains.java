package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Switch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Switch formation (if-to-switch conversion). A chain is a row of tests of one integer for equality with different
 * constants, with nothing between them. Its longest tail for which {@link SpeculationCost} prefers a switch becomes
 * one, so a first test that takes most of the flow stays in front.
 *
 * <pre>{@code
 * if (x == 1) A; else if (x == 5) B; else …   →  switch (x) { case 1: A; case 5: B; … }
 * }</pre>
 */
final class CompareChains {
    /** {@link SwitchRules#smallSwitch} would turn fewer back into comparisons. */
    private static final int MIN_TESTS = 4;
    /** Keys are dense if they fit one word of bits, or a table with at most so many entries for each. */
    private static final int MAX_ENTRIES_PER_KEY = 8;

    private record Link(If branch, Node value, long key, Edge hit) {
        static @Nullable Link at(Block block) {
            if (block.terminator() instanceof If branch
                    && branch.condition() instanceof Compare compare
                    && compare.predicate().isEquality()
                    && compare.right() instanceof Constant key
                    && key.type().isInteger()) {
                Edge hit = compare.predicate() == Predicate.EQ ? branch.trueEdge() : branch.falseEdge();
                return new Link(branch, compare.left(), key.value(), hit);
            }
            return null;
        }

        Edge miss() {
            return branch.otherEdge(hit);
        }

        @Nullable
        Link next() {
            Block block = Arms.ownBlock(miss());
            Link next = block != null && block.isEmpty() ? at(block) : null;
            return next != null && next.value == value ? next : null;
        }
    }

    private CompareChains() {}

    /** Tells whether anything changed. The blocks of the later tests are left unreachable. */
    static boolean apply(Graph graph, ControlFlow flow) {
        boolean[] seen = new boolean[graph.blockLimit()];
        boolean changed = false;
        for (Block block : flow.order()) {
            Link first = seen[block.index()] ? null : Link.at(block);
            if (first != null && first.next() != null) {
                List<Link> chain = new ArrayList<>();
                for (Link link = first; link != null; link = link.next()) {
                    seen[link.branch.block().index()] = true;
                    chain.add(link);
                }
                List<Link> tail = chain.subList(startOfSwitch(chain), chain.size());
                changed |= !tail.isEmpty() && replace(tail);
            }
        }
        return changed;
    }

    /** Returns the position of the first test that should be a case; the chain's length if none should. */
    private static int startOfSwitch(List<Link> chain) {
        int start = chain.size();
        double testsPassed = 0;
        long lowest = Long.MAX_VALUE;
        long highest = Long.MIN_VALUE;
        for (int i = chain.size() - 1; i >= 0; i--) {
            Link link = chain.get(i);
            int count = chain.size() - i;
            // Estimates would make each test far rarer than the one before. All outcomes are taken to be alike.
            double goesOn = SpeculationCost.isGuessed(link.branch)
                    ? count / (count + 1.0)
                    : link.miss().probability();
            testsPassed = 1 + goesOn * testsPassed;
            lowest = Math.min(lowest, link.key);
            highest = Math.max(highest, link.key);
            long denseSpan = Math.max(Long.SIZE, (long) MAX_ENTRIES_PER_KEY * count);
            boolean dense = Long.compareUnsigned(highest - lowest, denseSpan) < 0;
            if (count >= MIN_TESTS && SpeculationCost.switchPays(testsPassed, count, dense)) {
                start = i;
            }
        }
        return start;
    }

    private static boolean replace(List<Link> chain) {
        long[] keys = new long[chain.size()];
        Arrays.setAll(keys, i -> chain.get(i).key);
        Arrays.sort(keys);
        for (int i = 1; i < keys.length; i++) {
            if (keys[i] == keys[i - 1]) {
                return false;
            }
        }
        Edge[] edges = new Edge[keys.length + 1];
        Node[][] phiInputs = new Node[edges.length][];
        Branch.Source source = Branch.Source.MEASURED;
        double reach = 1;
        double misses = 0;
        for (Link link : chain) {
            int position = Arrays.binarySearch(keys, link.key) + 1;
            edges[position] = new Edge(link.hit.to(), reach * link.hit.probability());
            phiInputs[position] = link.hit.phiInputs();
            source = link.branch.source().compareTo(source) < 0 ? link.branch.source() : source;
            misses += reach * link.branch.mispredictionRate();
            reach *= link.miss().probability();
        }
        Edge otherwise = chain.get(chain.size() - 1).miss();
        edges[0] = new Edge(otherwise.to(), reach);
        phiInputs[0] = otherwise.phiInputs();

        Link first = chain.get(0);
        first.branch
                .block()
                .terminate(new Switch(first.value, keys, edges, source))
                .setMispredictionRate(Math.min(misses, 1));
        for (int i = 0; i < edges.length; i++) {
            for (int phi = 0; phi < phiInputs[i].length; phi++) {
                edges[i].to().phi(phi).addInput(phiInputs[i][phi]);
            }
        }
        return true;
    }
}
