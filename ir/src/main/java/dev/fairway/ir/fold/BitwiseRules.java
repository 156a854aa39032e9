package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.fold.Matchers.hasOperand;
import static dev.fairway.ir.fold.Matchers.isByConstant;
import static dev.fairway.ir.fold.Matchers.isFromConstant;
import static dev.fairway.ir.fold.Matchers.isNot;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.minuendOf;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.otherOperand;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Stamp;
import org.jspecify.annotations.Nullable;

/** And, or and exclusive or, of integers and of bools. A negation is {@code x ^ -1}. */
final class BitwiseRules {
    private BitwiseRules() {}

    static @Nullable Node rewrite(Folder fold, Binary node) {
        Node x = node.left();
        Node y = node.right();
        if (y instanceof Constant c) {
            return withConstant(fold, node, x, c);
        }
        // x & x  →  x,  x | x  →  x,  x ^ x  →  0
        if (x == y) {
            return node.is(XOR) ? fold.constant(node.type(), 0) : x;
        }
        Node result = withRepeatedOperand(fold, node.op(), x, y);
        if (result == null) {
            result = withRepeatedOperand(fold, node.op(), y, x);
        }
        if (result == null) {
            result = node.type() == BOOL ? LogicRules.rewrite(fold, node) : ofIntegers(fold, node, x, y);
        }
        return result;
    }

    private static @Nullable Node withConstant(Folder fold, Binary node, Node x, Constant c) {
        Op op = node.op();
        // x & 0  →  0,  x | 0  →  x,  x ^ 0  →  x
        if (c.isZero()) {
            return op == AND ? c : x;
        }
        // x & -1  →  x,  x | -1  →  -1
        if (c.isAllOnes() && op != XOR) {
            return op == AND ? x : c;
        }
        // (x op c1) op c2  →  x op (c1 op c2)
        if (isByConstant(x, op)) {
            return fold.binary(op, left(x), Evaluation.binary(op, node.type(), constantOf(x), c.value()));
        }
        // zext(bool) ^ 1  →  zext(!bool)
        if (op == XOR && c.value() == 1 && x.is(ZEXT) && operand(x).type() == BOOL) {
            return fold.convert(ZEXT, node.type(), fold.not(operand(x)));
        }
        if (op == XOR) {
            return c.isAllOnes() ? not(fold, node, x) : null;
        }
        return mask(fold, node, x, c);
    }

    private static @Nullable Node not(Folder fold, Binary not, Node x) {
        // !(x < y)  →  x >= y
        if (x instanceof Compare compare) {
            return fold.compare(compare.predicate().negated(), compare.left(), compare.right());
        }
        // ~(c - x)  →  x + ~c
        if (isFromConstant(x)) {
            return fold.binary(ADD, right(x), ~minuendOf(x));
        }
        // ~(x + c)  →  ~c - x
        if (isByConstant(x, ADD) && diesWith(x, not)) {
            return fold.binary(SUB, fold.constant(x.type(), ~constantOf(x)), left(x));
        }
        return null;
    }

    /** Rewrites {@code x & c} and {@code x | c}, which keep some bits of x and force the others. */
    private static @Nullable Node mask(Folder fold, Binary node, Node x, Constant c) {
        long all = Constant.mask(node.type());
        long kept = node.is(AND) ? c.unsigned() : ~c.value() & all;
        Stamp known = x.stamp();
        // x op c  →  x, if the forced bits have their values already
        if ((kept | (node.is(AND) ? known.zeros() : known.ones())) == all) {
            return x;
        }
        // x op c1  →  c2, if the kept bits are known
        if ((kept & ~(known.zeros() | known.ones())) == 0) {
            return fold.constant(node.type(), Evaluation.binary(node.op(), node.type(), known.ones(), c.value()));
        }
        // (x | y) & c  →  x & c, and the like, if y does not touch the kept bits
        Node simpler = DemandedBits.simplest(x, kept);
        if (simpler != x) {
            return fold.binary(node.op(), simpler, c);
        }
        // (x | c1) & c2  →  (x & c2) | (c1 & c2), so that stores to neighbouring bit-fields merge
        if (node.is(AND) && isByConstant(x, OR) && diesWith(x, node)) {
            return fold.binary(OR, fold.binary(AND, left(x), c), constantOf(x) & c.value());
        }
        // sext(x) & c  →  zext(x) & c, if no copy of the sign is kept
        if (node.is(AND) && x.is(SEXT) && (kept & ~Constant.mask(operand(x).type())) == 0 && diesWith(x, node)) {
            return fold.binary(AND, fold.convert(ZEXT, node.type(), operand(x)), c);
        }
        return null;
    }

    private static @Nullable Node withRepeatedOperand(Folder fold, Op op, Node x, Node y) {
        // x & ~x  →  0,  x | ~x  →  -1,  x ^ ~x  →  -1
        if (isNot(y) && left(y) == x) {
            return fold.constant(x.type(), op == AND ? 0 : -1);
        }
        // x & (x & z)  →  x & z,  x | (x | z)  →  x | z,  x ^ (x ^ z)  →  z
        if (hasOperand(y, op, x)) {
            return op == XOR ? otherOperand(y, x) : y;
        }
        // x & (x | z)  →  x,  x | (x & z)  →  x
        if (op != XOR && hasOperand(y, op == AND ? OR : AND, x)) {
            return x;
        }
        return null;
    }

    private static @Nullable Node ofIntegers(Folder fold, Binary node, Node x, Node y) {
        // zext(bool1) op zext(bool2)  →  zext(bool1 op bool2)
        if (x.is(ZEXT) && y.is(ZEXT) && operand(x).type() == BOOL && operand(y).type() == BOOL) {
            return fold.convert(ZEXT, node.type(), fold.binary(node.op(), operand(x), operand(y)));
        }
        // (x & c1) op (x & c2)  →  x & (c1 op c2)
        if (isByConstant(x, AND) && isByConstant(y, AND) && left(x) == left(y)) {
            return fold.binary(AND, left(x), Evaluation.binary(node.op(), node.type(), constantOf(x), constantOf(y)));
        }
        return node.is(AND) ? null : RotateRules.rewrite(fold, node);
    }
}
