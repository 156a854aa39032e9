package dev.fairway.opt.facts;

import static dev.fairway.ir.graph.Predicate.EQUAL;
import static dev.fairway.ir.graph.Predicate.GREATER;
import static dev.fairway.ir.graph.Predicate.LESS;
import static dev.fairway.ir.graph.Predicate.UNORDERED;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.InductionVariable;
import dev.fairway.ir.fold.Evaluation;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Range;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Stamp;
import dev.fairway.ir.graph.StampRules;
import dev.fairway.ir.graph.Terminator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Path-sensitive range analysis (compare LLVM's {@code LazyValueInfo}): a stack of assumptions about values, and an
 * evaluator that answers what follows from them. An assumption is a narrower {@link Stamp} for a value, or the outcome
 * of comparing two values. Both learning and evaluating look only a few operations deep, so each takes constant time.
 */
public final class Facts {
    private static final int MAX_DEPTH = 5;

    /** How many of the latest assumptions about one value are searched for a comparison. */
    private static final int MAX_COMPARISONS = 8;

    /** The subject has the stamp and, if there is a predicate, compares so with the other value. */
    private record Fact(
            Node subject,
            Stamp stamp,
            @Nullable Predicate predicate,
            Node other,
            @Nullable Fact earlier) {}

    private final List<Fact> stack = new ArrayList<>();
    private final Graph graph;

    /** By node id. It is made when the first fact comes, as often none does. */
    private @Nullable Fact[] latest = {};

    private @Nullable Edge entering;

    public Facts(Graph graph) {
        this.graph = graph;
    }

    /** Returns a mark to which {@link #forgetSince} can go back. */
    public int mark() {
        return stack.size();
    }

    public void forgetSince(int mark) {
        while (stack.size() > mark) {
            Fact fact = stack.remove(stack.size() - 1);
            latest[fact.subject.id()] = fact.earlier;
        }
    }

    // Learning

    /** Assumes that control has just taken an edge. */
    public void assume(Edge edge) {
        Terminator terminator = edge.from().terminator();
        if (terminator instanceof If branch && branch.guardExit() != edge) {
            learn(branch.condition(), Range.of(edge == branch.trueEdge()), MAX_DEPTH, false);
        }
    }

    /** Assumes that a value lies in a range. */
    public void assume(Node value, Range range) {
        learn(value, range, MAX_DEPTH, true);
    }

    /** Nobody can ask about a value whose one use leads to the branch, so that needs no fact unless it is wanted. */
    private void learn(Node value, Range range, int depth, boolean isWanted) {
        if (depth == 0 || value instanceof Constant) {
            return;
        }
        if (isWanted || !value.hasOneUse()) {
            push(value, assumed(value).within(range), null, value);
        }
        if (value instanceof Expect hint) {
            learn(hint.value(), range, depth - 1);
        } else if (value instanceof Compare compare && range.isSingle()) {
            Predicate predicate = compare.predicate();
            learnComparison(compare, range.value() != 0 ? predicate : predicate.negated(), depth - 1);
        } else if (value instanceof Binary binary) {
            learnOperands(binary, range, depth - 1);
        } else if (value.is(Op.ZEXT) || value.is(Op.SEXT)) {
            learn(value.input(0), range.truncated(value.input(0).type()), depth - 1);
        }
    }

    private void learn(Node value, Range range, int depth) {
        learn(value, range, depth, false);
    }

    private void learnComparison(Compare compare, Predicate holding, int depth) {
        Node left = compare.left();
        Node right = compare.right();
        if (left.hasOneUse() && !(left instanceof FloatingNode) && right instanceof Constant) {
            return;
        }
        if (!left.hasOneUse()) {
            push(left, assumed(left), holding, right);
        }
        if (!holding.isFloat() && !holding.isEquality() && !(right instanceof Constant) && !right.hasOneUse()) {
            push(right, assumed(right), holding.swapped(), left);
        }
        if (!holding.isFloat() && right instanceof Constant bound) {
            Range range = Range.satisfying(holding, bound.type(), bound.value());
            if (range != null) {
                learn(left, range, depth);
            }
        }
    }

    private void learnOperands(Binary binary, Range range, int depth) {
        if (binary.is(Op.ADD) && binary.right() instanceof Constant addend) {
            learn(binary.left(), range.plus(-addend.value()), depth);
        } else if (binary.is(Op.XOR) && binary.right() instanceof Constant bits && range.isSingle()) {
            learn(binary.left(), Range.of(binary.type(), range.value() ^ bits.value()), depth);
        } else if ((binary.is(Op.AND) && range.isSingle() && range.contains(-1))
                || (binary.is(Op.OR) && range.isSingle() && range.contains(0))) {
            learn(binary.left(), range, depth);
            learn(binary.right(), range, depth);
        }
    }

    private void push(Node subject, Stamp stamp, @Nullable Predicate predicate, Node other) {
        if (subject.id() >= latest.length) {
            latest = latest.length == 0 ? new Fact[graph.nodeLimit()] : Arrays.copyOf(latest, subject.id() * 2);
        }
        Fact fact = new Fact(subject, stamp, predicate, other, latest[subject.id()]);
        latest[subject.id()] = fact;
        stack.add(fact);
    }

    private @Nullable Fact latest(Node value) {
        return value.id() < latest.length ? latest[value.id()] : null;
    }

    private Stamp assumed(Node value) {
        Fact fact = latest(value);
        return fact == null ? value.stamp() : fact.stamp;
    }

    // Evaluating

    /** Returns the edge that a branch must take; null if that is open. */
    public @Nullable Edge decide(Branch branch) {
        Stamp stamp = stampOf(branch.input(0));
        return stamp.isConstant() ? branch.edgeFor(stamp.value()) : null;
    }

    /**
     * Returns the edge by which control must leave the block that it enters along the given edge; null if that is open.
     * The block must end in a branch and head no loop, and the assumptions must hold on the edge.
     */
    public @Nullable Edge decideAfter(Edge edge) {
        entering = edge;
        Edge taken = decide((Branch) edge.to().terminator());
        entering = null;
        return taken;
    }

    public Stamp stampOf(Node value) {
        return evaluate(value, MAX_DEPTH);
    }

    private Node throughPhi(Node value) {
        return entering != null && value instanceof Phi phi && phi.block() == entering.to()
                ? phi.valueOn(entering)
                : value;
    }

    private Stamp evaluate(Node given, int depth) {
        Node value = throughPhi(given);
        Stamp known = assumed(value);
        if (depth == 0 || value.inputCount() == 0 || known.isConstant()) {
            return known;
        }
        if (value instanceof Compare compare) {
            return compare(compare, depth - 1);
        }
        if (value instanceof OverflowTest test) {
            boolean may =
                    Evaluation.mayOverflow(test, compared(test.left(), depth - 1), compared(test.right(), depth - 1));
            return may ? known : Stamp.of(false);
        }
        if (value instanceof Phi phi) {
            return countsUp(phi) ? known.withinSigned(0, Long.MAX_VALUE) : known;
        }
        if (!StampRules.passesStampsOn(value) || value instanceof Select) {
            return known;
        }
        Node first = value.input(0);
        Node last = value.input(value.inputCount() - 1);
        Stamp a = evaluate(first, depth - 1);
        Stamp b = last == first ? a : evaluate(last, depth - 1);
        return a == first.stamp() && b == last.stamp() ? known : known.meet(StampRules.of(value, a, b));
    }

    /** Tells whether a phi starts at a number that is not negative, and then only grows without overflow. */
    private static boolean countsUp(Phi phi) {
        InductionVariable counter = phi.inputCount() == 2 ? InductionVariable.withConstantStep(phi) : null;
        return counter != null
                && counter.next().noOverflow()
                && counter.constantStep() >= 0
                && counter.start().stamp().isNonNegative();
    }

    /** Narrows a value's stamp by those of the values that it has been compared with. */
    private Stamp compared(Node given, int depth) {
        Node value = throughPhi(given);
        Stamp stamp = evaluate(value, depth);
        Fact fact = latest(value);
        for (int i = 0; i < MAX_COMPARISONS && fact != null; i++, fact = fact.earlier) {
            if (fact.predicate != null) {
                stamp = narrowed(stamp, fact.predicate, evaluate(fact.other, 0));
            }
        }
        return stamp;
    }

    private static Stamp narrowed(Stamp stamp, Predicate holding, Stamp other) {
        long gap = (holding.outcomes() & EQUAL) == 0 ? 1 : 0;
        return switch (holding) {
            case SLT, SLE -> stamp.withinSigned(Long.MIN_VALUE, other.greatestSigned() - gap);
            case SGT, SGE -> stamp.withinSigned(other.leastSigned() + gap, Long.MAX_VALUE);
            case ULT, ULE -> other.isNonNegative() ? stamp.withinSigned(0, other.greatestSigned() - gap) : stamp;
            default -> stamp;
        };
    }

    private Stamp compare(Compare compare, int depth) {
        Predicate predicate = compare.predicate();
        Node left = throughPhi(compare.left());
        Node right = throughPhi(compare.right());
        int possible = possibleOutcomes(left, right, predicate.domain(), false)
                & possibleOutcomes(right, left, predicate.domain(), true);
        // 0 <= i < n, read as signed, holds unsigned too.
        if (predicate.domain() == Predicate.Domain.UNSIGNED && !predicate.isEquality()) {
            possible &= isBelow(left, right, depth) ? LESS : isBelow(right, left, depth) ? GREATER : possible;
        }
        if ((possible & predicate.outcomes()) == 0 || (possible & ~predicate.outcomes()) == 0) {
            return Stamp.of((possible & predicate.outcomes()) != 0);
        }
        if (predicate.isFloat()) {
            return left instanceof Constant first && right instanceof Constant second
                    ? Stamp.of(Evaluation.of(compare, first.value(), second.value()) != 0)
                    : Stamp.unrestricted(Type.BOOL);
        }
        Stamp bound = evaluate(right, depth);
        if (bound.isConstant()) {
            Stamp tested = evaluate(left, depth);
            // Folding has dealt with a bound that decides the test for any value.
            return tested.isUnrestricted() && right == compare.right() && right instanceof Constant
                    ? Stamp.unrestricted(Type.BOOL)
                    : test(tested, predicate, bound.value());
        }
        return left instanceof Constant constant
                ? test(bound, predicate.swapped(), constant.value())
                : Stamp.unrestricted(Type.BOOL);
    }

    private boolean isBelow(Node index, Node length, int depth) {
        return possibleOutcomes(index, length, Predicate.Domain.SIGNED, false) == LESS
                && evaluate(index, depth).isNonNegative();
    }

    private static Stamp test(Stamp stamp, Predicate predicate, long bound) {
        if (predicate.isEquality() && !stamp.allows(bound)) {
            return Stamp.of(predicate == Predicate.NE);
        }
        Range passing = Range.satisfying(predicate, stamp.type(), bound);
        if (passing == null || !passing.overlaps(stamp.range())) {
            return Stamp.of(false);
        }
        return passing.contains(stamp.range()) ? Stamp.of(true) : Stamp.unrestricted(Type.BOOL);
    }

    /** Returns the outcomes of comparing two values that the assumptions about the first one leave open. */
    private int possibleOutcomes(Node subject, Node other, Predicate.Domain domain, boolean swapped) {
        int possible = (subject == other ? EQUAL : LESS | EQUAL | GREATER)
                | (domain == Predicate.Domain.FLOAT ? UNORDERED : 0);
        Fact fact = latest(subject);
        for (int i = 0; i < MAX_COMPARISONS && fact != null; i++, fact = fact.earlier) {
            if (fact.predicate != null && fact.other == other) {
                Predicate holding = swapped ? fact.predicate.swapped() : fact.predicate;
                if (holding.domain() == domain || holding.isEquality()) {
                    possible &= holding.outcomes();
                } else if ((holding.outcomes() & EQUAL) == 0) {
                    possible &= ~EQUAL;
                }
            }
        }
        return possible;
    }
}
