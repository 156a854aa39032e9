package dev.fairway.codegen.placement;

import dev.fairway.codegen.object.CompiledFunction.Usage;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sums up what the order of functions depends on. */
public final class CallCounts {
    private CallCounts() {}

    /** Counts a function's direct calls, by callee. Without a profile, the function is taken to run once. */
    public static Usage of(Graph graph, CodePlacement placement) {
        Hotness hotness = placement.hotness();
        Frequencies frequencies = ControlFlow.of(graph).frequencies();
        Map<String, Double> calls = new LinkedHashMap<>();
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Call call && call.callee() != null) {
                    calls.merge(call.callee(), hotness.count(frequencies.of(block)), Double::sum);
                }
            }
        }
        return new Usage(placement.isCold(), placement.bytesRun(), calls);
    }
}
