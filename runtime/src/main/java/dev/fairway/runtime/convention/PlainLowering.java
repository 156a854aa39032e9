package dev.fairway.runtime.convention;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Trap;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Gives a function the plain C ABI: no context is passed, and a trap becomes whatever the caller says. */
final class PlainLowering {
    private PlainLowering() {}

    /** Changes a graph that has no catching call, rethrow or root. */
    static void lower(Graph graph, BiConsumer<GraphEmitter, Trap> trapCode) {
        graph.setPrototype(plain(graph.prototype()));
        for (int id = graph.nodeLimit() - 1; id >= 0; id--) {
            if (graph.node(id) instanceof Invocation call && isManaged(call.prototype())) {
                replace(call, plain(call.prototype()), call.target(), call.arguments());
            } else if (graph.node(id) instanceof Trap trap) {
                GraphEmitter.replace(trap, code -> trapCode.accept(code, trap));
            }
        }
    }

    /** Tells whether {@link #lower} would change nothing. */
    static boolean isPlain(Graph graph) {
        if (isManaged(graph.prototype()) || graph.contains(Op.TRAP)) {
            return false;
        }
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node != null && node.isInvocation() && isManaged(((Invocation) node).prototype())) {
                return false;
            }
        }
        return true;
    }

    static boolean has(Graph graph, Predicate<Node> wanted) {
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node != null && wanted.test(node)) {
                return true;
            }
        }
        return false;
    }

    static boolean isManaged(Prototype prototype) {
        return prototype.convention() == Convention.MANAGED;
    }

    static Prototype plain(Prototype prototype) {
        return prototype.withConvention(Convention.C);
    }

    /** Puts another call or tail call in the place of one, with the same results. */
    static void replace(Invocation old, Prototype prototype, Node target, Node... arguments) {
        Block block = old.node().block();
        if (old instanceof TailCall) {
            block.terminate(FixedNode.inPlaceOf(old.node(), new TailCall(prototype, old.traits(), target, arguments)));
        } else {
            Set<Trait> traits = old.traits();
            if (traits.contains(Trait.ALLOCATES)) {
                traits = EnumSet.copyOf(traits);
                traits.remove(Trait.ALLOCATES);
            }
            Call call = old.node().insertBefore(new Call(prototype, traits, target, arguments));
            block.graph().replace(old.node(), FixedNode.inPlaceOf(old.node(), call));
        }
    }
}
