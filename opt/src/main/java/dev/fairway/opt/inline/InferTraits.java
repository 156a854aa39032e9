package dev.fairway.opt.inline;

import dev.fairway.ir.Convention;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Trait;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.EnumSet;
import java.util.Set;

/**
 * Function attribute inference (LLVM's {@code FunctionAttrs}): proves a function {@link Trait#NO_RETURN}, {@link
 * Trait#PURE} or {@link Trait#READ_ONLY}, for {@link AnnotateCalls} to tell its callers. The last two let a call be
 * deleted, so the function must be sure to end: it has no loop, and all its calls have one of those traits already,
 * which rules out recursion. A managed function that has effects may still be proved {@link Trait#NO_COLLECT}.
 *
 * <pre>{@code
 * int get(int *p) { return *p; }   →  read_only int get(int *p) { return *p; }
 * }</pre>
 */
public final class InferTraits implements Phase {
    @Override
    public String name() {
        return "infer-traits";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (context.function().has(Trait.REDEFINABLE)) {
            return;
        }
        FunctionEffects effects = new FunctionEffects(context.function());
        if (!effects.mayReturn()) {
            context.addTrait(Trait.NO_RETURN);
        } else if (!effects.hasEffect() && ControlFlow.of(graph).loops().all().isEmpty()) {
            context.addTrait(effects.reads() ? Trait.READ_ONLY : Trait.PURE);
        } else if (!effects.mayCollect()
                && graph.prototype().convention() == Convention.MANAGED
                && !context.function().isReplaceable()) {
            context.addTrait(Trait.NO_COLLECT);
            markRecursiveCalls(graph);
        }
    }

    /** Only calls of the function itself can still seem to collect. */
    private static void markRecursiveCalls(Graph graph) {
        for (Invocation call : Inline.callsOf(graph)) {
            if (call.mayCollect()) {
                Set<Trait> traits = EnumSet.of(Trait.NO_COLLECT);
                traits.addAll(call.traits());
                AnnotateCalls.withTraits(call, traits);
            }
        }
    }
}
