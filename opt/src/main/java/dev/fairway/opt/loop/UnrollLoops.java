package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.CountedExit;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.List;
import java.util.Set;

/**
 * Partial and runtime loop unrolling: puts two to eight copies of a small innermost loop in a row, where {@link
 * UnrollPolicy} wants that. Only every last copy then takes a jump.
 *
 * <p>In general each copy keeps its exits and their probabilities, so the copies together run as often as the original
 * did. A long counted loop instead gets a second loop in front, whose copies have no tests. That one runs while the
 * counter has room for all of them, and leaves at least one iteration to the original. If their number is a constant,
 * the original becomes straight code.
 *
 * <pre>{@code
 * do f(i); while (++i < n);   →  while (n - i > 2) { f(i); f(i + 1); i += 2; }
 *                                do f(i); while (++i < n);
 * }</pre>
 */
public final class UnrollLoops implements Phase {
    /** The guess at how often a loop that runs long on average is long enough for one round. */
    private static final double HAS_ROOM = 0.95;

    @Override
    public String name() {
        return "unroll-loops";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.HINTS_APPLIED, Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        ControlFlow flow = LoopForm.establish(graph);
        if (!flow.hasLoops()) {
            return;
        }
        Budget budget = Budget.forCopyingIn(graph);
        UnrollPolicy policy = new UnrollPolicy(graph, flow, budget, context);
        List<UnrollPolicy.Candidate> candidates = policy.candidates();
        for (UnrollPolicy.Candidate candidate : candidates) {
            UnrollPolicy.Plan plan = policy.plan(candidate);
            if (plan != null && plan.counter() != null) {
                unrollWithoutTests(plan.body(), plan.counter(), plan.copies(), candidate.trips());
            } else if (plan != null) {
                plan.body().insertIterations(plan.body().back(), plan.copies() - 1, budget);
            }
        }
        if (!candidates.isEmpty()) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    private static void unrollWithoutTests(LoopBody body, CountedExit counter, int copies, double trips) {
        Block header = body.header();
        Graph graph = header.graph();
        Folder make = Folder.verbatim(graph);
        If test = counter.test();
        Block before = body.entry().from();
        Node[] initial = body.entry().phiInputs();
        int counterIndex = 0;
        while (header.phi(counterIndex) != counter.counter().phi()) {
            counterIndex++;
        }

        Block preheader = graph.newBlockAfter(before);
        Block round = graph.newBlockAfter(preheader);
        Edge edge = round.jumpTo(header, round.newPhisLike(header));
        preheader.jumpTo(round, initial);
        for (int i = 0; i < copies; i++) {
            edge = body.insertIterationPassing(edge, counter.edge());
        }
        Node[] reached = edge.phiInputs();
        Block latch = edge.split();
        Block rest = graph.newBlockAfter(latch);
        Edge toOriginal = rest.jumpTo(header, rest.newPhisLike(header));

        Folder fold = Folder.folding(graph);
        Node afterRounds = counter.afterRounds(initial[counterIndex], copies, fold);
        int tripsLeft = afterRounds == null ? 0 : counter.constantTrips(afterRounds, copies + 1, fold);
        double remaining = (copies + 1) / 2.0;
        double rounds = (tripsLeft > 0 ? trips - tripsLeft : (trips - remaining) / HAS_ROOM) / copies;
        Node again = counter.stillHasRoom(reached[counterIndex], copies, make);
        latch.terminate(new If(again, round, rest, 1 - 1 / rounds, test.source()));
        round.addPhiInputs(reached);
        rest.addPhiInputs(reached);
        Node hasRoom = counter.hasRoom(initial[counterIndex], copies, make);
        before.terminate(new If(hasRoom, preheader, rest, HAS_ROOM, test.source()));
        rest.addPhiInputs(initial);
        LoopForm.setTrips(counter.edge(), remaining);
        if (afterRounds != null && tripsLeft > 0) {
            before.keepOnly(before.successor(0));
            graph.replace(rest.phi(counterIndex), afterRounds);
            body.straighten(toOriginal, counter.edge(), tripsLeft);
        }
    }
}
