package dev.fairway.opt.profile;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.counts.Site;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.probability.Contradictions;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts one function's counts onto its input graph. A branch that never ran keeps its hint or its estimate. */
final class MeasuredFunction {
    /** A branch that was declared unpredictable is not, if it misses less than this. */
    private static final double PREDICTABLE = 0.05;

    private static final double MAX_SAMPLED_SHARE = 0.99;

    private final FunctionDefinition function;
    private final FunctionCounts counts;
    private final Sites sites;
    private final Consumer<String> remarks;

    /** For the sites that may speculate on their values. */
    private Map<Node, Block> exits = Map.of();

    MeasuredFunction(FunctionDefinition function, FunctionCounts counts, Sites sites, Consumer<String> remarks) {
        this.function = function;
        this.counts = counts;
        this.remarks = remarks;
        this.sites = sites;
    }

    FunctionDefinition function() {
        return function;
    }

    Sites sites() {
        return sites;
    }

    /** Tells whether every counted branch and call is there, and of its kind. Only a damaged profile fails this. */
    static boolean fits(FunctionCounts counts, Sites sites) {
        for (Map.Entry<Integer, Site> each : counts.sites().entrySet()) {
            if (!(each.getValue() instanceof Site.Values
                    || (each.getKey() < sites.count() && fits(each.getValue(), sites.get(each.getKey()))))) {
                return false;
            }
        }
        return true;
    }

    private static boolean fits(Site site, @Nullable Node node) {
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
            if (sites.get(number) instanceof Branch branch && !(site instanceof Site.Values)) {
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
            ((If) branch).setPeriod(periodOf(twoWay));
        }
        return Arrays.stream(weights).sum() > 0 ? weights : null;
    }

    /** The share comes from samples, so it is one only if the counts bear that out. */
    private static If.@Nullable Period periodOf(Site.TwoWay site) {
        if (site.period() == 0 || site.rarer() == 0) {
            return null;
        }
        boolean isExact = site.total() == site.period() * site.rarer();
        return new If.Period(
                site.period(), Math.min(isExact ? 1 : MAX_SAMPLED_SHARE, (double) site.periods() / site.rarer()));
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

    /** Leaves out what never ran, once the probabilities have been set; see {@link UncommonPaths#cut}. */
    void cut(UncommonPaths paths, Sites originals, FunctionCounts totals) {
        exits = paths.cut(originals, totals);
    }

    /** Uses the calling contexts and the values, once the probabilities have been set. */
    void specialize(ContextInlining.Callees callees, HotCounts hot, Unit unit, Decisions decisions) {
        if (!counts.contexts().isEmpty()) {
            new ContextInlining(function, callees, unit, hot, decisions).apply(sites, counts);
        }
        specializeOperands(hot.ofCall(), unit);
        Map<Parameter, Site.Values> arguments = new LinkedHashMap<>();
        counts.sites().forEach((number, site) -> {
            if (site instanceof Site.Values values
                    && sites.get(number) instanceof Parameter parameter
                    && counts.heat() >= hot.ofLoop()) {
                arguments.put(parameter, values);
            }
        });
        ArgumentSpecialization.apply(function.graph(), arguments, remarks);
    }

    void specializeOperands(long hotCount, Unit unit) {
        // From the last to the first, so that splitting a block moves each node only once.
        for (int number = sites.count() - 1; number >= 0; number--) {
            if (sites.get(number) instanceof FixedNode node && !(node instanceof Branch) && !node.isDeleted()) {
                Site site = counts.sites().get(number);
                if (node instanceof Call call && site instanceof Site.Targets targets) {
                    OperandSpecialization.ofCall(call, targets, hotCount, unit, exits.get(call));
                } else if (node.is(Op.PROFILE) && site instanceof Site.Values values) {
                    OperandSpecialization.ofMark(node, values, hotCount, exits.get(node));
                } else if (!(node instanceof Call) && site instanceof Site.Values values) {
                    OperandSpecialization.ofOperand(node, values, hotCount);
                }
            }
        }
        if (DeadCode.removeUnreachableBlocks(function.graph())) {
            DeadCode.removeUnusedNodes(function.graph());
        }
    }
}
