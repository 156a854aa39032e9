package dev.fairway.opt.value;

import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;

/**
 * Code sinking by duplication (partial dead code elimination): copies a value to the places that use it, where those
 * together run less often than the one place that dominates them. Value numbering merges what several cases of a switch
 * compute, and the result would otherwise be computed before the switch, for every case. The copies are equal, so no
 * phase that numbers values may follow this one.
 *
 * <pre>{@code
 * t = a * b;                                     →  switch (k) { case 1: f(a * b); case 2: g(a * b); … }
 * switch (k) { case 1: f(t); case 2: g(t); … }
 * }</pre>
 */
public final class SinkValues implements Phase {
    @Override
    public String name() {
        return "sink-values";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (graph.containsBranch()) {
            DeadCode.removeUnusedNodes(graph);
            new ValueSinker(graph).run();
        }
    }
}
