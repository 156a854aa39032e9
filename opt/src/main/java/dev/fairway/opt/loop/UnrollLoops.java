package dev.fairway.opt.loop;

import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Figures;
import org.jspecify.annotations.Nullable;
import dev.fairway.opt.decision.Topic;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.opt.control.Budget;
import dev.fairway.opt.control.Promises;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Puts two to eight copies of a small innermost loop in a row, where a profile or a hint says that it runs long. Only
 * every last copy then takes a jump. An estimate is never reason enough.
 *
 * <p>In general each copy keeps its exits and their probabilities, so the copies together run as often as the original
 * did. A long counted loop instead gets a second loop in front, whose copies have no tests. That one runs while the
 * counter has room for all of them, and leaves at least one iteration to the original.
 */
public final class UnrollLoops implements Phase {
    private static final int MAX_COPIES = 8;

    /** The most instructions that all copies of one loop may have. */
    private static final int MAX_SIZE = 160;

    private static final double MIN_TRIPS = 4;

    /** With fewer rounds than this, too many iterations would be left to the original. */
    private static final double MIN_ROUNDS_WITHOUT_TESTS = 6;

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
        List<Loop> candidates = Growth.simpleLoopsHottestFirst(flow);
        Decisions decisions = context.decisions();
        if (decisions.areWanted()) {
            // What is decided about a candidate takes the place of this.
            for (Loop loop : flow.loops().all()) {
                boolean isSimple = LoopBody.isSimple(loop, flow.loops());
                decline(loop, isSimple ? "it is cold" : "it holds a loop or a switch, or has several ways in or back", decisions);
            }
        }
        candidates.removeIf(loop -> !isKnownToRunLong(loop, flow, decisions));
        if (candidates.isEmpty()) {
            return;
        }
        double[] trips = new double[candidates.size()];
        Arrays.setAll(trips, i -> LoopForm.trips(LoopForm.entryOf(candidates.get(i), flow), flow.frequencies()));
        Dominators dominators = flow.dominators();
        Budget budget = Budget.forCopyingIn(graph);
        Growth growth = new Growth(graph);
        for (int i = 0; i < trips.length; i++) {
            LoopForm.splitExitsToHeaders(candidates.get(i), flow.loops());
            LoopBody body = LoopBody.of(candidates.get(i), flow.loops(), MAX_SIZE / 2, budget);
            if (body == null) {
                decline(candidates.get(i), "its body is too large, or cannot be copied", decisions);
                continue;
            }
            int copies = Integer.highestOneBit((int) Math.min(Math.min(MAX_COPIES, MAX_SIZE / body.size()), trips[i]));
            if (!growth.allows(copies * body.size())) {
                decline(candidates.get(i), "hotter loops have used up the function's budget", decisions);
                continue;
            }
            if (decisions.areWanted()) {
                String reason = "it is known to run " + Figures.number(trips[i]) + " rounds on average, and has only "
                        + body.size() + " instructions";
                decisions.note(Topic.UNROLLING, body.header(), true, "unroll the loop " + copies + " times", reason);
            }
            Counter counter = Counter.of(body, dominators);
            if (counter != null && counter.approachesBound() && trips[i] >= MIN_ROUNDS_WITHOUT_TESTS * copies) {
                unrollWithoutTests(body, counter, copies, trips[i]);
            } else {
                body.insertIterations(body.back(), copies - 1, budget);
            }
        }
        LoopForm.tidy(graph, context);
    }

    private static void decline(Loop loop, String reason, Decisions decisions) {
        decisions.note(Topic.UNROLLING, loop.header(), false, "unroll the loop", reason);
    }

    private static boolean isKnownToRunLong(Loop loop, ControlFlow flow, Decisions decisions) {
        String doubt = doubtThatItRunsLong(loop, flow);
        if (doubt != null) {
            decline(loop, doubt, decisions);
        }
        return doubt == null;
    }

    private static @Nullable String doubtThatItRunsLong(Loop loop, ControlFlow flow) {
        boolean leaves = false;
        for (Block block : loop.blocks()) {
            for (int i = 0; i < block.successorCount(); i++) {
                if (!flow.loops().contains(loop, block.successor(i).to())) {
                    leaves = true;
                    if (((Branch) block.terminator()).source() == Branch.Source.ESTIMATED) {
                        return "neither a profile nor a hint says how long it runs";
                    }
                }
            }
        }
        if (!leaves) {
            return "it has no exit";
        }
        if (!(LoopForm.trips(LoopForm.entryOf(loop, flow), flow.frequencies()) >= MIN_TRIPS)) {
            return "it runs too few rounds on average";
        }
        return loop.header().graph().entryCount() < 0 || Growth.isMeasuredHot(loop.header(), flow.frequencies())
                ? null
                : "it is not hot in the profile";
    }

    private static void unrollWithoutTests(LoopBody body, Counter counter, int copies, double trips) {
        Block header = body.header();
        Graph graph = header.graph();
        Folder make = Folder.verbatim(graph);
        If test = (If) counter.exit().from().terminator();
        Block before = body.entry().from();
        Node[] initial = body.entry().phiInputs();
        int counterIndex = 0;
        while (header.phi(counterIndex) != counter.phi()) {
            counterIndex++;
        }
        new Promises(graph).drop(counter.bound(), graph.bool(true));

        Block preheader = graph.newBlockAfter(before);
        Block round = graph.newBlockAfter(preheader);
        Edge edge = round.jumpTo(header, newPhis(round, initial));
        preheader.jumpTo(round, initial);
        for (int i = 0; i < copies; i++) {
            edge = body.insertIterationPassing(edge, counter.exit());
        }
        Node[] reached = edge.phiInputs();
        Block latch = edge.split();
        Block rest = graph.newBlockAfter(latch);
        rest.jumpTo(header, newPhis(rest, initial));

        double remaining = (copies + 1) / 2.0;
        double rounds = (trips - remaining) / copies / HAS_ROOM;
        Node again = counter.stillHasRoom(reached[counterIndex], copies, make);
        latch.terminate(new If(again, round, rest, 1 - 1 / rounds, test.source()));
        addInputs(round, reached);
        addInputs(rest, reached);
        Node hasRoom = counter.hasRoom(initial[counterIndex], copies, make);
        before.terminate(new If(hasRoom, preheader, rest, HAS_ROOM, test.source()));
        addInputs(rest, initial);
        counter.exit().setProbability(1 / remaining);
        test.otherEdge(counter.exit()).setProbability(1 - 1 / remaining);
    }

    private static Node[] newPhis(Block block, Node[] models) {
        Node[] phis = new Node[models.length];
        Arrays.setAll(phis, i -> block.newPhi(models[i].type()));
        return phis;
    }

    private static void addInputs(Block block, Node[] values) {
        for (int i = 0; i < values.length; i++) {
            block.phi(i).addInput(values[i]);
        }
    }
}
