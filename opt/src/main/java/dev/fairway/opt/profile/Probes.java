package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Store;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * While a program is optimised, each place that counts holds only a probe: one volatile store, whose region tells its
 * kind. So it is copied with the code around it, is never dropped, and hardly changes what the optimiser decides.
 * Afterwards each probe is expanded into the code that updates the {@link Counters}.
 */
final class Probes {
    /** Adds one to a counter. */
    static final AliasClass COUNT = AliasClass.ANY.newChild("profile.count");

    /** Shifts the stored 0 or 1 into a run. */
    static final AliasClass OUTCOME = AliasClass.ANY.newChild("profile.outcome");

    /** Notes the stored address in a call's table. */
    static final AliasClass TARGET = AliasClass.ANY.newChild("profile.target");

    /** Far below the true 1/63, to keep the cost of the call off the usual path. */
    private static final double RUN_IS_FULL = 1e-4;

    private Probes() {}

    static Store probe(AliasClass kind, Graph graph, String data, int word, Node value) {
        Node address = Folder.verbatim(graph).offset(graph.symbol(data), (long) word * Counters.WORD);
        return new Store(address, value, kind, MemoryAccess.Mode.VOLATILE);
    }

    static void expand(Graph graph, Counters counters) {
        Folder values = Folder.verbatim(graph);
        graph.blocks().forEach(Probes::moveOntoEdges);
        for (Block block : graph.blocks()) {
            // Backwards, so that splitting a block moves each node only once.
            for (FixedNode node = block.terminator(); node != block; ) {
                FixedNode previous = requireNonNull(node.previous());
                if (node instanceof Store probe) {
                    expand(probe, values, counters);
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
                && probe.region() == OUTCOME
                && probe.value() instanceof Convert outcome
                && outcome.is(Op.ZEXT))) {
            return;
        }
        boolean same = outcome.value() == branch.condition();
        if (same || areOpposite(outcome.value(), branch.condition())) {
            for (Edge edge : List.of(branch.trueEdge(), branch.falseEdge())) {
                Node known = block.graph().constant(Type.I64, (edge == branch.trueEdge()) == same ? 1 : 0);
                edge.split().append(new Store(probe.address(), known, OUTCOME, probe.mode()));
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

    private static void expand(Store probe, Folder values, Counters counters) {
        Graph graph = probe.block().graph();
        Node address = probe.address();
        if (probe.region() == COUNT) {
            Node count = probe.insertBefore(new Load(Type.I64, address));
            probe.insertBefore(new Store(address, values.binary(Op.ADD, count, 1)));
        } else if (probe.region() == TARGET) {
            probe.insertBefore(call(graph, counters.noteTarget(), address, probe.value()));
        } else if (probe.region() == OUTCOME) {
            Node earlier = probe.insertBefore(new Load(Type.I64, address));
            Node shifted = values.binary(Op.SHL, earlier, 1);
            boolean addsNothing = probe.value() instanceof Constant outcome && outcome.isZero();
            Node run = addsNothing ? shifted : values.binary(Op.ADD, shifted, probe.value());
            probe.insertBefore(new Store(address, run));
            Block head = probe.block();
            Block rest = head.splitBefore(probe);
            Block full = graph.newBlock();
            full.append(call(graph, counters.endRun(), address));
            full.jumpTo(rest);
            head.terminate(
                    new If(values.compare(Predicate.SLT, run, 0), full, rest, RUN_IS_FULL, Branch.Source.HINTED));
        } else {
            return;
        }
        graph.delete(probe);
    }

    private static Call call(Graph graph, String routine, Node... pointers) {
        Prototype prototype = Prototype.ofC(Collections.nCopies(pointers.length, Type.PTR));
        return new Call(prototype, Set.of(), graph.symbol(routine), pointers);
    }
}
