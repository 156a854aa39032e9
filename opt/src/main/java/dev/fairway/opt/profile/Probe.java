package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import java.util.List;
import java.util.Locale;

/**
 * One step of counting. A {@link Sampler} turns it into code.
 *
 * <p>Where the optimiser is yet to run, a probe is first {@linkplain #defer deferred}: it stands as one volatile store,
 * whose alias class tells its kind. So it is copied with the code around it, is never dropped, and hardly changes what
 * the optimiser decides.
 */
enum Probe {
    /** Adds one to a word. Its value is ignored. */
    COUNT,
    /** Notes a branch's outcome, an i64 that is 0 or 1. */
    OUTCOME,
    /** Notes an i64, of which the commonest matter. */
    VALUE,
    /** Notes an i64 for an inline cache, such as the target of an indirect call, of which the rare ones matter too. */
    CASE;

    /** Puts a probe into a graph, for the counters at an offset into some data. */
    interface Emitter {
        void emit(Probe probe, FixedNode before, Node data, int offset, Node value);
    }

    @SuppressWarnings("ImmutableEnumChecker") // Only its identity is used.
    private final AliasClass mark = AliasClass.ANY.newChild("profile." + name().toLowerCase(Locale.ROOT));

    void defer(FixedNode before, Node data, int offset, Node value) {
        Node address = Folder.verbatim(before.block().graph()).offset(data, offset);
        before.insertBefore(new Store(address, value, mark, MemoryAccess.Mode.VOLATILE));
    }

    /** Replaces each deferred probe by a sampler's code. */
    static void expandAll(Graph graph, Sampler sampler) {
        graph.blocks().forEach(Probe::moveOntoEdges);
        Probe[] probes = values();
        for (Block block : graph.blocks()) {
            // Backwards, so that splitting a block moves each node only once.
            for (FixedNode node = block.terminator(); node != block; ) {
                FixedNode previous = requireNonNull(node.previous());
                for (Probe probe : probes) {
                    if (node instanceof Store store && store.region() == probe.mark) {
                        sampler.emit(probe, store, store.address(), 0, store.value());
                        graph.delete(store);
                        break;
                    }
                }
                node = previous;
            }
        }
        DeadCode.removeUnusedNodes(graph);
    }

    /** Where a probe still stands before its own branch, each edge knows the outcome, and nothing need compute it. */
    private static void moveOntoEdges(Block block) {
        if (!(block.terminator() instanceof If branch
                && branch.previous() instanceof Store probe
                && probe.region() == OUTCOME.mark
                && probe.value() instanceof Convert outcome
                && outcome.is(Op.ZEXT))) {
            return;
        }
        boolean same = outcome.value() == branch.condition();
        if (same || areOpposite(outcome.value(), branch.condition())) {
            for (Edge edge : List.of(branch.trueEdge(), branch.falseEdge())) {
                Node known = block.graph().constant(Type.I64, (edge == branch.trueEdge()) == same ? 1 : 0);
                OUTCOME.defer(edge.split().terminator(), probe.address(), 0, known);
            }
            block.graph().delete(probe);
        }
    }

    private static boolean areOpposite(Node one, Node other) {
        return one instanceof Compare first
                && other instanceof Compare second
                && first.predicate() == second.predicate().negated()
                && first.left() == second.left()
                && first.right() == second.right();
    }
}
