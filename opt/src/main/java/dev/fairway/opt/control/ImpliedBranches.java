package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.facts.DominatingFacts;
import dev.fairway.opt.facts.Facts;
import dev.fairway.opt.phase.CostModel;

/**
 * Conditional elimination (Graal's term; LLVM has correlated value propagation and constraint elimination), which also
 * does bounds check elimination: finds the branches whose outcome follows from the way that control came. A walk down
 * the dominator tree keeps the {@link Facts} that the dominating edges establish. A branch that they decide becomes a
 * jump; one that they decide for just some of the edges into its block, with the phis' values on those edges, is left
 * to {@link JumpThreading}.
 *
 * <pre>{@code
 * if (i < 10) { if (i < 20) f(); }   →  if (i < 10) f();
 * }</pre>
 */
final class ImpliedBranches {
    private final ControlFlow flow;
    private final DominatingFacts dominating;
    private final JumpThreading threading;

    private ImpliedBranches(Graph graph, CostModel costs, Budget budget, boolean hasInlinedCounts) {
        flow = ControlFlow.of(graph);
        dominating = new DominatingFacts(graph);
        threading = new JumpThreading(graph, costs, budget, hasInlinedCounts);
    }

    static boolean apply(Graph graph, CostModel costs, Budget budget, boolean hasInlinedCounts) {
        ImpliedBranches implied = new ImpliedBranches(graph, costs, budget, hasInlinedCounts);
        implied.walk();
        if (!implied.threading.hasWork()) {
            return false;
        }
        MeasuredTrips trips = new MeasuredTrips(graph);
        boolean changed = implied.threading.apply();
        if (changed) {
            DeadCode.removeUnreachableBlocks(graph);
            trips.restore();
        }
        return changed;
    }

    private void walk() {
        for (Block block : flow.dominators().treeOrder()) {
            dominating.enter(block);
            visit(block, dominating.facts());
        }
    }

    private void visit(Block block, Facts facts) {
        Edge taken = block.terminator() instanceof Branch branch ? facts.decide(branch) : null;
        if (taken != null) {
            threading.alwaysTakes(taken);
        }
        for (int i = 0; i < block.successorCount(); i++) {
            threading.examine(block.successor(i), facts);
        }
    }
}
