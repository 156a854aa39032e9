package dev.fairway.opt.probability;

import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Op;
import dev.fairway.opt.inline.Inline;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.Set;

/**
 * Removes every {@link Expect}, once it has had a last chance, and reports those that reached no branch. An
 * {@code is_constant} that inlining has not made true becomes false, as does the report of an exit, and the marks for
 * value profiles go.
 *
 * <pre>{@code
 * return expect(x, 1);   →  return x;   // and a remark
 * }</pre>
 */
public final class StripHints implements Phase {
    private final ApplyHints lastChance = new ApplyHints();

    @Override
    public String name() {
        return "strip-hints";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.SLOTS_PROMOTED, Milestone.CALLS_INLINED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        Inline.reportNoExits(graph, true);
        for (int id = 0; graph.contains(Op.IS_CONSTANT) || graph.contains(Op.PROFILE); id++) {
            if (graph.node(id) instanceof Intrinsic test && test.is(Op.IS_CONSTANT)) {
                graph.replace(test, graph.bool(test.operand() instanceof Constant));
            } else if (graph.node(id) instanceof Intrinsic mark && mark.is(Op.PROFILE)) {
                graph.replace(mark, mark.operand());
            }
        }
        if (ApplyHints.hintsOf(graph).isEmpty()) {
            return;
        }
        DeadCode.removeUnusedNodes(graph);
        lastChance.run(graph, context);
        for (Expect hint : ApplyHints.hintsOf(graph)) {
            if (!hint.hasReachedBranch()) {
                String name = hint.value().name() != null ? hint.value().name() : hint.name();
                String subject = name != null ? "%" + name : "a value";
                context.remark("the hint that " + subject + " is usually " + hint.expected() + " reaches no branch");
            }
            graph.replace(hint, hint.value());
        }
    }
}
