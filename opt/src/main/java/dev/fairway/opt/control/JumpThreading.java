package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Phi;
import dev.fairway.opt.copy.Budget;
import dev.fairway.opt.copy.Fragment;
import dev.fairway.opt.facts.Facts;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.graalvm.collections.MapCursor;
import org.jspecify.annotations.Nullable;

/**
 * Jump threading: leads edges past a branch whose outcome they decide, through a copy of the branch's block. This
 * undoes the merges that front ends make for {@code &&}, for clean-up code and for the results of inlined tests. An
 * edge that brings a comparison to a branch on a phi gets a copy of the branch, so that the bool is never made.
 *
 * <p>Loop headers are not copied, and a copy reaches a header only through a block that it shares with its original, so
 * loops keep their entries and back edges. An irreducible loop has no true header to stop at, so threading might go
 * round it for ever, and leaves it alone. Branches are removed last: until then, every block stays reachable.
 *
 * <pre>{@code
 * if (c) ok = f(); else ok = false;   →  if (c) { if (f()) g(); }
 * if (ok) g();
 * }</pre>
 */
final class JumpThreading {
    /** The most instructions that a block may have, beside its branch, for it to be copied. */
    private static final int MAX_SIZE = 6;

    /** Repairing SSA may take the square of this many steps. */
    private static final int MAX_USES = 300;

    private final Graph graph;
    private final Budget budget;
    private final boolean hasInlinedCounts;
    private final ControlFlow flow;

    /** By block index: whether the block is worth a copy, and the edge that it is known always to take. */
    private final boolean[] candidates;

    private final @Nullable Edge[] alwaysTaken;

    /** For an edge into a candidate, the edge by which control then leaves. */
    private final EconomicMap<Edge, Edge> exits = EconomicMap.create(Equivalence.IDENTITY);

    private @Nullable FrequencyUpdater flows;
    private boolean hasWork;

    JumpThreading(Graph graph, CostModel costs, Budget budget, boolean hasInlinedCounts) {
        this.graph = graph;
        this.budget = budget;
        this.hasInlinedCounts = hasInlinedCounts;
        flow = ControlFlow.of(graph);

        candidates = new boolean[graph.blockLimit()];
        alwaysTaken = new Edge[graph.blockLimit()];
        for (Block block : flow.order()) {
            candidates[block.index()] = block.predecessorCount() > 1
                    && block.terminator() instanceof Branch
                    && !flow.isHeader(block)
                    && isSmall(block, costs);
            hasWork |=
                    candidates[block.index()] && block.next() instanceof If branch && branch.condition() instanceof Phi;
        }
    }

    private static boolean isSmall(Block block, CostModel costs) {
        int limit = MAX_SIZE + costs.size(block.terminator());
        return costs.sizeOfChain(block, limit) <= limit;
    }

    void alwaysTakes(Edge edge) {
        alwaysTaken[edge.from().index()] = edge;
        hasWork = true;
    }

    /** Tells whether {@link #apply} may find anything to do. */
    boolean hasWork() {
        return hasWork || !exits.isEmpty();
    }

    /** Notes where an edge leads in the end, given facts that hold in the block that it leaves. */
    void examine(Edge edge, Facts facts) {
        if (edge.to().index() < candidates.length && candidates[edge.to().index()]) {
            int mark = facts.mark();
            facts.assume(edge);
            Edge exit = facts.decideAfter(edge);
            facts.forgetSince(mark);
            if (exit != null) {
                exits.put(edge, exit);
            }
        }
    }

    /** Acts on all that has been noted, and tells whether anything changed. Blocks may be left unreachable. */
    boolean apply() {
        int version = graph.controlVersion();
        Facts none = new Facts(graph);
        for (Block block : flow.order()) {
            if (candidates[block.index()]
                    && alwaysTaken[block.index()] == null
                    && (flows != null || isEnteredByDecidedEdge(block))) {
                threadDecidedEdges(block, none);
            }
            if (candidates[block.index()] && alwaysTaken[block.index()] == null) {
                branchWhereCompared(block);
            }
        }
        for (Edge edge : alwaysTaken) {
            if (edge != null) {
                edge.from().keepOnly(edge);
            }
        }
        return graph.controlVersion() != version;
    }

    private boolean isEnteredByDecidedEdge(Block block) {
        for (int i = 0; !exits.isEmpty() && i < block.predecessorCount(); i++) {
            if (exits.containsKey(block.predecessor(i))) {
                return true;
            }
        }
        return false;
    }

    private void threadDecidedEdges(Block block, Facts none) {
        EconomicMap<Edge, List<Edge>> enteringByExit = EconomicMap.create(Equivalence.IDENTITY);
        int open = 0;
        for (Edge edge : liveEdgesInto(block)) {
            if (flows != null && !exits.containsKey(edge)) {
                examine(edge, none); // Earlier copies may have made this edge, or sharpened its values.
            }
            Edge exit = exits.get(edge);
            if (exit != null && !enteringByExit.containsKey(exit)) {
                enteringByExit.put(exit, new ArrayList<>());
            }
            if (exit != null) {
                enteringByExit.get(exit).add(edge);
            }
            open++;
        }
        for (MapCursor<Edge, List<Edge>> group = enteringByExit.getEntries(); group.advance(); ) {
            if (group.getValue().size() == open) {
                alwaysTakes(group.getKey());
            } else if (copy(group.getValue(), group.getKey())) {
                open -= group.getValue().size();
            }
        }
    }

    private void branchWhereCompared(Block block) {
        if (block.next() instanceof If branch && branch.condition() instanceof Phi) {
            for (Edge edge : liveEdgesInto(block)) {
                if (block.predecessorCount() > 1
                        && branch.condition() instanceof Phi phi
                        && phi.block() == block
                        && phi.valueOn(edge) instanceof Compare) {
                    copy(List.of(edge), null);
                }
            }
        }
    }

    private List<Edge> liveEdgesInto(Block block) {
        List<Edge> edges = new ArrayList<>(block.predecessorCount());
        for (int i = 0; i < block.predecessorCount(); i++) {
            Edge edge = block.predecessor(i);
            Edge taken = edge.from().index() < alwaysTaken.length
                    ? alwaysTaken[edge.from().index()]
                    : null;
            if (taken == null || taken == edge) {
                edges.add(edge);
            }
        }
        return edges;
    }

    private boolean copy(List<Edge> entering, @Nullable Edge exit) {
        Block block = entering.get(0).to();
        Loop loop = flow.loops().innermost(block);
        Fragment prepared = loop == null || loop.isReducible() ? Fragment.of(List.of(block), MAX_USES, budget) : null;
        if (prepared == null) {
            return false;
        }
        if (flows == null) {
            flows = new FrequencyUpdater(graph, hasInlinedCounts);
        }
        budget.spend(block.successorCount());
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            if ((exit == null || edge == exit) && flow.isHeader(edge.to())) {
                edge.split();
            }
        }
        double moved = flows.divert(entering, exit);
        flows.add(prepared.duplicateFor(entering, exit, budget), moved);
        return true;
    }
}
