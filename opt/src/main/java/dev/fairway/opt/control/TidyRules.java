package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Use;

/**
 * Branch folding, block merging and empty block elimination: the rules that are always worth it, and need to see no
 * further than a block's neighbours.
 */
final class TidyRules {
    /** Bypassing a block gives each of its edges an input for each phi behind it. */
    private static final int MAX_ADDED_PHI_INPUTS = 512;

    private final Graph graph;
    private final ControlFlow flow;

    private final boolean canonicalPredicates;

    private TidyRules(Graph graph, ControlFlow flow, boolean canonicalPredicates) {
        this.graph = graph;
        this.canonicalPredicates = canonicalPredicates;
        this.flow = flow;
    }

    static boolean apply(Graph graph, boolean canonicalPredicates) {
        boolean changed = Preheaders.establish(graph);
        ControlFlow flow = ControlFlow.of(graph);
        TidyRules rules = new TidyRules(graph, flow, canonicalPredicates);
        changed |= Sweep.forward(flow, rules.new Forward());
        changed |= Sweep.backward(flow, rules.new Backward());
        return changed;
    }

    private final class Forward implements Rule {
        @Override
        public boolean apply(Block block) {
            return needlessPhis(block)
                    || (block.terminator() instanceof Branch
                            ? constantBranch(block) || negatedCondition(block) || canonicalPredicate(block)
                            : onlySuccessor(block));
        }
    }

    private final class Backward implements Rule {
        @Override
        public boolean apply(Block block) {
            return block.terminator() instanceof If
                    ? branchToUnreachable(block) || sameTarget(block)
                    : block.terminator() instanceof Switch ? SwitchRules.needlessCases(block) : emptyBlock(block);
        }
    }

    /** phi(x, x) → x. */
    private boolean needlessPhis(Block block) {
        int before = block.phiCount();
        for (int i = before - 1; i >= 0; i--) {
            Node only = block.phi(i).onlyValue();
            if (only != null) {
                graph.replace(block.phi(i), only);
            }
        }
        return block.phiCount() < before;
    }

    /** if true then A else B → A. */
    private boolean constantBranch(Block block) {
        if (block.terminator() instanceof Branch branch && branch.input(0) instanceof Constant constant) {
            block.keepOnly(branch.edgeFor(constant.value()));
            return true;
        }
        return false;
    }

    /** if !c then A else B → if c then B else A. The probabilities move with the edges. */
    private boolean negatedCondition(Block block) {
        if (block.terminator() instanceof If branch
                && branch.condition() instanceof Binary not
                && not.is(Op.XOR)
                && not.right() instanceof Constant bit
                && bit.isAllOnes()) {
            branch.negate(not.left());
            return true;
        }
        return false;
    }

    /** if x != y then A else B → if x == y then B else A, and the like. */
    private boolean canonicalPredicate(Block block) {
        if (canonicalPredicates
                && block.terminator() instanceof If branch
                && branch.condition() instanceof Compare compare
                && !isCanonical(compare)) {
            branch.negate(graph.add(new Compare(compare.predicate().negated(), compare.left(), compare.right())));
            return true;
        }
        return false;
    }

    /**
     * Picks one of a comparison and its negation: the one that is false for NaN, or else the equality or the strict
     * order. Folding makes both strict against an integer constant, so there it is the one that asks for less.
     */
    private static boolean isCanonical(Compare compare) {
        int outcomes = compare.predicate().outcomes();
        if (compare.predicate().isFloat()) {
            return (outcomes & Predicate.UNORDERED) == 0;
        }
        if (compare.right() instanceof Constant bound && bound.type().isInteger()) {
            return (outcomes & Predicate.GREATER) == 0;
        }
        return Integer.bitCount(outcomes) == 1;
    }

    /** A block takes in the successor that only it leads to. */
    private boolean onlySuccessor(Block block) {
        if (block.terminator() instanceof Jump jump && jump.target().predecessorCount() == 1) {
            block.absorbSuccessor();
            return true;
        }
        return false;
    }

    /** if c then unreachable else B → B. */
    private boolean branchToUnreachable(Block block) {
        if (block.terminator() instanceof If branch) {
            for (int i = 0; i < branch.edgeCount(); i++) {
                if (Arms.isNeverTaken(branch.edge(i))) {
                    Arms.keepOnly(branch, branch.otherEdge(branch.edge(i)));
                    return true;
                }
            }
        }
        return false;
    }

    /** if c then A else A → A. */
    private boolean sameTarget(Block block) {
        if (block.terminator() instanceof If branch && Arms.areAlike(branch.trueEdge(), branch.falseEdge())) {
            Arms.keepOnly(branch, branch.trueEdge());
            return true;
        }
        return false;
    }

    /** Edges go past a block that only jumps on, unless it is a loop's header, preheader or latch. */
    private boolean emptyBlock(Block block) {
        if (!(block.next() instanceof Jump jump)
                || block.predecessorCount() == 0
                || flow.isHeader(block)
                || flow.isHeader(jump.target())
                || (long) (block.predecessorCount() - 1) * jump.target().phiCount() > MAX_ADDED_PHI_INPUTS
                || computesPhiInput(jump.edge())
                || !phisOnlyPassOn(block, jump.edge())) {
            return false;
        }
        Node[] passed = jump.edge().phiInputs();
        while (block.predecessorCount() > 0) {
            Edge edge = block.predecessor(block.predecessorCount() - 1);
            Node[] values = new Node[passed.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = passed[i] instanceof Phi phi && phi.block() == block ? phi.valueOn(edge) : passed[i];
            }
            edge.redirect(jump.target(), values);
        }
        while (block.phiCount() > 0) {
            graph.delete(block.phi(0));
        }
        Arms.deleteIfAbandoned(block);
        return true;
    }

    /** Without its block, a value that only this edge needs would be computed before the branches that lead here. */
    private static boolean computesPhiInput(Edge edge) {
        for (int i = 0; i < edge.to().phiCount(); i++) {
            Node value = edge.to().phi(i).valueOn(edge);
            if (value instanceof FloatingNode && value.inputCount() > 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean phisOnlyPassOn(Block block, Edge onward) {
        for (int i = 0; i < block.phiCount(); i++) {
            for (Use use = block.phi(i).firstUse(); use != null; use = use.next()) {
                if (!(use.user() instanceof Phi user && user.block() == onward.to() && use.index() == onward.index())) {
                    return false;
                }
            }
        }
        return true;
    }
}
