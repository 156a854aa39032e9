package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.CountedExit;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loop rotation (loop inversion): moves a loop's test to its end, and puts a copy in front as a guard. An iteration
 * then takes one branch, and the body runs whenever the preheader does, so that what may fault can be hoisted there.
 * See {@link Rotation}.
 *
 * <p>A loop is rotated if its header is short and ends in a test that leaves the loop, unless every back edge comes
 * from such a test already. So a second run changes nothing.
 *
 * <pre>{@code
 * while (c) body;   →  if (c) do body; while (c);
 * }</pre>
 */
public final class RotateLoops implements Phase {
    private record Candidate(Loop loop, Edge entry, Edge exit, double trips, boolean isCounted) {}

    @Override
    public String name() {
        return "rotate-loops";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.HINTS_APPLIED, Milestone.PROBABILITIES_ESTIMATED);
    }

    @Override
    public Set<Milestone> establishes() {
        return Set.of(Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        ControlFlow flow = LoopForm.establish(graph);
        if (!flow.hasLoops()) {
            return;
        }
        Loops loops = flow.loops();
        List<Candidate> candidates = new ArrayList<>();
        for (Loop loop : loops.all()) {
            Edge exit = exitOf(loop.header(), loop, loops);
            if (exit != null
                    && loop.isReducible()
                    && !endsInTests(loop, flow)
                    && !CostModel.isCold(loop.header(), flow.frequencies())) {
                Edge entry = LoopForm.entryOf(loop, flow);
                boolean isCounted = ((If) exit.from().terminator()).source() == Branch.Source.MEASURED
                        && CountedExit.of(exit, new LoopInvariants(loop, flow)) != null;
                candidates.add(new Candidate(loop, entry, exit, LoopForm.trips(entry, flow.frequencies()), isCounted));
            }
        }
        // Outer loops go first, so that the blocks which the analysis does not know lie outside the loop at hand.
        Budget budget = Budget.forCopyingIn(graph);
        for (Candidate each : candidates) {
            Rotation.attempt(
                    each.entry,
                    each.exit,
                    each.trips,
                    each.isCounted,
                    block -> loops.contains(each.loop, block),
                    budget);
        }
        if (!candidates.isEmpty()) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    /** Returns the edge by which a block's two-way branch leaves a loop; null if it has none, or is a mere check. */
    private static @Nullable Edge exitOf(Block block, Loop loop, Loops loops) {
        if (block.terminator() instanceof If test) {
            for (int i = 0; i < test.edgeCount(); i++) {
                Block target = test.edge(i).to();
                if (!loops.contains(loop, target) && !test.edge(i).isFailedCheck()) {
                    return test.edge(i);
                }
            }
        }
        return null;
    }

    private static boolean endsInTests(Loop loop, ControlFlow flow) {
        Block header = loop.header();
        for (int i = 0; i < header.predecessorCount(); i++) {
            Edge edge = header.predecessor(i);
            Block latch = edge.from();
            if (doesNothing(latch, edge)) {
                latch = latch.predecessor(0).from();
            }
            if (flow.isBackEdge(edge) && exitOf(latch, loop, flow.loops()) == null) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether a block has one way in, and only passes on values that the branch before it has at hand. */
    private static boolean doesNothing(Block block, Edge onward) {
        if (!(block.next() instanceof Jump) || block.predecessorCount() != 1) {
            return false;
        }
        Node tested = block.predecessor(0).from().terminator() instanceof If test ? test.condition() : block;
        boolean computes = false;
        for (Node value : onward.phiInputs()) {
            if (value instanceof FloatingNode && value.inputCount() > 0) {
                if (tested instanceof Compare compare && (compare.left() == value || compare.right() == value)) {
                    return true;
                }
                computes = true;
            }
        }
        return !computes;
    }
}
