package dev.fairway.opt.profile;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.probability.Contradictions;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts one function's counts onto its input graph. A branch that never ran keeps its hint or its estimate. */
final class MeasuredFunction {
    /** A branch that was declared unpredictable is not, if it misses less than this. */
    private static final double PREDICTABLE = 0.05;

    private final FunctionDefinition function;
    private final FunctionCounts counts;
    private final List<? extends @Nullable FixedNode> sites;
    private final Consumer<String> remarks;

    MeasuredFunction(FunctionDefinition function, FunctionCounts counts, Consumer<String> remarks) {
        this(function, counts, Sites.of(function.graph()), remarks);
    }

    /** Takes the sites by number, for a graph that is no longer the input. One that has no counts may be null. */
    MeasuredFunction(
            FunctionDefinition function,
            FunctionCounts counts,
            List<? extends @Nullable FixedNode> sites,
            Consumer<String> remarks) {
        this.function = function;
        this.counts = counts;
        this.remarks = remarks;
        this.sites = sites;
    }

    /** Returns how often its branches, switches and indirect calls ran together. */
    double branches() {
        double sum = 0;
        for (Site site : counts.sites().values()) {
            sum += (double) site.total();
        }
        return sum;
    }

    /** Tells whether every counted site is there, and of its kind. Only a damaged profile fails this. */
    boolean fits() {
        return counts.sites().entrySet().stream()
                .allMatch(each -> each.getKey() < sites.size() && fits(each.getValue(), sites.get(each.getKey())));
    }

    private static boolean fits(Site site, @Nullable FixedNode node) {
        if (site instanceof Site.Cases cases) {
            return node instanceof Switch choice
                    && cases.byKey().keySet().stream().allMatch(key -> choice.edgeFor(key) != choice.defaultEdge());
        }
        return site instanceof Site.TwoWay ? node instanceof If : node == null || node instanceof Call;
    }

    void setProbabilities() {
        Graph graph = function.graph();
        graph.setEntryCount(counts.calls());
        if (counts.sites().isEmpty()) {
            return;
        }
        double[][] weights = new double[graph.blockLimit()][];
        counts.sites().forEach((number, site) -> {
            if (sites.get(number) instanceof Branch branch) {
                weights[branch.block().index()] = measure(branch, site);
            }
        });
        leaveEndlessLoops(graph, weights);
        for (Block block : graph.blocks()) {
            if (weights[block.index()] != null) {
                setWeights((Branch) block.terminator(), weights[block.index()]);
            }
        }
    }

    /** Returns the count of each edge; null if the branch never ran. */
    private double @Nullable [] measure(Branch branch, Site site) {
        double[] weights = edgeCounts(branch, site);
        if (site instanceof Site.TwoWay twoWay && twoWay.total() > 0) {
            double rate = twoWay.missed() / (weights[0] + weights[1]);
            if (branch.mispredictionRate() >= Branch.UNPREDICTABLE && rate < PREDICTABLE) {
                remarks.accept(Contradictions.ofUnpredictable(branch, rate));
            }
            branch.setMispredictionRate(rate);
        }
        return Arrays.stream(weights).sum() > 0 ? weights : null;
    }

    /** Takes a site that fits the branch. */
    static double[] edgeCounts(Branch branch, Site site) {
        if (site instanceof Site.TwoWay twoWay) {
            return new double[] {(double) twoWay.whenTrue(), (double) twoWay.whenFalse()};
        }
        Site.Cases cases = (Site.Cases) site;
        Switch choice = (Switch) branch;
        double[] counts = new double[branch.edgeCount()];
        Arrays.setAll(counts, i -> i == 0 ? cases.otherwise() : cases.byKey().getOrDefault(choice.key(i - 1), 0L));
        return counts;
    }

    private void setWeights(Branch branch, double[] weights) {
        boolean wasHinted = branch.source() == Branch.Source.HINTED;
        double[] hinted = new double[weights.length];
        Arrays.setAll(hinted, i -> branch.edge(i).probability());
        branch.setWeights(Branch.Source.MEASURED, weights);
        if (wasHinted) {
            Contradictions.report(hinted, branch, remarks);
        }
    }

    /**
     * A loop that was left only through {@code exit} or {@code longjmp} would seem to run for ever, and dwarf every
     * true count. So its first exit that could have been taken is counted once.
     */
    private static void leaveEndlessLoops(Graph graph, double[][] weights) {
        ControlFlow flow = ControlFlow.of(graph);
        Loops loops = flow.loops();
        boolean[] wasLeft = new boolean[loops.all().size()];
        for (boolean taken : new boolean[] {true, false}) {
            for (Block block : flow.order()) {
                double[] counted = weights[block.index()];
                for (int i = 0; counted != null && i < counted.length; i++) {
                    if ((counted[i] > 0) == taken && markLeft(block.successor(i), loops, wasLeft)) {
                        counted[i] = Math.max(counted[i], 1);
                    }
                }
            }
        }
    }

    /** Marks the loops that an edge leaves, and tells whether one of them was not marked before. */
    private static boolean markLeft(Edge edge, Loops loops, boolean[] wasLeft) {
        boolean isFirst = false;
        Loop loop = edge.to().next() instanceof Unreachable ? null : loops.innermost(edge.from());
        for (; loop != null && !loops.contains(loop, edge.to()); loop = loop.parent()) {
            isFirst |= !wasLeft[loop.index()];
            wasLeft[loop.index()] = true;
        }
        return isFirst;
    }

    /** Returns the function as cold if it never ran, and as not cold if it is hot. */
    FunctionDefinition withMeasuredTraits(long hotCount) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        traits.addAll(function.traits());
        if (counts.calls() == 0) {
            traits.add(Trait.COLD);
        } else if (counts.calls() >= hotCount && traits.remove(Trait.COLD)) {
            remarks.accept("the profile contradicts the hint that the function is cold: it was called " + counts.calls()
                    + " times");
        }
        return function.withTraits(traits);
    }

    void promoteCalls(long hotCount, Unit unit) {
        // From the last to the first, so that splitting a block moves each node only once.
        for (int number = sites.size() - 1; number >= 0; number--) {
            if (sites.get(number) instanceof Call call
                    && !call.isDeleted()
                    && counts.sites().get(number) instanceof Site.Targets targets) {
                CallPromotion.promote(call, targets, hotCount, unit);
            }
        }
    }
}
