package dev.fairway.opt.tail;

import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;

/**
 * Sibling call optimisation: makes a tail call of each {@link LastCall} whose arguments all fit in registers. It comes
 * late, as the other phases do more with an ordinary call. Code that is asked to keep frame pointers keeps its frames
 * too.
 *
 * <pre>{@code
 * y = g(x); return y;   →  tail_call g(x);
 * }</pre>
 */
public final class FormTailCalls implements Phase {
    /** Every target passes this many in registers, whatever their types. */
    private static final int MAX_ARGUMENTS = 6;

    @Override
    public String name() {
        return "form-tail-calls";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.CALL)
                || context.options().framePointers()
                || context.function().has(Trait.NO_TAIL_CALLS)) {
            return;
        }
        boolean changed = false;
        for (LastCall each : LastCall.allIn(graph)) {
            Call call = each.call();
            if (each.combination() == null && call.argumentCount() <= MAX_ARGUMENTS) {
                call.block()
                        .terminate(new TailCall(call.prototype(), call.traits(), call.target(), call.arguments()))
                        .setOrigin(call.origin());
                each.delete();
                changed = true;
            }
        }
        if (changed) {
            DeadCode.removeUnreachableBlocks(graph);
            Canonicalize.changedNodes(graph, context.unit());
        }
    }
}
