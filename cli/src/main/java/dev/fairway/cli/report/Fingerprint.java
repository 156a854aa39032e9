package dev.fairway.cli.report;

import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.unit.FunctionDefinition;
import org.jspecify.annotations.Nullable;

/** Tells that a phase has left a function alone, as most do, for a small part of what printing it would cost. */
final class Fingerprint {
    private long hash;

    private Fingerprint() {}

    /** Hashes which nodes there are, how they are joined, and all that a phase can change inside one. */
    static long of(FunctionDefinition function) {
        Graph graph = function.graph();
        Fingerprint print = new Fingerprint();
        print.add(function.traits().hashCode());
        print.add(graph.entryCount());
        print.add(graph.controlVersion());
        print.add(graph.probabilityVersion());
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node != null) {
                print.addNode(node);
            }
        }
        return print.hash;
    }

    private void addNode(Node node) {
        addIdentity(node);
        for (int i = 0; i < node.inputCount(); i++) {
            addIdentity(node.input(i));
        }
        if (node instanceof FloatingNode floating) {
            add(floating.noOverflow() ? 1 : 0);
        } else if (node instanceof FixedNode fixed) {
            addIdentity(fixed.next());
            if (fixed instanceof Branch branch) {
                add(branch.source().hashCode());
                add(Double.hashCode(branch.mispredictionRate()));
            } else if (fixed instanceof MemoryAccess access) {
                addIdentity(access.region());
            } else if (fixed instanceof Invocation call) {
                add(call.traits().hashCode());
            }
        }
    }

    private void addIdentity(@Nullable Object thing) {
        add(System.identityHashCode(thing));
    }

    private void add(long value) {
        hash = Long.rotateLeft((hash ^ value) * 0x9E37_79B9_7F4A_7C15L, 29);
    }
}
