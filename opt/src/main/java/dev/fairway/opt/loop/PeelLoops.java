package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.opt.control.SimplifyCfg;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.memory.EliminateLoads;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.List;
import java.util.Set;

/**
 * Loop peeling: takes invariant checks and guards out of innermost loops, by putting a copy of the first iteration in
 * front. The copy's checks dominate the loop, so they decide those that ask the same again. Unlike hoisting, this keeps
 * every trap in its order with the effects and the other checks before it.
 *
 * <p>Load elimination and CFG simplification then run on the function again, and remove the loop's own checks.
 *
 * <pre>{@code
 * do { if (!p) trap; use(p, i); } while (++i < n);   →  if (!p) trap; use(p, i);
 *                                                       while (++i < n) use(p, i);
 * }</pre>
 */
public final class PeelLoops implements Phase {
    /** The most instructions in a loop that is peeled. In a larger one, a check is too little of the work. */
    private static final int MAX_SIZE = 200;

    /**
     * The same where guards are among the checks. A dynamic language has so many that most of a loop may go with them.
     */
    private static final int MAX_SIZE_WITH_GUARDS = 700;

    /** With fewer trips, the copy would do most of the work and the loop would save next to nothing. */
    private static final double MIN_TRIPS = 3;

    @Override
    public String name() {
        return "peel-loops";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.HINTS_APPLIED, Milestone.PROBABILITIES_ESTIMATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.TRAP) && !graph.contains(Op.SAVE_STATE)) {
            return;
        }
        ControlFlow flow = LoopForm.establish(graph);
        List<Loop> candidates = UnrollBudget.simpleLoopsHottestFirst(flow);
        candidates.removeIf(loop -> LoopForm.trips(LoopForm.entryOf(loop, flow), flow.frequencies()) < MIN_TRIPS
                || !hasInvariantCheck(loop, flow));
        if (candidates.isEmpty()) {
            return;
        }
        Budget budget = Budget.forCopyingIn(graph);
        UnrollBudget growth = new UnrollBudget(graph);
        for (Loop loop : candidates) {
            LoopForm.splitExitsToHeaders(loop, flow.loops());
            LoopBody body = LoopBody.of(
                    loop,
                    flow,
                    graph.contains(Op.SAVE_STATE) ? MAX_SIZE_WITH_GUARDS : MAX_SIZE,
                    context.costs(),
                    budget);
            if (body != null && growth.allows(body.size())) {
                body.insertIterations(body.entry(), 1, budget);
            }
        }
        Canonicalize.afterCopying(graph, context.unit());
        new EliminateLoads().run(graph, context);
        Canonicalize.changedNodes(graph, context.unit());
        SimplifyCfg.early().run(graph, context);
    }

    /** Looks among the blocks that every whole iteration passes. What the loop writes is left to load elimination. */
    private static boolean hasInvariantCheck(Loop loop, ControlFlow flow) {
        Edge back = loop.header().predecessor(1 - LoopForm.entryOf(loop, flow).index());
        for (Block block : loop.blocks()) {
            if (block.terminator() instanceof If test
                    && (test.trueEdge().isFailedCheck() || test.falseEdge().isFailedCheck())
                    && flow.dominators().dominates(block, back.from())
                    && (new LoopInvariants(loop, flow).containsIfMemoryStays(test.condition())
                            || testsFirstRoundOnly(test, back))) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether a check is of a phi that every later round knows, as that of a variable's type is. */
    private static boolean testsFirstRoundOnly(If test, Edge back) {
        return test.condition() instanceof Compare compare
                && compare.left() instanceof Phi phi
                && phi.block() == back.to()
                && phi.valueOn(back) instanceof Constant;
    }
}
