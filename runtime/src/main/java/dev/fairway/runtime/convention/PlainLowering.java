package dev.fairway.runtime.convention;

import dev.fairway.ir.Convention;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Gives a function the plain C ABI: no context is passed, and a trap becomes whatever the caller says. */
final class PlainLowering {
    private PlainLowering() {}

    /** Returns the function itself if it is plain already, and otherwise a changed copy. */
    static FunctionDefinition lower(FunctionDefinition function, BiConsumer<Emitter, TrapReason> trapCode) {
        if (isPlain(function.graph())) {
            return function;
        }
        Graph graph = GraphCopy.of(function.graph());
        graph.setPrototype(plain(graph.prototype()));
        for (int id = graph.nodeLimit() - 1; id >= 0; id--) {
            if (graph.node(id) instanceof Call call && isManaged(call.prototype())) {
                replaceCall(call, plain(call.prototype()), call.target(), argumentsOf(call));
            } else if (graph.node(id) instanceof Trap trap) {
                Emitter.replace(trap, code -> trapCode.accept(code, trap.reason()));
            }
        }
        return function.withGraph(graph);
    }

    private static boolean isPlain(Graph graph) {
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node instanceof Trap || (node instanceof Call call && isManaged(call.prototype()))) {
                return false;
            }
        }
        return !isManaged(graph.prototype());
    }

    static boolean isManaged(Prototype prototype) {
        return prototype.convention() == Convention.MANAGED;
    }

    static Prototype plain(Prototype prototype) {
        return prototype.withConvention(Convention.C);
    }

    static Node[] argumentsOf(Call call) {
        return IntStream.range(0, call.argumentCount()).mapToObj(call::argument).toArray(Node[]::new);
    }

    /** Puts another call in a call's place, with the same results, and returns it. */
    static Call replaceCall(Call old, Prototype prototype, Node target, Node... arguments) {
        Call call = old.insertBefore(new Call(prototype, old.traits(), target, arguments));
        old.block().graph().replace(old, call);
        return call;
    }
}
