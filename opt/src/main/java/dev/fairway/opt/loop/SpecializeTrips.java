package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.CountedExit;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.decision.Figures;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.Set;

/**
 * Loop versioning on a profiled trip count: where a hot, counted loop nearly always runs the same few rounds, a test in
 * front leads to that many copies of its body. Other counts still go through a loop.
 *
 * <pre>{@code
 * do s += a[i]; while (++i < n);   →  if (n == 3) { s += a[0]; s += a[1]; s += a[2]; }
 *                                     else do s += a[i]; while (++i < n);
 * }</pre>
 */
public final class SpecializeTrips implements Phase {
    /** The share of the entries that must have the usual count. Below it, the test would be hard to foresee. */
    private static final double MIN_SHARE = 0.8;

    /** The share of all rounds that those entries must make. */
    private static final double MIN_SHARE_OF_ROUNDS = 0.4;

    /** The most instructions that all copies may have. */
    private static final int MAX_SIZE = 192;

    @Override
    public String name() {
        return "specialize-trips";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.containsBranch(Branch.Source.MEASURED)) {
            return;
        }
        ControlFlow flow = LoopForm.establish(graph);
        Frequencies frequencies = flow.frequencies();
        Budget budget = Budget.forCopyingIn(graph);
        UnrollBudget growth = new UnrollBudget(graph);
        boolean changed = false;
        for (Loop loop : UnrollBudget.simpleLoopsHottestFirst(flow)) {
            boolean isHot = graph.entryCount() < 0
                    || UnrollBudget.isMeasuredHot(loop.header(), frequencies, context.hotCounts());
            CountedExit exit = isHot ? LoopBody.countedExit(loop, flow) : null;
            If.Period usual =
                    exit == null || !exit.approachesBound() ? null : exit.test().period();
            if (exit == null || usual == null || usual.length() < 2 || usual.share() < MIN_SHARE) {
                continue;
            }
            double trips = LoopForm.trips(exit.counter().entry(), frequencies);
            // In an inlined copy, the period may be that of other callers.
            if (usual.share() * usual.length() < MIN_SHARE_OF_ROUNDS * trips
                    || usual.share() * usual.length() > trips + 0.5) {
                continue;
            }
            LoopForm.splitExitsToHeaders(loop, flow.loops());
            LoopBody body = LoopBody.of(loop, flow, MAX_SIZE / usual.length(), context.costs(), budget);
            if (body != null && growth.allows(usual.length() * body.size())) {
                String reason = "it does so " + Figures.percent(usual.share()) + " of the time";
                context.decisions()
                        .note(
                                Topic.UNROLLING,
                                loop.header(),
                                true,
                                "unroll the loop fully if it runs " + usual.length() + " rounds",
                                reason);
                specialize(body, exit, usual, trips, budget);
                changed = true;
            }
        }
        if (changed) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    private static void specialize(LoopBody body, CountedExit exit, If.Period usual, double trips, Budget budget) {
        Folder fold = Folder.folding(body.header().graph());
        double others = 1 - usual.share();
        double otherTrips = others > 0 ? Math.max(1, (trips - usual.share() * usual.length()) / others) : trips;
        exit.test().setPeriod(null);
        body.version(
                () -> fold.not(exit.runsExactly(usual.length(), fold)),
                others,
                Branch.Source.MEASURED,
                version -> {
                    LoopForm.setTrips(version.of(exit.edge()), otherTrips);
                    body.straighten(version.originalEntry(), exit.edge(), usual.length());
                },
                budget);
    }
}
