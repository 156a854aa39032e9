package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.fold.Matchers.hasOperand;
import static dev.fairway.ir.fold.Matchers.isConstant;
import static dev.fairway.ir.fold.Matchers.isNot;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.otherOperand;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.COMPARE;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.ZEXT;
import static dev.fairway.ir.graph.Predicate.EQ;

import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Select;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Choices between two values. */
final class SelectRules {
    private static final int MOST_SEARCHED = 64;

    private SelectRules() {}

    static @Nullable Node rewrite(Folder fold, Select select) {
        Node condition = select.condition();
        Node x = select.trueValue();
        Node y = select.falseValue();
        // true ? x : y  →  x,  false ? x : y  →  y
        if (condition instanceof Constant known) {
            return known.isZero() ? y : x;
        }
        // b ? x : x  →  x
        if (x == y) {
            return x;
        }
        // !b ? x : y  →  b ? y : x
        if (isNot(condition)) {
            return fold.select(left(condition), y, x);
        }
        // b ? (b ? x : z) : y  →  b ? x : y
        if (x instanceof Select inner && inner.condition() == condition) {
            return fold.select(condition, inner.trueValue(), y);
        }
        // b ? x : (b ? z : y)  →  b ? x : y
        if (y instanceof Select inner && inner.condition() == condition) {
            return fold.select(condition, x, inner.falseValue());
        }
        if (select.type() == BOOL) {
            return ofBools(fold, condition, x, y);
        }
        return select.type().isInteger() ? ofIntegers(fold, condition, x, y) : null;
    }

    /** Logic uses both its operands, so the one that was an arm gives up its promises. */
    private static @Nullable Node ofBools(Folder fold, Node condition, Node x, Node y) {
        // b ? true : y  →  b | y
        if ((isConstant(x, 1) || x == condition) && dropPromises(y, condition)) {
            return fold.binary(OR, condition, y);
        }
        // b ? x : false  →  b & x
        if ((isConstant(y, 0) || y == condition) && dropPromises(x, condition)) {
            return fold.binary(AND, condition, x);
        }
        // b ? false : y  →  !b & y
        if (isConstant(x, 0) && dropPromises(y, condition)) {
            return fold.binary(AND, fold.not(condition), y);
        }
        // b ? x : true  →  !b | x
        if (isConstant(y, 1) && dropPromises(x, condition)) {
            return fold.binary(OR, fold.not(condition), x);
        }
        return null;
    }

    /** Drops an arm's promises, but for those that the condition relies on in any case. Fails if the arm is large. */
    private static boolean dropPromises(Node arm, Node condition) {
        List<FloatingNode> own =
                arm.isLeaf() ? List.of() : operations(arm, operations(condition, List.of(), false), true);
        if (own.size() == MOST_SEARCHED) {
            return false;
        }
        own.forEach(FloatingNode::dropPromise);
        return true;
    }

    /** Returns the floating operations of an expression, nearest first, until there are enough. */
    private static List<FloatingNode> operations(Node root, List<FloatingNode> spared, boolean entersArms) {
        List<FloatingNode> found = new ArrayList<>();
        ArrayDeque<Node> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty() && found.size() < MOST_SEARCHED) {
            Node node = pending.poll();
            if (node instanceof FloatingNode operation
                    && node.inputCount() > 0
                    && !found.contains(operation)
                    && !spared.contains(operation)) {
                found.add(operation);
                for (int i = 0; i < (node instanceof Select && !entersArms ? 1 : node.inputCount()); i++) {
                    pending.add(node.input(i));
                }
            }
        }
        return found;
    }

    private static @Nullable Node ofIntegers(Folder fold, Node condition, Node x, Node y) {
        // b ? 1 : 0  →  zext(b),  b ? -1 : 0  →  sext(b)
        if (isConstant(y, 0) && (isConstant(x, 1) || isConstant(x, -1))) {
            return fold.convert(isConstant(x, 1) ? ZEXT : SEXT, x.type(), condition);
        }
        // b ? 0 : 1  →  zext(!b),  b ? 0 : -1  →  sext(!b)
        if (isConstant(x, 0) && (isConstant(y, 1) || isConstant(y, -1))) {
            return fold.convert(isConstant(y, 1) ? ZEXT : SEXT, y.type(), fold.not(condition));
        }
        // x == y ? x : y  →  y,  x != y ? x : y  →  x
        if (condition instanceof Compare compare
                && compare.predicate().isEquality()
                && hasOperand(compare, COMPARE, x)
                && otherOperand(compare, x) == y) {
            return compare.predicate() == EQ ? y : x;
        }
        return null;
    }

    /** {@code (b ? c1 : c2) op c3  →  b ? (c1 op c3) : (c2 op c3)}, for an operation with one operand or two. */
    static @Nullable Node pushIntoConstants(Folder fold, FloatingNode node, Select select, long other) {
        if (select.trueValue() instanceof Constant c1
                && select.falseValue() instanceof Constant c2
                && (node instanceof Compare || diesWith(select, node))) {
            return fold.select(
                    select.condition(),
                    fold.constant(node.type(), Evaluation.of(node, c1.value(), other)),
                    fold.constant(node.type(), Evaluation.of(node, c2.value(), other)));
        }
        return null;
    }
}
