package dev.fairway.opt.value;

import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.Set;

/**
 * Canonicalisation (Graal's canonicalizer, LLVM's {@code InstCombine}), with constant folding, global value numbering
 * (GVN) and dead code elimination (DCE): brings values to their simplest form and numbers them. Beyond the rules of
 * {@link Folder}, it removes needless phis, divisions by constants, loads from constant data, and whatever is left
 * unused. It looks only at what has changed since its last run, and never touches a control edge.
 *
 * <pre>{@code
 * y = (3 + x) + 4; z = x + 7; return y * 8 + z;   →  y = x + 7; return (y << 3) + y;
 * }</pre>
 */
public final class Canonicalize implements Phase {
    @Override
    public String name() {
        return "canonicalize";
    }

    @Override
    public Set<Milestone> establishes() {
        return Set.of(Milestone.VALUES_NUMBERED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        DeadCode.removeUnusedNodes(graph);
        changedNodes(graph, context.unit());
    }

    /** Removes what copying blocks has left unused, and folds the copies. */
    public static void afterCopying(Graph graph, Unit unit) {
        DeadCode.removeUnreachableBlocks(graph);
        DeadCode.removeUnusedNodes(graph);
        changedNodes(graph, unit);
    }

    /**
     * Simplifies the nodes that were marked as changed, and all that follows from that; tells whether anything did.
     * Every phi must have its inputs. Of the nodes that a caller holds, any with inputs may be deleted.
     */
    public static boolean changedNodes(Graph graph, Unit unit) {
        return graph.hasChangedNodes() && new Canonicalizer(graph, unit).run();
    }
}
