package dev.fairway.opt.probability;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Cleanup;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.Arrays;
import java.util.Set;

/**
 * Static branch prediction (LLVM's {@code BranchProbabilityInfo}): guesses the probabilities of the branches that have
 * neither a hint nor a measurement. Strong evidence goes first: an edge that can only end in failure, or that leaves a
 * loop, is rare. Where that does not tell the two edges of an {@link If} apart, the weak evidence of {@link
 * BranchHeuristics} does.
 *
 * <p>An estimate depends on the shape of the graph alone, never on an earlier estimate, so it can be made afresh
 * whenever the shape has improved.
 *
 * <pre>{@code
 * if (p == null) abort();   →  if (p == null) abort();   // estimated at 1 in 2,000
 * }</pre>
 */
public final class EstimateProbabilities implements Phase {
    /** The weight, against 1, of an edge that leads only to {@code unreachable}: a correct program never takes it. */
    private static final double TO_UNREACHABLE = 1e-6;

    /** For an edge that leads only to a trap or a call that does not return. It is taken once at most. */
    private static final double TO_FAILURE = 1.0 / 2000;

    /** For an edge that leads only to a cold call, which is rare but may recur. */
    private static final double TO_COLD_CALL = 1.0 / 200;

    /** How often a loop is taken to pass each of its exits before it leaves: enough to outweigh what is around it. */
    private static final double TRIPS = 16;

    /** A loop around a switch is taken to run each case this often, so that no case seems colder than the entry. */
    private static final double TRIPS_PER_CASE = 4;

    /** An edge that leaves more loops than this at once gets no rarer. */
    private static final int MAX_LOOPS_LEFT = 3;

    @Override
    public String name() {
        return "estimate-probabilities";
    }

    @Override
    public Set<Milestone> establishes() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (graph.containsBranch() && !graph.isDone(Cleanup.PROBABILITIES_ESTIMATED)) {
            estimate(graph);
            graph.markDone(Cleanup.PROBABILITIES_ESTIMATED);
        }
    }

    private static void estimate(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        double[] prospects = prospects(graph, flow);
        double[] trips = trips(flow);
        for (Block block : flow.order()) {
            if (block.terminator() instanceof Branch branch && branch.source() == Branch.Source.ESTIMATED) {
                double[] weights = new double[branch.edgeCount()];
                for (int i = 0; i < weights.length; i++) {
                    Edge edge = branch.edge(i);
                    weights[i] = prospects[edge.to().index()] / tripsEndedBy(edge, flow.loops(), trips);
                }
                if (branch instanceof If twoWay && weights[0] == weights[1]) {
                    weights[0] *= BranchHeuristics.odds(twoWay);
                }
                branch.setWeights(Branch.Source.ESTIMATED, weights);
            }
        }
    }

    /** Returns, by block index, the weight of the best fate that awaits control in a block. A cycle is a good fate. */
    private static double[] prospects(Graph graph, ControlFlow flow) {
        double[] prospects = new double[graph.blockLimit()];
        Arrays.fill(prospects, 1);
        for (int position = flow.order().size() - 1; position >= 0; position--) {
            Block block = flow.order().get(position);
            double best = block.successorCount() > 0 ? 0 : prospectOfExit(block);
            for (int i = 0; i < block.successorCount(); i++) {
                best = Math.max(best, prospects[block.successor(i).to().index()]);
            }
            prospects[block.index()] = Math.min(best, prospectOfCalls(block));
        }
        return prospects;
    }

    private static double prospectOfExit(Block block) {
        if (block.terminator() instanceof Return || block.terminator() instanceof TailCall) {
            return 1;
        }
        return block.terminator() instanceof Unreachable && block.isEmpty() ? TO_UNREACHABLE : TO_FAILURE;
    }

    private static double prospectOfCalls(Block block) {
        double prospect = 1;
        for (FixedNode node = block.next(); node != null; node = node.next()) {
            if (node.isInvocation() && ((Invocation) node).has(Trait.NO_RETURN)) {
                return TO_FAILURE;
            }
            if (node.isInvocation() && ((Invocation) node).has(Trait.COLD)) {
                prospect = TO_COLD_CALL;
            }
        }
        return prospect;
    }

    /** Returns, by loop index, how often each loop is taken to run. */
    private static double[] trips(ControlFlow flow) {
        double[] trips = new double[flow.loops().all().size()];
        Arrays.fill(trips, TRIPS);
        for (Block block : flow.order()) {
            Loop loop = flow.loops().innermost(block);
            if (loop != null) {
                trips[loop.index()] = Math.max(trips[loop.index()], TRIPS_PER_CASE * block.successorCount());
            }
        }
        return trips;
    }

    private static double tripsEndedBy(Edge edge, Loops loops, double[] trips) {
        double product = 1;
        Loop loop = loops.innermost(edge.from());
        for (int left = 0; left < MAX_LOOPS_LEFT && loop != null && !loops.contains(loop, edge.to()); left++) {
            product *= trips[loop.index()];
            loop = loop.parent();
        }
        return product;
    }
}
