package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Range;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Guard widening (LLVM's term): lets a guard test what later ones would, so that those go. To leave early is always
 * right, and costs nothing if the later guard is as good as sure to run.
 *
 * <pre>{@code
 * guard(tag != 3); guard(tag == 4);                    →  guard(tag == 4);
 * guard(i <u n); guard(i + 1 <u n); guard(i + 2 <u n);   →  guard(i <u n); guard(i + 2 <u n);
 * }</pre>
 */
public final class MergeGuards implements Phase {
    /** Two indices that are nearer than this, and both in range, cannot have wrapped around between them. */
    private static final long MAX_DISTANCE = 1 << 20;

    /** A guard that seldom fails. It lets control pass if {@code left} and {@code right} compare so. */
    private record Guard(If branch, Predicate predicate, Node left, Node right) {
        static @Nullable Guard of(Block block) {
            return block.terminator() instanceof If branch
                            && branch.guardExit() != null
                            && branch.guardExit().probability() <= CostModel.RARE
                            && branch.condition() instanceof Compare compare
                            && !compare.predicate().isFloat()
                    ? new Guard(
                            branch,
                            branch.guardExit() == branch.trueEdge()
                                    ? compare.predicate().negated()
                                    : compare.predicate(),
                            compare.left(),
                            compare.right())
                    : null;
        }

        Edge exit() {
            return requireNonNull(branch.guardExit());
        }

        Edge onward() {
            return branch.otherEdge(exit());
        }

        @Nullable
        Range passing() {
            return right instanceof Constant bound ? Range.satisfying(predicate, bound.type(), bound.value()) : null;
        }

        boolean checksBounds() {
            return predicate == Predicate.ULT
                    && left.type().bits() >= Integer.SIZE
                    && right.stamp().isNonNegative();
        }

        long offset() {
            return left.is(Op.ADD)
                            && left.input(1) instanceof Constant added
                            && Math.abs(added.value() >> 1) < MAX_DISTANCE / 4
                    ? added.value()
                    : 0;
        }

        Node base() {
            return offset() == 0 ? left : left.input(0);
        }

        /** Returns what the guards that can be merged have in common. */
        List<Node> subject() {
            return checksBounds() && !(right instanceof Constant) ? List.of(base(), right) : List.of(left);
        }
    }

    @Override
    public String name() {
        return "merge-guards";
    }

    @Override
    public Set<Milestone> needs() {
        return Set.of(Milestone.PROBABILITIES_ESTIMATED, Milestone.CALLS_INLINED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.SAVE_STATE)) {
            return;
        }
        int version = graph.controlVersion();
        for (List<Guard> chain : chains(graph)) {
            if (chain.get(0).subject().size() == 1) {
                strengthen(chain);
            } else if (chain.size() > 2) {
                checkEnds(chain);
            }
        }
        if (graph.controlVersion() != version) {
            Canonicalize.afterCopying(graph, context.unit());
            SimplifyCfg.early().run(graph, context);
        }
    }

    /** Returns lists of guards with one subject, of which each is nearly always followed by the next. */
    private static List<List<Guard>> chains(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        List<List<Guard>> chains = new ArrayList<>();
        Map<List<Node>, List<Guard>> open = new HashMap<>();
        for (Block block : flow.dominators().treeOrder()) {
            Guard guard = Guard.of(block);
            if (guard != null) {
                List<Guard> chain = open.get(guard.subject());
                if (chain == null || !follows(block, chain.get(0).onward(), flow)) {
                    chain = new ArrayList<>();
                    chains.add(chain);
                    open.put(guard.subject(), chain);
                }
                chain.add(guard);
            }
        }
        return chains;
    }

    private static boolean follows(Block later, Edge passed, ControlFlow flow) {
        return passed.to().predecessorCount() == 1
                && flow.dominators().dominates(passed.to(), later)
                && flow.loops().innermost(later) == flow.loops().innermost(passed.from())
                && flow.frequencies().of(later) >= flow.frequencies().of(passed) * (1 - CostModel.RARE);
    }

    /** Gives the first guard each later test that implies its own. */
    private static void strengthen(List<Guard> chain) {
        Guard first = chain.get(0);
        Range passing = first.passing();
        for (Guard later : chain.subList(1, chain.size())) {
            Range narrower = later.passing();
            if (passing != null && narrower != null && passing.contains(narrower)) {
                passing = narrower;
                test(first.branch, later.predicate, later.left, later.right);
                later.branch.block().keepOnly(later.onward());
            }
        }
    }

    /** Checks the least and the greatest index where the first one was. */
    private static void checkEnds(List<Guard> chain) {
        Guard first = chain.get(0);
        LongSummaryStatistics offsets = chain.stream().mapToLong(Guard::offset).summaryStatistics();
        Folder make = Folder.verbatim(first.branch.block().graph());
        Node[] state = first.exit().phiInputs();
        Block second = first.onward().split();
        If added = second.terminate(new If(
                first.branch.condition(),
                second.successor(0),
                new Edge(first.exit().to(), 0),
                first.branch.source()));
        first.exit().to().addPhiInputs(state);
        added.markGuard(added.falseEdge());
        test(first.branch, Predicate.ULT, make.binary(Op.ADD, first.base(), offsets.getMin()), first.right);
        test(added, Predicate.ULT, make.binary(Op.ADD, first.base(), offsets.getMax()), first.right);
        chain.subList(1, chain.size()).forEach(later -> later.branch.block().keepOnly(later.onward()));
    }

    private static void test(If guard, Predicate passing, Node left, Node right) {
        Graph graph = guard.block().graph();
        Predicate predicate = guard.guardExit() == guard.trueEdge() ? passing.negated() : passing;
        graph.setInput(guard, 0, Folder.verbatim(graph).compare(predicate, left, right));
    }
}
