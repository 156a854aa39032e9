package dev.fairway.cli.report;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How often each line of the source ran. It is read off the input with the profile's totals, so it takes in every copy
 * that the optimiser makes. A line ran as often as the commonest of its operations.
 */
final class LineCounts {
    /** A line, how often it ran, and the function that it belongs to. */
    record Entry(SourcePosition line, long runs, String function) {}

    private final Map<SourcePosition, Entry> byLine = new HashMap<>();

    void add(FunctionDefinition function) {
        Graph graph = function.graph();
        ControlFlow flow = ControlFlow.of(graph);
        Map<SourcePosition, Long> own = new HashMap<>();
        for (Block block : flow.order()) {
            long runs = Math.round(flow.frequencies().of(block) * graph.entryCount());
            for (FixedNode node = block; node != null; node = node.next()) {
                SourcePosition position = positionOf(node);
                if (position != null) {
                    own.merge(lineOf(position), runs, Math::max);
                }
            }
        }
        own.forEach((line, runs) -> byLine.merge(
                line,
                new Entry(line, runs, function.name()),
                (one, other) ->
                        new Entry(line, one.runs + other.runs, (one.runs >= other.runs ? one : other).function)));
    }

    /** Returns where a block begins, or where a node was written; null if that is not known. */
    static @Nullable SourcePosition positionOf(FixedNode node) {
        NodeSourcePosition origin = node.origin();
        SourcePosition position = node instanceof Block block
                ? block.position()
                : origin == null ? null : origin.frames().get(0).position().orElse(null);
        return position != null && position.line() > 0 ? position : null;
    }

    private static SourcePosition lineOf(SourcePosition position) {
        return new SourcePosition(position.file(), position.line(), 0);
    }

    /** Returns null for a line of which the profile knows nothing. */
    @Nullable
    Entry at(SourcePosition position) {
        return byLine.get(lineOf(position));
    }

    /** Returns the lines that ran. */
    List<Entry> hottestFirst() {
        return byLine.values().stream()
                .filter(entry -> entry.runs > 0)
                .sorted(Comparator.comparingLong((Entry entry) -> -entry.runs)
                        .thenComparing(entry -> entry.line.file())
                        .thenComparingInt(entry -> entry.line.line()))
                .toList();
    }
}
