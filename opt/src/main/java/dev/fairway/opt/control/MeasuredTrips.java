package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * How many rounds the loops of a profiled function run. Simplifying control cannot change that, but it can decide an
 * exit by an earlier test whose probability was only derived, such as the guard of an inner loop. That error would be
 * multiplied into every block of the loop, so the exits that remain are scaled to give the old trips.
 */
final class MeasuredTrips {
    private static final double TOLERANCE = 1e-3;

    /** No exit is scaled up so far that the loop behind it would seem never to run. */
    private static final double MAX_PROBABILITY = 0.99;

    private final Graph graph;
    private final EconomicMap<Block, Double> byHeader = EconomicMap.create(Equivalence.IDENTITY);

    MeasuredTrips(Graph graph) {
        this.graph = graph;
        ControlFlow flow = ControlFlow.of(graph);
        if (graph.entryCount() > 0 && flow.hasLoops()) {
            for (Loop loop : flow.loops().all()) {
                if (loop.isReducible()) {
                    byHeader.put(loop.header(), flow.trips(loop));
                }
            }
        }
    }

    void restore() {
        if (byHeader.isEmpty()) {
            return;
        }
        ControlFlow flow = ControlFlow.of(graph);
        double[] present = flow.loops().all().stream().mapToDouble(flow::trips).toArray();
        for (Loop loop : flow.loops().all()) {
            Double trips = byHeader.get(loop.header());
            double factor = trips == null || !loop.isReducible() ? 1 : present[loop.index()] / trips;
            if (Math.abs(factor - 1) > TOLERANCE) {
                flow.loops().exits(loop).stream()
                        .filter(exit -> flow.loops().innermost(exit.from()) == loop)
                        .forEach(exit -> scale(exit, factor));
            }
        }
    }

    private static void scale(Edge exit, double factor) {
        if (exit.from().terminator() instanceof If test && exit.probability() < MAX_PROBABILITY) {
            exit.setProbability(Math.min(MAX_PROBABILITY, exit.probability() * factor));
            test.otherEdge(exit).setProbability(1 - exit.probability());
        }
    }
}
