package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tail duplication on the graph: copies small merge blocks into the hot predecessors that would have to jump to them.
 *
 * <p>Only one edge can fall into a block, and layout picks the heaviest. A copy saves the jump of any other edge, but
 * it cannot fall into the successor that the original falls into. So it gains as often as the original leaves by a
 * taken jump anyway, or by a return. That takes measurements to know; without them, only returns are copied.
 *
 * <p>No header or preheader is copied, so each loop keeps its one entry. The copy of a latch is one more back edge,
 * which is why this phase comes after those on loops. Both copies of a branch have its probabilities.
 *
 * <p>It comes before register allocation, so each copy folds its own constants and gets its own registers. The code
 * generator's {@code TailDuplication} copies longer stretches, once it knows their bytes.
 *
 * <pre>{@code
 * if (c) x = a; else x = b;   →  if (c) return a + 1;
 * return x + 1;                  else return b + 1;
 * }</pre>
 */
public final class DuplicateTails implements Phase {
    /** The most instructions in a block that is copied. A copy saves one jump at best, so it must stay small. */
    private static final int MAX_MEASURED_SIZE = 12;

    /** The same without measurements, where the copy may never run and so should be little larger than the jump. */
    private static final int MAX_GUESSED_SIZE = 2;

    /** The jumps saved must be this share of the runs of the loop's header, or of the calls of the function. */
    private static final double MIN_SAVED_SHARE = 0.04;
    /** They must also be this many in the profile, if the count of calls is known. */
    private static final double MIN_SAVED_COUNT = 100;

    /** A function may grow by this many instructions, and by a share of its nodes: more would crowd the cache. */
    private static final int BASE_GROWTH = 64;

    private static final double GROWTH_SHARE = 0.1;

    @Override
    public String name() {
        return "duplicate-tails";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED, Milestone.VALUES_NUMBERED, Milestone.LOADS_ELIMINATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        List<Candidate> candidates = candidates(graph);
        if (candidates.isEmpty()) {
            return;
        }
        DeadCode.removeUnusedNodes(graph);
        candidates.sort(Comparator.comparingDouble(Candidate::saved).reversed());
        Budget work = Budget.forCopyingIn(graph);
        double growth = BASE_GROWTH + GROWTH_SHARE * graph.nodeCount();
        List<Block> twins = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Block merge = candidate.edge.to();
            Tail tail = Tail.of(merge, Math.min(candidate.maxSize, (int) growth), context.costs(), work);
            if (tail != null && tail.copyFor(candidate.edge, candidate.invariants, work)) {
                growth -= tail.size() + 1;
                twins.add(merge);
                twins.add(candidate.edge.to());
            }
        }
        for (Block block : twins) {
            if (!block.isDeleted()
                    && block.predecessorCount() == 1
                    && block.predecessor(0).from().terminator() instanceof Jump) {
                block.predecessor(0).from().absorbSuccessor();
            }
        }
        Tail.foldConstants(graph);
        DeadCode.removeUnusedNodes(graph);
    }

    /** A jump, and how many taken jumps a copy of its target would save for each call of the function. */
    private record Candidate(
            Edge edge, double saved, int maxSize, @Nullable LoopInvariants invariants) {}

    /** Blocks next to each other would spoil each other's forecast, so a merge's successors are left alone. */
    private static List<Candidate> candidates(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        boolean measured = graph.containsBranch(Branch.Source.MEASURED);
        Edge[] heaviest = heaviestEdges(graph, flow);
        boolean[] chosen = new boolean[graph.blockLimit()];
        List<Candidate> candidates = new ArrayList<>();
        for (Block block : flow.order()) {
            if (block.predecessorCount() < 2
                    || !(measured || block.terminator() instanceof Return)
                    || !keepsLoopForm(block, flow)) {
                continue;
            }
            double gain = takenShare(block, flow, heaviest);
            double least = leastSaving(block, flow);
            Loop loop = flow.loops().innermost(block);
            LoopInvariants invariants = loop == null ? null : new LoopInvariants(loop, flow);
            for (int i = 0; i < block.predecessorCount(); i++) {
                Edge edge = block.predecessor(i);
                double saved = gain * flow.frequencies().of(edge);
                if (edge != heaviest[block.index()]
                        && edge.from().terminator() instanceof Jump
                        && !chosen[edge.from().index()]
                        && saved > least) {
                    chosen[block.index()] = true;
                    candidates.add(
                            new Candidate(edge, saved, measured ? MAX_MEASURED_SIZE : MAX_GUESSED_SIZE, invariants));
                }
            }
        }
        return candidates;
    }

    /** Returns, by block index, the edge that is likely to fall into the block. A jump has no other way to go. */
    private static Edge[] heaviestEdges(Graph graph, ControlFlow flow) {
        Frequencies frequencies = flow.frequencies();
        Edge[] heaviest = new Edge[graph.blockLimit()];
        for (Block block : flow.order()) {
            for (int i = 0; i < block.successorCount(); i++) {
                Edge edge = block.successor(i);
                Edge best = heaviest[edge.to().index()];
                if (!flow.isBackEdge(edge) && (best == null || frequencies.of(edge) > frequencies.of(best))) {
                    heaviest[edge.to().index()] = edge;
                }
            }
        }
        return heaviest;
    }

    private static boolean keepsLoopForm(Block block, ControlFlow flow) {
        Loop loop = flow.loops().innermost(block);
        boolean keeps = loop == null || (loop.isReducible() && loop.header() != block);
        for (int i = 0; keeps && i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            keeps = flow.isBackEdge(edge) || !flow.loops().isHeader(edge.to());
        }
        return keeps;
    }

    /** Returns the share of a block's runs that do not fall into a successor. Switches are the code generator's. */
    private static double takenShare(Block block, ControlFlow flow, Edge[] heaviest) {
        if (block.terminator() instanceof Switch) {
            return 0;
        }
        double falling = 0;
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            // An empty latch vanishes at layout, which leaves the back edge.
            if (edge == heaviest[edge.to().index()] && !flow.isBackEdge(Arms.end(edge))) {
                falling = Math.max(falling, edge.probability());
            }
        }
        return 1 - falling;
    }

    private static double leastSaving(Block block, ControlFlow flow) {
        Loop loop = flow.loops().innermost(block);
        double share = MIN_SAVED_SHARE * (loop == null ? 1 : flow.frequencies().of(loop.header()));
        long calls = block.graph().entryCount();
        return calls < 0 ? share : Math.max(share, MIN_SAVED_COUNT / calls);
    }
}
