package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps block frequencies, and through them probabilities, up to date while edges are led to copies of blocks. */
final class FrequencyUpdater {
    /** Estimates are too rough to subtract from each other in full: an edge might seem never to be taken. */
    private static final double MAX_DIVERTED_OF_ESTIMATE = 0.5;

    /**
     * All inlined copies of a branch have the same counts, which can therefore cancel by chance. So after inlining, an
     * edge that was at least this likely stays so.
     */
    private static final double MIN_PROBABILITY_LEFT = 0.05;

    private static final double ROUNDING = 1e-6;

    /** How many jumps may lie between an edge and the branch that governs it. */
    private static final int MAX_JUMPS = 4;

    private final double minProbabilityLeft;

    private double[] frequencies;

    FrequencyUpdater(Graph graph, boolean hasInlinedCounts) {
        minProbabilityLeft = hasInlinedCounts ? MIN_PROBABILITY_LEFT : 0;
        ControlFlow flow = ControlFlow.of(graph);

        Frequencies present = flow.frequencies();
        frequencies = new double[graph.blockLimit()];
        flow.order().forEach(block -> frequencies[block.index()] = present.of(block));
    }

    void add(Block block, double frequency) {
        if (block.index() >= frequencies.length) {
            frequencies = Arrays.copyOf(frequencies, block.index() * 2);
        }
        frequencies[block.index()] = frequency;
    }

    private double of(Block block) {
        return block.index() < frequencies.length ? frequencies[block.index()] : 0;
    }

    private double of(Edge edge) {
        return of(edge.from()) * edge.probability();
    }

    /**
     * Takes the flow of some edges out of the block that they enter, and returns it.
     *
     * @param exit the edge by which all of that flow left the block; null if it is like the rest
     */
    double divert(List<Edge> entering, @Nullable Edge exit) {
        Block block = entering.get(0).to();
        double diverted = 0;
        for (Edge edge : entering) {
            diverted += of(edge);
        }
        if (exit != null && diverted <= of(exit) * (1 + ROUNDING)) {
            subtract(exit, diverted);
        } else if (exit != null) {
            // The probabilities contradict each other. Those that deserve less trust give way.
            Branch.Source trust = ((Branch) block.terminator()).source();
            boolean winsTies = trust == Branch.Source.MEASURED && exit.probability() == 0;
            double claimed = diverted;
            diverted = 0;
            for (Edge edge : entering) {
                limit(edge, of(exit) * of(edge) / claimed, trust, winsTies);
                diverted += of(edge);
            }
        }
        frequencies[block.index()] = Math.max(0, of(block) - diverted);
        return diverted;
    }

    private void subtract(Edge exit, double diverted) {
        Branch branch = (Branch) exit.from().terminator();
        double most = of(exit) * (branch.source() == Branch.Source.ESTIMATED ? MAX_DIVERTED_OF_ESTIMATE : 1);
        double least = Math.min(exit.probability(), minProbabilityLeft);
        double kept = (of(exit.from()) - of(exit)) * least / (1 - least);
        double removed = Math.min(diverted, Math.min(most, of(exit) - kept));
        if (removed > 0 && removed < of(exit.from())) {
            double[] weights = new double[branch.edgeCount()];
            Arrays.setAll(weights, i -> of(branch.edge(i)) - (branch.edge(i) == exit ? removed : 0));
            branch.setWeights(branch.source(), weights);
        }
    }

    /**
     * Carries a hint back to an earlier test: if {@code a && b} is likely, then so is {@code a}. A measured zero
     * travels the same way, as it holds for every copy of a branch, while other counts are only their average.
     */
    private void limit(Edge entering, double most, Branch.Source trust, boolean winsTies) {
        Edge edge = entering;
        for (int i = 0; i < MAX_JUMPS && isPassedThrough(edge.from()); i++) {
            edge = edge.from().predecessor(0);
        }
        if (edge.from().terminator() instanceof If branch
                && (winsTies || branch.source().compareTo(trust) < 0)
                && of(edge) > most) {
            edge.setProbability(most / of(edge.from()));
            branch.otherEdge(edge).setProbability(1 - edge.probability());
            branch.setSource(trust);
            branch.setMispredictionRate(Math.min(branch.mispredictionRate(), edge.probability()));
            for (Edge passed = entering; passed != edge; passed = passed.from().predecessor(0)) {
                add(passed.from(), most);
            }
        }
    }

    private static boolean isPassedThrough(Block block) {
        return block.predecessorCount() == 1 && block.successorCount() == 1;
    }
}
