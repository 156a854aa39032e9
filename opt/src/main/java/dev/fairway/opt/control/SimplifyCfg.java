package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Cleanup;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.Set;

/**
 * CFG simplification (LLVM's {@code SimplifyCFG}): simplifies control until no rule applies. There are three groups of
 * rules, and values are canonicalised after each group that changed something:
 *
 * <ol>
 *   <li>the rules of {@link TidyRules}, which look at one block and its neighbours;
 *   <li>{@link ImpliedBranches}, which decides or threads a branch by what is known on the way to it, but not at O1;
 *   <li>once those have settled, the rules that would hide something from them: small switches become comparisons and,
 *       in the late phase alone, {@link RangeChains} become tables, {@link CompareChains} switches, {@link
 *       SwitchTables} and {@link IfConversion} trade branches for data and arithmetic, and {@link CommonCode} is
 *       shared.
 * </ol>
 *
 * <p>Every sweep takes linear time, and goes in the direction in which one change enables the next, so few turns are
 * needed. No rule adds a back edge, makes a loop irreducible, or takes away a preheader.
 *
 * <p>A second run changes nothing. Probabilities move with their edges, and the rules that copy no branch keep the
 * frequency of every block that remains.
 *
 * <pre>{@code
 * if (!c) goto a; else goto b;   →  if (c) goto b; else goto d;
 * a: goto d;
 * }</pre>
 */
public final class SimplifyCfg implements Phase {
    /** Keeps the time linear for a graph that is built to yield one step in each turn. */
    private static final int MAX_TURNS = 64;

    private final boolean late;

    private SimplifyCfg(boolean late) {
        this.late = late;
    }

    public static SimplifyCfg early() {
        return new SimplifyCfg(false);
    }

    public static SimplifyCfg late() {
        return new SimplifyCfg(true);
    }

    @Override
    public String name() {
        return late ? "simplify-cfg-late" : "simplify-cfg-early";
    }

    @Override
    public Set<Milestone> needs() {
        return late
                ? Set.of(
                        Milestone.HINTS_APPLIED,
                        Milestone.PROBABILITIES_ESTIMATED,
                        Milestone.VALUES_NUMBERED,
                        Milestone.LOADS_ELIMINATED)
                : Set.of(Milestone.HINTS_APPLIED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        Budget budget = Budget.forCopyingIn(graph);
        settle(graph, context);
        if (graph.start().successorCount() == 0 || (!late && graph.isDone(Cleanup.CONTROL_SIMPLIFIED))) {
            return;
        }
        // Tidying and threading take turns until each has found nothing to do after the other.
        int idleTurns = 0;
        boolean hasInlinedCounts = !context.inlinedCalls().isEmpty();
        boolean seeksImplied = context.options().level() != OptimizationLevel.O1;
        for (int turn = 0; turn < MAX_TURNS; turn++) {
            boolean changed = turn % 2 == 0
                    ? TidyRules.apply(graph, context.options().canonicalPredicates())
                    : seeksImplied
                            && graph.containsBranch()
                            && ImpliedBranches.apply(graph, context.costs(), budget, hasInlinedCounts);
            if (!changed && ++idleTurns < 2) {
                continue;
            }
            if (!changed && !applyLastRules(graph, context)) {
                if (!budget.isSpent()) {
                    graph.markDone(Cleanup.CONTROL_SIMPLIFIED);
                }
                return;
            }
            idleTurns = 0;
            DeadCode.removeUnreachableBlocks(graph);
            settle(graph, context);
        }
        Preheaders.establish(graph);
    }

    private boolean applyLastRules(Graph graph, PhaseContext context) {
        return (graph.contains(Op.SWITCH) && Sweep.backward(ControlFlow.of(graph), SwitchRules::smallSwitch))
                || (late && graph.containsBranch() && applyLateRules(graph, context));
    }

    /** Each group waits for those before it, as it would take away what they look for. */
    private static boolean applyLateRules(Graph graph, PhaseContext context) {
        ControlFlow flow = ControlFlow.of(graph);
        return RangeChains.apply(graph, flow, context)
                || CompareChains.apply(graph, flow)
                || (graph.contains(Op.SWITCH) && Sweep.backward(flow, block -> SwitchTables.apply(block, context)))
                || new IfConversion(graph, new SpeculationCost(context.costs()), context.decisions()).apply()
                || CommonCode.sink(flow);
    }

    /**
     * Lets values catch up with control. The rules count uses, so dead users have to go. Which block heads an
     * irreducible loop depends on the blocks' numbers, so those are made what a second run would find.
     */
    private static void settle(Graph graph, PhaseContext context) {
        DeadCode.removeUnusedNodes(graph);
        Canonicalize.changedNodes(graph, context.unit());
        graph.renumberBlocks();
    }
}
