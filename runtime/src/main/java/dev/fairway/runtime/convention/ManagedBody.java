package dev.fairway.runtime.convention;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Rethrow;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Trap;
import dev.fairway.opt.roots.RootFrames;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the body of a managed function. It takes the {@link Context} and hands it on to managed callees; it looks for a
 * pending error after each call of C; and it checks the stack before it calls anything or takes much of it. A tail call
 * takes none, and leaves the check to its callee.
 */
final class ManagedBody {

    private final JitLowering.Shared shared;
    private final Graph graph;
    private final Node context;
    private final Checks checks;
    private final CatchingCalls catching;

    private ManagedBody(Graph source, String name, JitLowering.Shared shared) {

        this.shared = shared;
        BodyCalls calls = new BodyCalls(source.prototype());
        graph = new Graph(calls.prototype());
        graph.setEntryCount(source.entryCount());
        graph.setPosition(source.position());
        Node[] parameters = calls.receive(GraphEmitter.at(graph.start()));
        GraphCopy.into(graph.start(), source, parameters);
        context = graph.parameter(0);
        catching = new CatchingCalls(context, CatchRoutines::emitRecovery);
        checks = new Checks(graph, name, shared, true);
    }

    /** Takes a function's graph, which is left as it is, and the name by which to report it. */
    static Graph lower(Graph source, String name, JitLowering.Shared shared) {
        return new ManagedBody(source, name, shared).lower();
    }

    private Graph lower() {
        RootFrames.lower(graph, Folder.verbatim(graph).offset(context, Context.ROOTS));
        boolean mayBeLarge = Checks.mayHaveLargeFrame(graph);
        List<FixedNode> nodes = GraphEmitter.fixedNodesBackwards(graph);
        checks.pollLoops();
        List<Invocation> checked = new ArrayList<>();
        for (FixedNode node : nodes) {
            if (node instanceof Invocation call
                    && (!isJump(call) || shared.safety().cancellable())) {
                checked.add(call);
            }
        }
        boolean needsCheck = checks.checkStackBeforeIfCold(checked);
        for (FixedNode node : nodes) {
            if (node instanceof Invocation call) {
                lowerCall(call);
            } else if (node instanceof Trap trap) {
                GraphEmitter.replace(
                        trap, code -> checks.raise(code, shared.sites().describe(code, trap)));
            } else if (node instanceof Rethrow rethrow) {
                Node routine = graph.constant(Type.PTR, CatchRoutines.get().rethrow());
                GraphEmitter.replace(rethrow, code -> code.leaveThrough(routine, rethrow.error(), rethrow.value()));
            } else if (node.is(Op.STACK_ALLOCATE)) {
                checks.checkAllocation((Intrinsic) node);
            }
        }
        if (needsCheck) {
            checks.checkStack();
        }
        if (mayBeLarge) {
            checks.guardFrame();
        }
        return graph;
    }

    private boolean isJump(Invocation call) {
        return call instanceof TailCall && reachesBody(call);
    }

    private boolean reachesBody(Invocation call) {
        String callee = call.callee();
        return PlainLowering.isManaged(call.prototype())
                && (callee == null || shared.bodyOf().apply(callee) != null);
    }

    private void lowerCall(Invocation call) {
        if (reachesBody(call)) {
            String callee = call.callee();
            callBody(call, callee == null ? null : shared.bodyOf().apply(callee));
            return;
        }
        // An import is a C function, whatever the call says, just as it is in an object file.
        if (call.has(Trait.CATCHING)) {
            catching.lowerPlain((Call) call, true);
        } else {
            Call plain = call instanceof TailCall tail ? tail.toCallAndReturn() : (Call) call;
            FixedNode after = plain.continuation();
            NodeSourcePosition origin = plain.origin();
            PlainLowering.replace(plain, PlainLowering.plain(plain.prototype()), plain.target(), plain.arguments());
            checks.checkPendingError(after, origin);
        }
    }

    /** Takes the symbol of the body; null for an indirect call. */
    private void callBody(Invocation call, @Nullable String body) {
        BodyCalls calls = new BodyCalls(call.prototype());
        List<Node> inputs = new ArrayList<>();
        GraphEmitter.insertBefore(call.node(), code -> {
            inputs.add(body != null ? graph.symbol(body) : BodyCalls.bodyBehind(code, call.target()));
            inputs.addAll(List.of(calls.pass(code, context, call.arguments())));
        });
        Node[] arguments = inputs.subList(1, inputs.size()).toArray(Node[]::new);
        if (call.has(Trait.CATCHING)) {
            catching.lowerManaged((Call) call, calls.prototype(), inputs.get(0), arguments);
        } else {
            PlainLowering.replace(call, calls.prototype(), inputs.get(0), arguments);
        }
    }
}
