package dev.fairway.opt.memory;

import dev.fairway.ir.graph.Cleanup;
import dev.fairway.ir.graph.Graph;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.Set;

/**
 * Redundant load elimination and store-to-load forwarding (Graal's read elimination; in LLVM, part of GVN): replaces
 * loads by values that were stored or loaded before, and removes stores of what is there already. Repeated divisions go
 * too; see {@link RepeatedDivisions}.
 *
 * <p>It walks the blocks once, in reverse post-order, with a short list of {@link AvailableValue}s about memory. A
 * merge keeps what all predecessors know, and makes a phi when a load asks for one. A loop's header keeps the facts of
 * its entry that nothing in the loop can invalidate. No fact travels along a back edge, so an address in one never
 * depends on a value from an earlier round. What the back edges know of invariant addresses goes to {@link
 * CarriedLoads}.
 *
 * <p>Volatile and atomic accesses are never removed, and tell nothing.
 *
 * <pre>{@code
 * *p = x; y = *p; z = *q + *q;   →  *p = x; y = x; t = *q; z = t + t;
 * }</pre>
 */
public final class EliminateLoads implements Phase {
    @Override
    public String name() {
        return "eliminate-loads";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.SLOTS_PROMOTED, Milestone.VALUES_NUMBERED);
    }

    @Override
    public Set<Milestone> establishes() {
        return Set.of(Milestone.LOADS_ELIMINATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (graph.isDone(Cleanup.LOADS_ELIMINATED)) {
            return;
        }
        new LoadForwarder(graph, new AliasAnalysis(graph, context.unit())).run();
        Canonicalize.changedNodes(graph, context.unit());
        if (graph.containsDivision()) {
            RepeatedDivisions.share(graph);
        }
        graph.markDone(Cleanup.LOADS_ELIMINATED);
    }
}
