package dev.fairway.opt.pipeline;

import dev.fairway.ir.analysis.References;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.CalleeSnapshot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Orders functions so that callees go first, in waves whose members are independent of each other. What a function can
 * see of its callees changes only between waves, and so never depends on the number of threads.
 *
 * <p>In a cycle of calls, some function has to go before its callee. If that callee is small, it is shown a copy of the
 * callee as it was before the first wave.
 */
final class BottomUp {
    private static final int MAX_NODES_OF_EARLY_COPY = 200;

    private final References references;
    private final List<Definition> definitions;
    private final @Nullable CalleeSnapshot[] published;
    private final int[] nodeCounts;
    private final List<List<FunctionDefinition>> waves = new ArrayList<>();

    BottomUp(Unit unit) {
        references = new References(unit);
        definitions = unit.definitions();
        published = new CalleeSnapshot[definitions.size()];
        nodeCounts = new int[definitions.size()];
        // One more than the wave; zero for data, and for a function whose turn has not come.
        int[] height = new int[definitions.size()];
        IntList order = references.bottomUp();
        for (int i = 0; i < order.size(); i++) {
            int index = order.get(i);
            if (definitions.get(index) instanceof FunctionDefinition function) {
                int wave = firstWaveAfter(references.namedBy(index), height);
                height[index] = wave + 1;
                nodeCounts[index] = function.graph().nodeCount();
                if (wave == waves.size()) {
                    waves.add(new ArrayList<>());
                }
                waves.get(wave).add(function);
            }
        }
    }

    private int firstWaveAfter(IntList named, int[] height) {
        int wave = 0;
        for (int i = 0; i < named.size(); i++) {
            wave = Math.max(wave, height[named.get(i)]);
            if (height[named.get(i)] == 0) {
                publishEarlyCopy(named.get(i));
            }
        }
        return wave;
    }

    private void publishEarlyCopy(int index) {
        if (published[index] == null
                && definitions.get(index) instanceof FunctionDefinition function
                && function.graph().nodeCount() <= MAX_NODES_OF_EARLY_COPY) {
            Graph copy = function.graph().duplicate();
            published[index] = new CalleeSnapshot(function.withGraph(copy), false, false, copy.nodeCount());
        }
    }

    List<List<FunctionDefinition>> waves() {
        return waves;
    }

    /** Shows a finished function to later waves. */
    void publish(FunctionDefinition function) {
        int index = references.indexOf(function.name());
        boolean hasOneCaller = function.linkage() == Linkage.INTERNAL && references.useCount(index) == 1;
        published[index] = new CalleeSnapshot(function, true, hasOneCaller, nodeCounts[index]);
    }

    @Nullable
    CalleeSnapshot callee(String name) {
        int index = references.indexOf(name);
        CalleeSnapshot callee = index < 0 ? null : published[index];
        return callee == null || callee.definition().isReplaceable() ? null : callee;
    }
}
