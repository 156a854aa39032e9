package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Trap;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Range check merging, for checks of one index plus constants against one bound. A check goes if an earlier one has
 * reached at least as far. If it reaches further, the earlier one does so in its place, provided that both lead to the
 * same trap and nothing that can be seen happens in between.
 *
 * <pre>{@code
 * check(i + 4 <= n); a = p[i]; check(i + 8 <= n); b = p[i + 4];   →  check(i + 8 <= n); a = p[i]; b = p[i + 4];
 * }</pre>
 */
public final class MergeChecks implements Phase {
    /** What the checks that can be merged have in common. The index is null if only constants are checked. */
    private record Subject(@Nullable Node index, Node bound) {}

    /**
     * A check that passes if the index plus its reach is at most the bound, as unsigned numbers that do not wrap
     * around.
     */
    private static final class Check {
        final If branch;
        final Edge failing;
        final Subject subject;
        long reach;

        /** Checks that follow each other with no effect in between, and have one trap, share this block. */
        @Nullable
        Block run;

        @Nullable
        Check earlier;

        Check(If branch, Edge failing, Subject subject, long reach) {
            this.branch = branch;
            this.failing = failing;
            this.subject = subject;
            this.reach = reach;
        }

        Edge passing() {
            return branch.otherEdge(failing);
        }

        boolean dominates(Block block, Dominators dominators) {
            return passing().to().predecessorCount() == 1
                    && dominators.dominates(passing().to(), block);
        }
    }

    @Override
    public String name() {
        return "merge-checks";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.TRAP)) {
            return;
        }
        Dominators dominators = ControlFlow.of(graph).dominators();
        Map<Subject, Check> latest = new HashMap<>();
        @Nullable Block[] runs = new Block[graph.blockLimit()];
        List<Check> needless = new ArrayList<>();
        for (Block block : dominators.treeOrder()) {
            runs[block.index()] =
                    continuesRun(block) ? runs[block.predecessor(0).from().index()] : block;
            Check check = checkAt(block);
            if (check == null) {
                continue;
            }
            check.run = runs[block.index()];
            Check earlier = latest.get(check.subject);
            while (earlier != null && !earlier.dominates(block, dominators)) {
                earlier = earlier.earlier;
            }
            if (earlier != null && earlier.reach < check.reach && earlier.run == check.run) {
                widen(earlier, check);
            }
            if (earlier != null && earlier.reach >= check.reach) {
                needless.add(check);
                latest.put(check.subject, earlier);
            } else {
                check.earlier = earlier;
                latest.put(check.subject, check);
            }
        }
        needless.forEach(check -> check.branch.block().keepOnly(check.passing()));
        if (!needless.isEmpty()) {
            Canonicalize.afterCopying(graph, context.unit());
            SimplifyCfg.early().run(graph, context);
        }
    }

    private static @Nullable Edge failingEdge(Block block) {
        if (!(block.terminator() instanceof If branch)) {
            return null;
        }
        return branch.trueEdge().isFailedCheck()
                ? branch.trueEdge()
                : branch.falseEdge().isFailedCheck() ? branch.falseEdge() : null;
    }

    /**
     * Tells whether a block comes just after a check, does nothing that can be seen, and ends in a check with the same
     * trap.
     */
    private static boolean continuesRun(Block block) {
        Edge own = failingEdge(block);
        Edge before =
                block.predecessorCount() == 1 ? failingEdge(block.predecessor(0).from()) : null;
        if (own == null
                || before == null
                || own.to() != before.to()
                || own.to().phiCount() > 0
                || !(own.to().next() instanceof Trap)) {
            return false;
        }
        for (FixedNode node = requireNonNull(block.next());
                !(node instanceof Terminator);
                node = requireNonNull(node.next())) {
            if (node.hasVisibleEffect()) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Check checkAt(Block block) {
        Edge failing = failingEdge(block);
        if (failing == null
                || !(block.terminator() instanceof If branch && branch.condition() instanceof Compare compare)) {
            return null;
        }
        Predicate passing = failing == branch.trueEdge() ? compare.predicate().negated() : compare.predicate();
        boolean isSwapped = passing == Predicate.UGT || passing == Predicate.UGE;
        passing = isSwapped ? passing.swapped() : passing;
        Node checked = compare.input(isSwapped ? 1 : 0);
        if ((passing != Predicate.ULT && passing != Predicate.ULE)
                || !checked.type().isInteger()) {
            return null;
        }
        boolean isSum = checked.is(Op.ADD) && checked.input(1) instanceof Constant;
        Node index = checked instanceof Constant ? null : isSum ? checked.input(0) : checked;
        long offset = index == checked ? 0 : ((Constant) (isSum ? checked.input(1) : checked)).value();
        // Two numbers that are not negative have a sum that fits as unsigned.
        if (offset < 0
                || offset == Long.MAX_VALUE
                || (index != null && !index.stamp().isNonNegative())) {
            return null;
        }
        return new Check(
                branch,
                failing,
                new Subject(index, compare.input(isSwapped ? 0 : 1)),
                passing == Predicate.ULT ? offset + 1 : offset);
    }

    private static void widen(Check first, Check later) {
        Graph graph = first.branch.block().graph();
        Folder make = Folder.verbatim(graph);
        Node bound = first.subject.bound;
        Node last = make.constant(bound.type(), later.reach - 1);
        Node checked = first.subject.index == null ? last : make.binary(Op.ADD, first.subject.index, last);
        graph.setInput(
                first.branch,
                0,
                make.compare(first.failing == first.branch.trueEdge() ? Predicate.UGE : Predicate.ULT, checked, bound));
        first.reach = later.reach;
    }
}
