package dev.fairway.opt.inline;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.phase.CalleeSnapshot;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Attribute propagation: copies what is known about each callee onto its calls, and cuts off what follows a call that
 * cannot return.
 *
 * <pre>{@code
 * fail(); x = f();   // fail is no_return   →  fail() no_return; unreachable;
 * }</pre>
 */
public final class AnnotateCalls implements Phase {
    @Override
    public String name() {
        return "annotate-calls";
    }

    @Override
    public boolean readsCallees() {
        return true;
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        List<Invocation> calls = Inline.callsOf(graph);
        for (int i = calls.size() - 1; i >= 0; i--) {
            Invocation call = calls.get(i);
            FunctionDefinition callee = calleeOf(call, context);
            if (callee != null && !callee.traits().isEmpty()) {
                call = withTraits(call, traitsAt(call, callee));
            }
            if (call instanceof Call ordinary && call.has(Trait.NO_RETURN) && !call.entersManagedCode()) {
                endBlockAfter(ordinary);
            }
        }
    }

    /** A callee that is not ready still has the traits that its author declared. */
    private static @Nullable FunctionDefinition calleeOf(Invocation call, PhaseContext context) {
        String name = call.callee();
        if (name == null
                || !(context.unit().definition(name) instanceof FunctionDefinition declared)
                || declared.isReplaceable()) {
            return null;
        }
        CalleeSnapshot ready = context.callee(name);
        return ready == null ? declared : ready.definition();
    }

    private static Set<Trait> traitsAt(Invocation call, FunctionDefinition callee) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        boolean catches = call.has(Trait.CATCHING);
        for (Trait trait : callee.traits()) {
            boolean holds = switch (trait) {
                case PURE, READ_ONLY -> !catches && call.prototype().equals(callee.prototype());
                case NO_RETURN -> !catches && !call.entersManagedCode();
                case COLD, NO_COLLECT -> true;
                default -> false;
            };
            // An allocation seldom calls its allocator.
            if (holds && (trait == Trait.NO_COLLECT || !call.has(Trait.ALLOCATES))) {
                traits.add(trait);
            }
        }
        traits.addAll(call.traits());
        return traits;
    }

    /** Gives a call more traits, and returns the node that now stands for it. */
    static Invocation withTraits(Invocation call, Set<Trait> traits) {
        if (traits.size() == call.traits().size()) {
            return call;
        }
        Block block = call.node().block();
        if (call instanceof TailCall) {
            return block.terminate(FixedNode.inPlaceOf(
                    call.node(), new TailCall(call.prototype(), traits, call.target(), call.arguments())));
        }
        Call annotated = call.node().insertBefore(new Call(call.prototype(), traits, call.target(), call.arguments()));
        block.graph().replace(call.node(), FixedNode.inPlaceOf(call.node(), annotated));
        return annotated;
    }

    private static void endBlockAfter(Call call) {
        FixedNode rest = call.continuation();
        if (!(rest instanceof Unreachable)) {
            call.block().splitBefore(rest);
            call.block().terminate(new Unreachable());
        }
    }
}
