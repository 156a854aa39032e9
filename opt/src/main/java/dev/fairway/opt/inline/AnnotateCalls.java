package dev.fairway.opt.inline;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.opt.phase.Callee;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies what is known about each callee onto its calls, and cuts off what follows a call that cannot return. */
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
        List<Call> calls = Inline.callsOf(graph);
        for (int i = calls.size() - 1; i >= 0; i--) {
            Call call = calls.get(i);
            FunctionDefinition callee = calleeOf(call, context);
            if (callee != null) {
                call = withTraits(call, traitsAt(call, callee));
            }
            if (call.has(Trait.NO_RETURN) && !entersManagedCode(call)) {
                endBlockAfter(call);
            }
        }
    }

    /** A callee that is not ready still has the traits that its author declared. */
    private static @Nullable FunctionDefinition calleeOf(Call call, PhaseContext context) {
        String name = call.callee();
        if (name == null
                || !(context.unit().definition(name) instanceof FunctionDefinition declared)
                || declared.linkage() == Linkage.WEAK) {
            return null;
        }
        Callee ready = context.callee(name);
        return ready == null ? declared : ready.definition();
    }

    private static Set<Trait> traitsAt(Call call, FunctionDefinition callee) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (Trait trait : callee.traits()) {
            boolean holds = switch (trait) {
                case PURE, READ_ONLY -> call.prototype().equals(callee.prototype());
                case NO_RETURN -> !entersManagedCode(call);
                case COLD -> true;
                default -> false;
            };
            if (holds) {
                traits.add(trait);
            }
        }
        traits.addAll(call.traits());
        return traits;
    }

    /** A trap does not unwind C code, so such a call may come back even from a callee that never returns. */
    private static boolean entersManagedCode(Call call) {
        return call.prototype().convention() == Convention.MANAGED
                && call.block().graph().prototype().convention() == Convention.C;
    }

    private static Call withTraits(Call call, Set<Trait> traits) {
        if (traits.size() == call.traits().size()) {
            return call;
        }
        Node[] arguments = new Node[call.argumentCount()];
        Arrays.setAll(arguments, call::argument);
        Call annotated = call.insertBefore(new Call(call.prototype(), traits, call.target(), arguments));
        call.block().graph().replace(call, annotated);
        return annotated;
    }

    private static void endBlockAfter(Call call) {
        FixedNode rest = requireNonNull(call.next());
        while (rest instanceof CallResult) {
            rest = requireNonNull(rest.next());
        }
        if (!(rest instanceof Unreachable)) {
            call.block().splitBefore(rest);
            call.block().terminate(new Unreachable());
        }
    }
}
