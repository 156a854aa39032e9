package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Region;
import dev.fairway.ir.graph.Store;
import java.util.Collections;
import java.util.Set;

/**
 * While a program is optimised, each place that counts holds only a probe: one volatile store, whose region tells its
 * kind. So it is copied with the code around it, is never dropped, and hardly changes what the optimiser decides.
 * Afterwards each probe is expanded into the code that updates the {@link Counters}.
 */
final class Probes {
    /** Adds one to a counter. */
    static final Region COUNT = Region.ANY.newChild("profile.count");

    /** Shifts the stored 0 or 1 into a run. */
    static final Region OUTCOME = Region.ANY.newChild("profile.outcome");

    /** Notes the stored address in a call's table. */
    static final Region TARGET = Region.ANY.newChild("profile.target");

    /** Far below the true 1/63, to keep the cost of the call off the usual path. */
    private static final double RUN_IS_FULL = 1e-4;

    private Probes() {}

    static Store probe(Region kind, Graph graph, String data, int word, Node value) {
        Node address = Folder.verbatim(graph).offset(graph.symbol(data), (long) word * Counters.WORD);
        return new Store(address, value, kind, MemoryAccess.Mode.VOLATILE);
    }

    static void expand(Graph graph, Counters counters) {
        Folder values = Folder.verbatim(graph);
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
            Node run = values.binary(Op.ADD, values.binary(Op.SHL, earlier, 1), probe.value());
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
