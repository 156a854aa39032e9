package dev.fairway.opt.vector;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.loop.LoopBody;
import dev.fairway.opt.loop.LoopForm;
import dev.fairway.opt.loop.UnrollBudget;
import dev.fairway.opt.memory.LoopMemory;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import dev.fairway.opt.vector.VectorLoops.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The loop vectoriser. It flattens an innermost loop ({@link FlatLoop}), finds how many iterations may run at once
 * ({@link Dependences}), and counts the instructions for both forms. If vectors pay, they go in front of the loop, for
 * as many iterations as are sure to pass its checks; so a trap comes from the scalar loop, when and where it did
 * before.
 *
 * <pre>{@code
 * do a[i] += b[i]; while (++i < n);   →  if (a and b are apart) for (; n - i >= 4; i += 4) a[i..i+3] += b[i..i+3];
 *                                        if (i < n) do a[i] += b[i]; while (++i < n);
 * }</pre>
 */
public final class VectorizeLoops implements Phase {
    /** What is estimated to run fewer rounds is the remainder of another loop, or leaves as often as it stays. */
    private static final double MIN_TRIPS = 4;

    /** What a loop is taken to run if there is only an estimate. */
    private static final double ASSUMED_TRIPS = 200;

    /** The most that vector code may cost of the scalar's, which leaves room for the tests and the remainder. */
    private static final double MAX_COST = 0.8;

    /** Copies are added, up to so many, while they stay within these instructions. */
    private static final int MAX_COPIES = 4;

    private static final int MAX_ROUND_COST = 64;

    /** The same for a loop with only an estimate, which may not run long at all. */
    private static final int MAX_GUESSED_ROUND_COST = 20;

    /** Fewer iterations than this are left to the scalar loop. */
    private static final int MIN_LEFT_FOR_VECTORS = 8;

    /** A search of unknown length may well be short, so it must go this much faster. */
    private static final int MIN_LANES_OF_GUESSED_SEARCH = 8;

    /** How often the scalar loop is taken to run afterwards: too seldom to unroll it. */
    private static final double TRIPS_LEFT = 3;

