package dev.fairway.opt.loop;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.opt.control.Preheaders;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Range check elimination: puts in front of a counted loop a copy without those checks that can be foreseen. The copy
 * runs as many iterations as are sure to pass them all, and the original runs the rest. So a trap still comes at its
 * iteration, after all that went before.
 *
 * <pre>{@code
 * do { check(i < length); f(i); } while (++i < n);   →  for (m = min(length, n - 1); i < m; i++) f(i);
 *                                                       do { check(i < length); f(i); } while (++i < n);
 * }</pre>
 */
public final class HoistChecks implements Phase {
    /** In a larger loop, the checks are too little of the work. */
    private static final int MAX_SIZE = 80;

    /** With fewer trips, counting them costs what the checks did. */
    private static final double MIN_TRIPS = 8;

    private static final double IS_ENTERED = 0.95;
    private static final double TRIPS_LEFT = 1.25;

    @Override
    public String name() {
        return "hoist-checks";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.TRAP) && !graph.contains(Op.SAVE_STATE)) {
            return;
        }
        ControlFlow flow = LoopForm.establish(graph);
        Budget budget = Budget.forCopyingIn(graph);
        UnrollBudget growth = new UnrollBudget(graph);
        Frequencies frequencies = flow.frequencies();
        boolean changed = false;
        for (Loop loop : UnrollBudget.simpleLoopsHottestFirst(flow)) {
            Edge entry = LoopForm.entryOf(loop, flow);
            double trips = LoopForm.trips(entry, frequencies);
            TripCount count = new TripCount(entry.from(), new LoopInvariants(loop, flow));
            List<Edge> foreseen =
                    trips < MIN_TRIPS ? new ArrayList<>() : flow.loops().exits(loop);
            foreseen.removeIf(exit -> !(exit.from().terminator() instanceof If test
                    && count.require(test.condition(), exit == test.falseEdge(), false)));
            Edge end = foreseen.stream()
                    .filter(exit -> !exit.isFailedCheck())
                    .findFirst()
                    .orElse(null);
            if (end != null && foreseen.stream().anyMatch(Edge::isFailedCheck)) {
                LoopForm.splitExitsToHeaders(loop, flow.loops());
                LoopBody body = LoopBody.of(loop, flow, MAX_SIZE, context.costs(), budget);
                if (body != null && growth.allows(body.size())) {
                    insertCopy(body, count.compute(), foreseen, end, trips, budget);
                    changed = true;
                }
            }
        }
        if (changed) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    private static void insertCopy(
            LoopBody body, Node count, List<Edge> foreseen, Edge end, double trips, Budget budget) {
        Graph graph = body.header().graph();
        Folder make = Folder.verbatim(graph);
        Branch.Source source = ((If) end.from().terminator()).source();
        body.version(
                () -> make.compare(Predicate.NE, count, 0),
                IS_ENTERED,
                source,
                version -> {
                    for (Edge exit : foreseen) {
                        Edge staying = version.of(((If) exit.from().terminator()).otherEdge(exit));
                        staying.from().keepOnly(staying);
                    }
                    Block round = version.back().to();
                    Node[] reached = version.back().phiInputs();
                    Block latch = version.back().split();
                    Block rest = graph.newBlockAfter(latch);
                    Edge onward = rest.jumpTo(body.header(), reached);
                    Preheaders.gather(List.of(version.originalEntry(), onward));
                    Phi done = round.newPhi(Type.I64);
                    Node next = make.binary(Op.ADD, done, 1);
                    Edge again = latch.successor(0);
                    again.setProbability(1 - 1 / trips);
                    latch.terminate(
                            new If(make.compare(Predicate.NE, next, count), again, new Edge(rest, 1 / trips), source));
                    for (int i = 0; i < round.predecessorCount(); i++) {
                        done.addInput(i == again.index() ? next : make.constant(Type.I64, 0));
                    }
                    LoopForm.setTrips(end, TRIPS_LEFT);
                },
                budget);
    }
}
