package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.CountedExit;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Graph;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.List;
import java.util.Set;

/**
 * Full loop unrolling: replaces a counted loop with a small, constant number of trips by that many copies of its body.
 * The counter becomes a constant in each, so addresses fold, and small arrays can become values. The loop around it may
 * then follow.
 *
 * <pre>{@code
 * for (i = 0; i < 3; i++) s += a[i];   →  s += a[0]; s += a[1]; s += a[2];
 * }</pre>
 */
public final class UnrollFully implements Phase {
    /** Beyond this, the loop's entry and exit are a small part of its time, and partial unrolling does as well. */
    private static final int MAX_TRIPS = 16;

    private static final int MAX_NESTING = 3;

    /** The most instructions that all copies of one loop may have. It is small, since the loop may hardly run. */
    private static final int MAX_SIZE = 128;

    /** The same for a loop that a profile shows to be hot, where the room is sure to be used. */
    private static final int MAX_SIZE_IF_HOT = 512;

    @Override
    public String name() {
        return "unroll-fully";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        Budget budget = Budget.forCopyingIn(graph);
        UnrollBudget growth = new UnrollBudget(graph);
        for (int level = 0; level < MAX_NESTING && unrollInnermost(graph, budget, growth, context); level++) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    private static boolean unrollInnermost(Graph graph, Budget budget, UnrollBudget growth, PhaseContext context) {
        ControlFlow flow = LoopForm.establish(graph);
        List<Loop> candidates = UnrollBudget.simpleLoopsHottestFirst(flow);
        if (candidates.isEmpty()) {
            return false;
        }
        Frequencies frequencies = flow.frequencies();

        Decisions decisions = context.decisions();
        boolean changed = false;
        for (Loop loop : candidates) {
            CountedExit exit = LoopBody.countedExit(loop, flow);
            int trips = exit == null ? 0 : exit.constantTrips(exit.counter().start(), MAX_TRIPS, Folder.folding(graph));
            if (exit == null || trips == 0) {
                continue;
            }
            boolean isHot = UnrollBudget.isMeasuredHot(loop.header(), frequencies, context.hotCounts());
            int maxSize = (isHot ? MAX_SIZE_IF_HOT : MAX_SIZE) / trips;
            LoopBody body = LoopBody.of(loop, flow, maxSize, context.costs(), budget);
            if (body != null && growth.allows((trips - 1) * body.size())) {
                if (decisions.areWanted()) {
                    String reason = "it always runs " + trips + " rounds, of " + body.size() + " instructions";
                    decisions.note(Topic.UNROLLING, loop.header(), true, "unroll the loop fully", reason);
                }
                body.straighten(body.entry(), exit.edge(), trips);
                changed = true;
            }
        }
        return changed;
    }
}
