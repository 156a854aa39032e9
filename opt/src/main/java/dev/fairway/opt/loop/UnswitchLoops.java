package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Promises;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loop unswitching: gives each side of an invariant branch in a small innermost loop a loop of its own.
 *
 * <pre>{@code
 * do { if (c) f(i); else g(i); } while (++i < n);   →  if (c) do f(i); while (++i < n);
 *                                                      else   do g(i); while (++i < n);
 * }</pre>
 */
public final class UnswitchLoops implements Phase {
    /** In a larger loop, a branch that is always foreseen is too little of the work. */
    private static final int MAX_SIZE = 48;

    private static final double MIN_TRIPS = 6;

    /** Each round may double the count of a loop's versions. */
    private static final int MAX_ROUNDS = 2;

    @Override
    public String name() {
        return "unswitch-loops";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.LOOPS_ROTATED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        Budget budget = Budget.forCopyingIn(graph);
        UnrollBudget growth = new UnrollBudget(graph);
        boolean changed = true;
        for (int round = 0; changed && round < MAX_ROUNDS; round++) {
            ControlFlow flow = LoopForm.establish(graph);
            if (!flow.hasLoops()) {
                return;
            }
            Frequencies frequencies = flow.frequencies();
            changed = false;
            for (Loop loop : UnrollBudget.simpleLoopsHottestFirst(flow)) {
                If test = loop.blocks().size() > 1
                                && LoopForm.trips(LoopForm.entryOf(loop, flow), frequencies) >= MIN_TRIPS
                        ? invariantBranch(loop, flow)
                        : null;
                if (test != null) {
                    LoopForm.splitExitsToHeaders(loop, flow.loops());
                    LoopBody body = LoopBody.of(loop, flow, MAX_SIZE, context.costs(), budget);
                    if (body != null && growth.allows(body.size())) {
                        unswitch(body, test, budget);
                        changed = true;
                    }
                }
            }
            if (changed) {
                Canonicalize.afterCopying(graph, context.unit());
            }
        }
    }

    /** Exits are left to {@link PeelLoops} and {@link HoistChecks}, and a loop that calls gains nothing. */
    private static @Nullable If invariantBranch(Loop loop, ControlFlow flow) {
        If found = null;
        for (Block block : loop.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Call) {
                    return null;
                }
            }
            if (found == null
                    && block.terminator() instanceof If test
                    && flow.loops().contains(loop, test.trueEdge().to())
                    && flow.loops().contains(loop, test.falseEdge().to())
                    && new LoopInvariants(loop, flow).contains(test.condition())) {
                found = test;
            }
        }
        return found;
    }

    private static void unswitch(LoopBody body, If test, Budget budget) {
        new Promises(body.header().graph()).speculate(test.condition());
        body.version(
                test::condition,
                test.trueEdge().probability(),
                test.source(),
                version -> {
                    Edge taken = version.of(test.trueEdge());
                    taken.from().keepOnly(taken);
                    test.block().keepOnly(test.falseEdge());
                },
                budget);
    }
}
