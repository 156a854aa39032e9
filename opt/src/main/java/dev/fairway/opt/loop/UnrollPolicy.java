package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.CountedExit;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Figures;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.PhaseContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which loops get how many copies. A profile or a hint has to say that a loop runs long. An estimate is reason
 * enough only for a tiny counted loop without branches, in which counting is a large share of the work.
 */
final class UnrollPolicy {
    /** The most copies of one loop, and the most instructions that they may have together. */
    private record Limit(int copies, int size) {}

    /** For a loop that is known to run long. In a larger body, the jump and the counting no longer matter. */
    private static final Limit KNOWN = new Limit(8, 64);

    /** For a loop with only an estimate, which may not run long at all, so little code is staked on it. */
    private static final Limit GUESSED = new Limit(4, 40);

    /** A copy that keeps its tests saves only a taken jump, and this many save most of those. */
    private static final int MAX_COPIES_WITH_TESTS = 2;

    /** A loop with fewer trips would leave before it had passed its copies twice. */
    private static final double MIN_TRIPS = 4;

    /** A shorter loop spends its time on the misprediction of its exit, which copies do not help. */
    private static final double MIN_TRIPS_WITH_TESTS = 12;

    /** With fewer rounds than this, too many iterations would be left to the original. */
    private static final double MIN_ROUNDS_WITHOUT_TESTS = 6;

    private static final String NOTHING_KNOWN = "neither a profile nor a hint says how long it runs";

    record Candidate(Loop loop, double trips, boolean isGuessed) {}

    /** The counter is null if the copies keep their tests. */
    record Plan(LoopBody body, int copies, @Nullable CountedExit counter) {}

    private final ControlFlow flow;
    private final CostModel costs;
    private final Budget budget;
    private final UnrollBudget growth;
    private final HotCounts hotCounts;
    private final Decisions decisions;

    UnrollPolicy(Graph graph, ControlFlow flow, Budget budget, PhaseContext context) {
        this.flow = flow;
        this.costs = context.costs();
        this.budget = budget;
        this.growth = new UnrollBudget(graph);
        this.hotCounts = context.hotCounts();
        this.decisions = context.decisions();
    }

    /** Lists the loops that are worth a closer look, the hottest first. The graph must not have changed yet. */
    List<Candidate> candidates() {
        if (decisions.areWanted()) {
            // What is decided about a simple loop later takes the place of this.
            for (Loop loop : flow.loops().all()) {
                boolean isSimple = LoopBody.isSimple(loop, flow.loops());
                decline(loop, isSimple ? "it is cold" : "it holds a loop or a switch, or has several ways in or back");
            }
        }
        List<Candidate> candidates = new ArrayList<>();
        for (Loop loop : UnrollBudget.simpleLoopsHottestFirst(flow)) {
            double trips = LoopForm.trips(LoopForm.entryOf(loop, flow), flow.frequencies());
            boolean isGuessed = isGuessed(loop);
            if (isGuessed && !isStraight(loop)) {
                decline(loop, NOTHING_KNOWN);
            } else if (!(trips >= MIN_TRIPS)) {
                decline(loop, "it runs only a few rounds");
            } else if (!isGuessed && wasMeasuredAndIsNotHot(loop.header())) {
                decline(loop, "it is not hot");
            } else {
                candidates.add(new Candidate(loop, trips, isGuessed));
            }
        }
        return candidates;
    }

    /** Returns null to leave the loop as it is. */
    @Nullable
    Plan plan(Candidate candidate) {
        Loop loop = candidate.loop;
        Limit limit = candidate.isGuessed ? GUESSED : KNOWN;
        LoopForm.splitExitsToHeaders(loop, flow.loops());
        CountedExit counter = LoopBody.countedExit(loop, flow);
        if (counter != null && counter.step() > 1 && hasVectorAccess(loop)) {
            decline(loop, "it does several iterations at once already");
            return null;
        }
        LoopBody body =
                candidate.isGuessed && counter == null ? null : LoopBody.of(loop, flow, limit.size / 2, costs, budget);
        if (body == null) {
            decline(loop, candidate.isGuessed ? NOTHING_KNOWN : "its body is too large, or cannot be copied");
            return null;
        }
        int copies = Integer.highestOneBit(
                (int) Math.min(Math.min(limit.copies, limit.size / body.size()), candidate.trips));

        boolean dropsTests = counter != null
                && counter.approachesBound()
                && candidate.trips >= (candidate.isGuessed ? 2 : MIN_ROUNDS_WITHOUT_TESTS) * copies;
        if (candidate.isGuessed && !dropsTests) {
            decline(loop, NOTHING_KNOWN);
            return null;
        }
        if (!dropsTests && candidate.trips < MIN_TRIPS_WITH_TESTS) {
            decline(loop, "it runs only a few rounds");
            return null;
        }
        if (!dropsTests) {
            copies = Math.min(copies, MAX_COPIES_WITH_TESTS);
        }
        if (!growth.allows(copies * body.size())) {
            decline(loop, "hotter loops have used up the function's budget");
            return null;
        }
        if (decisions.areWanted()) {
            String known = candidate.isGuessed
                    ? "it is counted and does not branch"
                    : "it is known to run " + Figures.number(candidate.trips) + " rounds on average";
            String reason = known + ", and has only " + body.size() + " instructions";
            decisions.note(Topic.UNROLLING, loop.header(), true, "unroll the loop " + copies + " times", reason);
        }
        return new Plan(body, copies, dropsTests ? counter : null);
    }

    private void decline(Loop loop, String reason) {
        decisions.note(Topic.UNROLLING, loop.header(), false, "unroll the loop", reason);
    }

    private boolean wasMeasuredAndIsNotHot(Block header) {
        return header.graph().entryCount() >= 0 && !UnrollBudget.isMeasuredHot(header, flow.frequencies(), hotCounts);
    }

    /** Tells whether there is only an estimate for some way out of a loop, or no way out. */
    private boolean isGuessed(Loop loop) {
        boolean leaves = false;
        for (Block block : loop.blocks()) {
            for (int i = 0; i < block.successorCount(); i++) {
                if (!flow.loops().contains(loop, block.successor(i).to())) {
                    leaves = true;
                    if (((Branch) block.terminator()).source() == Branch.Source.ESTIMATED) {
                        return true;
                    }
                }
            }
        }
        return !leaves;
    }

    /** Tells whether a loop has one branch, and no operation that takes long. */
    private static boolean isStraight(Loop loop) {
        int branches = 0;
        for (Block block : loop.blocks()) {
            branches += block.successorCount() - 1;
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Call || node instanceof BulkMemory || node instanceof Division) {
                    return false;
                }
            }
        }
        return branches == 1;
    }

    private static boolean hasVectorAccess(Loop loop) {
        boolean found = false;
        for (FixedNode node = loop.header().next(); node != null; node = node.next()) {
            found |= node instanceof MemoryAccess access && access.accessType().isVector();
        }
        return found;
    }
}
