package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.Unreachable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes optimised code count how often it goes where its profile never went: along an edge that was never taken, or
 * round a loop behind such an edge. This is added after the optimiser has run, so the other paths pay nothing.
 */
public final class UncommonPathCounters {
    private UncommonPathCounters() {}

    /** Makes a graph count in a word of some data, and tells whether it has anything to count. */
    public static boolean count(Graph graph, String data, int offset) {
        boolean[] seen = seenBlocks(graph);
        Loops loops = ControlFlow.of(graph).loops();
        List<Edge> edges = new ArrayList<>();
        List<Block> places = new ArrayList<>();
        for (Block block : graph.blocks()) {
            for (int i = 0; seen[block.index()] && i < block.successorCount(); i++) {
                Edge edge = block.successor(i);
                Terminator end = edge.to().terminator();
                if (wasNeverTaken(edge) && !(end instanceof Trap || end instanceof Unreachable)) {
                    edges.add(edge);
                }
            }
            if (!seen[block.index()] && loops.isHeader(block)) {
                places.add(block);
            }
        }
        edges.forEach(edge -> places.add(edge.to().predecessorCount() == 1 ? edge.to() : edge.split()));
        for (Block block : places) {
            Sampler.increment(requireNonNull(block.next()), graph.symbol(data), offset);
        }
        return !places.isEmpty();
    }

    /** Jump threading can round an edge down to nothing. But a branch that was ever missed has gone both ways. */
    private static boolean wasNeverTaken(Edge edge) {
        return edge.probability() == 0
                && edge.from().terminator() instanceof Branch branch
                && branch.source() == Branch.Source.MEASURED
                && (branch instanceof Switch || !(branch.mispredictionRate() > 0));
    }

    private static boolean[] seenBlocks(Graph graph) {
        boolean[] seen = new boolean[graph.blockLimit()];
        ArrayDeque<Block> pending = new ArrayDeque<>();
        seen[graph.start().index()] = true;
        for (Block block = graph.start(); block != null; block = pending.poll()) {
            for (int i = 0; i < block.successorCount(); i++) {
                Edge edge = block.successor(i);
                if (!wasNeverTaken(edge) && !seen[edge.to().index()]) {
                    seen[edge.to().index()] = true;
                    pending.add(edge.to());
                }
            }
        }
        return seen;
    }
}
