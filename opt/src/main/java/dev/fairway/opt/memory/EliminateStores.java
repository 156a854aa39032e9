package dev.fairway.opt.memory;

import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.Set;

/**
 * Dead store elimination (DSE): removes writes that nothing can read: those to a slot that is never read, and those
 * that on every path are overwritten, or end with the frame, before anything may look.
 *
 * <p>It walks the blocks once, backwards, with a short list of locations whose content is dead. Nothing is dead along a
 * back edge, so an address is never compared with its own value in another round.
 *
 * <pre>{@code
 * *p = 1; *p = 2;   →  *p = 2;
 * }</pre>
 */
public final class EliminateStores implements Phase {
    @Override
    public String name() {
        return "eliminate-stores";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOADS_ELIMINATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        DeadCode.removeUnusedNodes(graph);
        new DeadStores(graph, new AliasAnalysis(graph, context.unit())).remove();
    }
}