    @Override
    public String name() {
        return "vectorize-loops";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.HINTS_APPLIED, Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        ControlFlow flow = LoopForm.establish(graph);
        List<Block> headers = new ArrayList<>();
        for (Loop loop : flow.loops().all()) {
            if (!CostModel.isCold(loop.header(), flow.frequencies()) && LoopForm.isInnermost(loop, flow.loops())) {
                headers.add(loop.header());
            }
        }
        if (headers.isEmpty()) {
            return;
        }
        Frequencies frequencies = flow.frequencies();
        headers.sort(Comparator.comparingDouble(header -> -frequencies.of(header)));
        Budget budget = Budget.forCopyingIn(graph);
        Supplier<LoopMemory> memory = new Supplier<>() {
            private @Nullable LoopMemory known;

            @Override
            public LoopMemory get() {
                known = known != null ? known : new LoopMemory(graph, context.unit());
                return known;
            }
        };
        int nodes = graph.nodeLimit();
        for (Block header : headers) {
            ControlFlow now = ControlFlow.of(graph);
            Loop loop = requireNonNull(now.loops().innermost(header));
            boolean isHot = graph.entryCount() < 0
                    || UnrollBudget.isMeasuredHot(header, now.frequencies(), context.hotCounts());
            try {
                if (!isHot || budget.isSpent()) {
                    throw new Refusal(isHot ? "hotter loops have used up the function's budget" : "it is not hot");
                }
                report(header, true, attempt(loop, now, memory, budget, context), isHot, context);
                budget.spend(graph.blockLimit());
            } catch (Refusal refusal) {
                report(header, false, refusal.reason(), isHot, context);
            }
        }
        if (graph.nodeLimit() > nodes) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    private static void report(Block header, boolean isTaken, String reason, boolean isHot, PhaseContext context) {
        context.decisions().note(Topic.VECTORS, header, isTaken, "vectorise the loop", reason);
        if (isHot && context.wantsRemarks()) {
            context.remark("the loop at " + (header.position() != null ? header.position() : header) + " is "
                    + (isTaken ? "" : "not ") + "vectorised: " + reason);
        }
    }

    /** Returns what was done. */
    private static String attempt(
            Loop loop, ControlFlow flow, Supplier<LoopMemory> memory, Budget budget, PhaseContext context) {
        if (!LoopBody.isSimple(loop, flow.loops())) {
            throw new Refusal("it holds a switch, or has several ways in or back");
        }
        FlatLoop.requirePlain(loop);
        Edge mainExit = flow.loops().exits(loop).stream()
                .max(Comparator.comparingDouble(flow.frequencies()::of))
                .orElseThrow(() -> new Refusal("it never ends"));
        Branch.Source source = ((Branch) mainExit.from().terminator()).source();
        double trips = LoopForm.trips(LoopForm.entryOf(loop, flow), flow.frequencies());
        if (trips < MIN_TRIPS) {
            throw new Refusal("it runs only a few rounds");
        }
        DirectExit exit = DirectExit.of(loop, flow, budget);
        FlatLoop flat = new FlatLoop(loop, flow, exit != null);
        VectorBody body = new VectorBody(flat, context.costs());
        boolean searches = !flat.searchTests.isEmpty();
        if (searches) {
            VectorSearch.requireSearch(body);
            flat = exit == null ? flat : new FlatLoop(loop, flow, false);
            body = new VectorBody(flat, context.costs());
        }
        Dependences dependences = new Dependences(flat, memory.get(), context.costs());
        if (dependences.maxLanes() < body.lanes(Lanes.NARROW)) {
            throw new Refusal("an iteration touches what one just before it does, and one of them writes");
        }
        Node count = flat.count.compute();
        boolean isGuessed = source == Branch.Source.ESTIMATED;
        trips = count instanceof Constant known && known.value() >= 0 && (isGuessed || known.value() < trips)
                ? known.value()
                : isGuessed ? ASSUMED_TRIPS : trips;
        int bits = context.costs().vectorBits();
        bits = body.lanes(bits) <= Math.min(dependences.maxLanes(), trips / 2) ? bits : Lanes.NARROW;
        int lanes = body.lanes(bits);
        if (trips < lanes + dependences.testCount() || (searches && isGuessed && lanes < MIN_LANES_OF_GUESSED_SEARCH)) {
            throw new Refusal(
                    isGuessed && searches
                            ? "it is a search that may well be short"
                            : "it runs too few rounds to fill a vector");
        }
        int cost = body.vectorCost(bits);
        if (cost + 1 > MAX_COST * lanes * body.scalarCost()) {
            throw new Refusal(
                    lanes + " iterations would take " + cost + " instructions, and one takes " + body.scalarCost());
        }
        if (searches) {
            new VectorSearch(body, source).insert(bits, count, trips / lanes);
        } else {
            List<Stage> stages = stages(
                    body,
                    bits,
                    (isGuessed ? MAX_GUESSED_ROUND_COST : MAX_ROUND_COST) / Math.max(1, cost),
                    trips,
                    count);
            new VectorLoops(body, count, source).insert(stages, dependences, exit);
            lanes *= stages.get(0).copies();
        }
        LoopForm.setTrips(mainExit, TRIPS_LEFT);
        return lanes + " iterations at a time, in " + bits + " bits"
                + (dependences.testCount() > 0 ? ", if its arrays do not overlap" : "");
    }

    private static List<Stage> stages(VectorBody body, int bits, int affordable, double trips, Node count) {
        int lanes = body.lanes(bits);
        int copies =
                Integer.highestOneBit((int) Math.max(1, Math.min(Math.min(MAX_COPIES, affordable), trips / lanes / 2)));
        Stage main = new Stage(bits, copies, trips / lanes / copies);
        int fewest = body.lanes(Lanes.NARROW);
        int step = lanes * copies;
        long left = count instanceof Constant known ? known.value() & (step - 1) : step - 1;
        return left < Math.max(fewest, MIN_LEFT_FOR_VECTORS)
                ? List.of(main)
                : List.of(main, new Stage(Lanes.NARROW, 1, step / 2.0 / fewest));
    }
}
