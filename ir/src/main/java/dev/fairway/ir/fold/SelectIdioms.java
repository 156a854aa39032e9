package dev.fairway.ir.fold;

import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Range;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.VectorOp;
import org.jspecify.annotations.Nullable;

/** The selects that processors have one instruction for, however they are spelt. */
public final class SelectIdioms {
    /** The lesser or the greater of two integers: {@code kind} is one of the four vector operations for that. */
    public record Extremum(VectorOp kind, Node left, Node right) {}

    private SelectIdioms() {}

    /** Returns the x of a select that gives -x if x is negative, and x if it is positive; else null. */
    public static @Nullable Node operandOfAbsoluteValue(Select node) {
        if (!(node.condition() instanceof Compare compare && compare.right() instanceof Constant bound)) {
            return null;
        }
        boolean ifNegative = compare.predicate() == Predicate.SLT && (bound.value() == 0 || bound.value() == 1);
        boolean ifPositive = compare.predicate() == Predicate.SGT && (bound.value() == 0 || bound.value() == -1);
        Node value = ifNegative ? node.falseValue() : node.trueValue();
        Node negation = ifNegative ? node.trueValue() : node.falseValue();
        Node tested = compare.left();
        return (ifNegative || ifPositive)
                        && (value == tested || (value.is(Op.SEXT) && value.input(0) == tested))
                        && isNegation(negation, value)
                ? value
                : null;
    }

    private static boolean isNegation(Node node, Node of) {
        if (!node.is(Op.SUB)) {
            return false;
        }
        boolean isFromZero = node.input(0) instanceof Constant zero && zero.isZero();
        return isFromZero
                ? node.input(1) == of
                : (of.is(Op.SUB) && of.input(0) == node.input(1) && of.input(1) == node.input(0));
    }

    /** Returns null for any other node. */
    public static @Nullable Extremum extremum(Node node) {
        if (!(node instanceof Select select && node.type().isInteger() && select.condition() instanceof Compare compare)
                || compare.predicate().isEquality()) {
            return null;
        }
        boolean keepsLeft = select.trueValue() == compare.left();
        Node other = keepsLeft ? select.falseValue() : select.trueValue();
        Predicate keeping =
                keepsLeft ? compare.predicate() : compare.predicate().negated();
        if (!(keepsLeft || select.falseValue() == compare.left())
                || (other != compare.right() && !isBesideBound(other, keeping, compare.right()))) {
            return null;
        }
        boolean isLess = (keeping.outcomes() & Predicate.LESS) != 0;
        return new Extremum(
                keeping.isSigned() ? isLess ? VectorOp.SMIN : VectorOp.SMAX : isLess ? VectorOp.UMIN : VectorOp.UMAX,
                compare.left(),
                other);
    }

    /**
     * {@code x < 256 ? x : 255} is a minimum too: the constant is the last that passes the test, or the first that
     * fails.
     */
    private static boolean isBesideBound(Node other, Predicate keeping, Node bound) {
        if (!(other instanceof Constant value && bound instanceof Constant limit)
                || Math.abs(value.value() - limit.value()) != 1) {
            return false;
        }
        Range kept = Range.satisfying(keeping, limit.type(), limit.value());
        boolean isNeighbour = keeping.isSigned() || (value.value() < 0) == (limit.value() < 0);
        return kept != null
                && isNeighbour
                && limit.value() != Long.MIN_VALUE
                && limit.value() != Long.MAX_VALUE
                && kept.contains(value.value()) != kept.contains(limit.value());
    }
}
