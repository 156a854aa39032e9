package dev.fairway.opt.inline;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Trait;
import dev.fairway.opt.memory.PromoteSlots;
import dev.fairway.opt.phase.CalleeSnapshot;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Bottom-up inlining: replaces calls by the bodies of their callees, which have been simplified before. {@link
 * InliningPolicy} chooses the calls. The calls in an inlined body were weighed when the callee had its turn, and are
 * not weighed again. Later rounds take those that have only now become direct, and those of a callee that has not had
 * its turn.
 *
 * <pre>{@code
 * y = twice(x);   // twice(a) is a + a   →  y = x + x;
 * }</pre>
 */
public final class Inline implements Phase {
    /** Each round can make more calls direct, so a recursion through pointers needs this bound. */
    private static final int MAX_ROUNDS = 4;

    @Override
    public String name() {
        return "inline";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.SLOTS_PROMOTED, Milestone.HINTS_APPLIED, Milestone.PROBABILITIES_ESTIMATED);
    }

    @Override
    public Set<Milestone> establishes() {
        return Set.of(Milestone.CALLS_INLINED);
    }

    @Override
    public boolean readsCallees() {
        return true;
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        inlineInRounds(graph, context);
        reportNoExits(graph, false);
    }

    /** A callee that has not been inlined finishes its own exits. An indirect call may yet be inlined in a caller. */
    public static void reportNoExits(Graph graph, boolean includesIndirect) {
        for (Invocation call : callsOf(graph)) {
            if (call.has(Trait.REPORTS_EXIT) && (includesIndirect || call.callee() != null)) {
                ((Call) call).reportNoExit();
            }
        }
    }

    private static void inlineInRounds(Graph graph, PhaseContext context) {
        List<Invocation> waiting = callsOf(graph);
        if (waiting.isEmpty()) {
            return;
        }
        InliningPolicy policy = new InliningPolicy(graph, context);
        for (int round = 0; round < MAX_ROUNDS; round++) {
            List<CallSite> chosen = policy.choose(waiting, round == 0);
            if (chosen.isEmpty()) {
                return;
            }
            waiting.removeIf(call -> call.callee() != null);
            // From the last to the first, so that splitting a block moves each node only once.
            for (int i = chosen.size() - 1; i >= 0; i--) {
                for (Trait trait : chosen.get(i).callee().definition().traits()) {
                    if (Trait.INHERITED.contains(trait)) {
                        context.addTrait(trait);
                    }
                }
                CalleeSnapshot callee = chosen.get(i).callee();
                waiting.addAll(new InlinedBody(chosen.get(i).call(), callee.definition(), callee.isFinished())
                        .splice(context.decisions().areWanted()));
            }
            if (waiting.isEmpty()) {
                return;
            }
            resolveTargets(graph, context);
            waiting.removeIf(call -> call.node().isDeleted());
        }
    }

    /** Returns the calls and tail calls of a graph, those of one block in their order. */
    static List<Invocation> callsOf(Graph graph) {
        List<Invocation> calls = new ArrayList<>();
        if (!graph.contains(Op.CALL) && !graph.contains(Op.TAIL_CALL)) {
            return calls;
        }
        for (Block block = graph.start(); block != null; block = block.later()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node.isInvocation()) {
                    calls.add((Invocation) node);
                }
            }
        }
        return calls;
    }

    /** A function's address may reach a call through a slot, or through a constant table. */
    private static void resolveTargets(Graph graph, PhaseContext context) {
        DeadCode.removeUnreachableBlocks(graph);
        new PromoteSlots().run(graph, context);
        Canonicalize.changedNodes(graph, context.unit());
    }
}
