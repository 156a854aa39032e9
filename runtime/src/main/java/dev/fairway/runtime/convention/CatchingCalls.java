package dev.fairway.runtime.convention;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lowers the catching calls of one function. Each becomes a call, and a test for a pending error behind it. */
final class CatchingCalls {
    /** What differs between the JIT and an object file. */
    interface Recovery {
        /** Emits code that takes the pending error, and returns its site and its value. */
        Node[] recover(GraphEmitter code, Node context);
    }

    private final Node context;
    private final Recovery recovery;

    /** Only one call of a frame runs at a time, so all share a {@link TrapExit}. */
    private @Nullable Node exit;

    CatchingCalls(Node context, Recovery recovery) {
        this.context = context;
        this.recovery = recovery;
    }

    /** Replaces a call of managed code, which is made by a C prototype with a target and arguments. */
    void lowerManaged(Call call, Prototype prototype, Node target, Node... arguments) {
        replace(call, true, code -> {
            if (exit == null) {
                exit = code.slot(TrapExit.BYTES);
            }
            return TrapExit.call(code, context, exit, prototype, target, arguments);
        });
    }

    /** Replaces a call of C, which never unwinds. Takes whether it may leave an error pending. */
    void lowerPlain(Call call, boolean mayFail) {
        replace(
                call,
                mayFail,
                code -> code.call(PlainLowering.plain(call.prototype()), call.target(), call.arguments()));
    }

    private void replace(Call call, boolean mayFail, Function<GraphEmitter, Node[]> emitCall) {
        Graph graph = call.block().graph();
        GraphEmitter.insertBefore(call, code -> {
            Node[] usual =
                    GraphEmitter.append(emitCall.apply(code), code.pointer(0), code.i32(0), code.i32(0), code.i64(0));
            Node[] results =
                    mayFail ? code.unless(PendingError.exists(code, context), usual, () -> caught(code, call)) : usual;
            for (FixedNode node = call.next(); node instanceof CallResult result; node = node.next()) {
                graph.replace(result, results[result.index()]);
            }
        });
        graph.delete(call);
    }

    /** Returns zeros for the callee's results, and then each {@link CatchResult}. */
    private Node[] caught(GraphEmitter code, Call call) {
        Node[] error = recovery.recover(code, context);
        return GraphEmitter.append(
                code.zeros(call.prototype().results()),
                error[0],
                code.load(Type.I32, error[0], SiteTable.REASON),
                code.load(Type.I32, error[0], SiteTable.CODE),
                error[1]);
    }
}
