package dev.fairway.opt.escape;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Allocation;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.opt.control.SimplifyCfg;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.memory.EliminateLoads;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.roots.PromoteRoots;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Partial escape analysis and scalar replacement (Stadler, Würthinger and Mössenböck): keeps the fields of an {@link
 * Allocation} in variables, and makes the object only on the ways to where it escapes, such as the exit of a guard.
 * That is done if those ways are much rarer than the allocation.
 *
 * <p>An object that is stored in another escapes until the other is gone, so the phase works in rounds. Between them,
 * what was known of memory is carried past the allocations that have vanished.
 *
 * <pre>{@code
 * p = allocate(8); *p = x;    →  if (rare) { p = allocate(8); *p = x; return keep(p); }
 * if (rare) return keep(p);      return x;
 * return *p;
 * }</pre>
 */
public final class EscapeAnalysis implements Phase {
    /** Objects may lie this deep in each other. */
    private static final int MAX_ROUNDS = 4;

    /** A larger object has more fields than registers could hold. */
    private static final int MAX_BYTES = 320;

    @Override
    public String name() {
        return "escape-analysis";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED, Milestone.CALLS_INLINED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        boolean changed = true;
        for (int round = 0; changed && round < MAX_ROUNDS && !candidates(graph).isEmpty(); round++) {
            changed = replace(graph, context);
            if (changed) {
                PromoteRoots.promote(graph);
                Canonicalize.afterCopying(graph, context.unit());
                new EliminateLoads().run(graph, context);
            }
            SimplifyCfg.early().run(graph, context);
        }
    }

    private static List<Allocation> candidates(Graph graph) {
        List<Allocation> candidates = Allocation.allIn(graph);
        candidates.removeIf(each -> !(each.isAsDeclared()
                && each.size() instanceof Constant size
                && size.value() > 0
                && size.value() <= MAX_BYTES));
        return candidates;
    }

    private static boolean replace(Graph graph, PhaseContext context) {
        Map<Node, Node> spills = PromoteRoots.spills(graph);
        DeadCode.removeUnusedNodes(graph);
        List<Allocation> candidates = candidates(graph);
        for (int i = candidates.size() - 1; i >= 0; i--) {
            startBlockAt(candidates.get(i));
        }
        BitSet main = SaveState.mainBlocks(graph);
        Budget budget = Budget.forCopyingIn(graph);
        List<VirtualObject> objects = new ArrayList<>();
        for (List<Allocation> group : new Aliases(candidates, spills).groups()) {
            VirtualObject whole = VirtualObject.of(group, spills, main, budget);
            if (whole != null) {
                objects.add(whole);
            } else if (group.size() > 1) {
                group.stream()
                        .map(each -> VirtualObject.of(List.of(each), spills, main, budget))
                        .filter(Objects::nonNull)
                        .forEach(objects::add);
            }
        }
        Map<Edge, Block> splitEdges = new HashMap<>();
        objects.forEach(object -> object.splitEdges(splitEdges));
        objects.forEach(object -> object.replace(context.decisions()));
        return !objects.isEmpty();
    }

    /** Lets an allocation, with the spills before it, start a block that has no phis. */
    private static void startBlockAt(Allocation allocation) {
        FixedNode first = allocation.call();
        while (requireNonNull(first.previous()).is(Op.ROOT_SET)) {
            first = first.previous();
        }
        Block front = first.block();
        front.jumpTo(front.splitBefore(first));
    }
}
