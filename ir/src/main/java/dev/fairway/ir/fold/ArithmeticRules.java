package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.fold.Matchers.hasOperand;
import static dev.fairway.ir.fold.Matchers.isByConstant;
import static dev.fairway.ir.fold.Matchers.isConstant;
import static dev.fairway.ir.fold.Matchers.isFromConstant;
import static dev.fairway.ir.fold.Matchers.isNegation;
import static dev.fairway.ir.fold.Matchers.isNot;
import static dev.fairway.ir.fold.Matchers.isShift;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.minuendOf;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.otherOperand;
import static dev.fairway.ir.fold.Matchers.promises;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.fold.Matchers.signedMinimum;
import static dev.fairway.ir.fold.Matchers.sumFits;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import org.jspecify.annotations.Nullable;

/** Sums, differences and products of integers. A constant operand is on the right, except in {@code c - x}. */
final class ArithmeticRules {
    private ArithmeticRules() {}

    static @Nullable Node add(Folder fold, Binary add) {
        Node x = add.left();
        Node y = add.right();
        if (y instanceof Constant c) {
            return addConstant(fold, add, x, c.value());
        }
        // x + x  →  x << 1
        if (x == y) {
            return fold.binary(SHL, x, fold.constant(x.type(), 1), add.noOverflow());
        }
        Node sum = addDifference(fold, x, y);
        return sum != null ? sum : addDifference(fold, y, x);
    }

    private static @Nullable Node addConstant(Folder fold, Binary add, Node x, long c) {
        Type type = add.type();
        // x + 0  →  x
        if (c == 0) {
            return x;
        }
        // (x + c1) + c2  →  x + (c1 + c2)
        if (isByConstant(x, ADD)) {
            boolean noOverflow = add.noOverflow() && promises(x) && sumFits(type, constantOf(x), c);
            return fold.binary(ADD, left(x), fold.constant(type, constantOf(x) + c), noOverflow);
        }
        // (c1 - x) + c2  →  (c1 + c2) - x
        if (isFromConstant(x)) {
            return fold.binary(SUB, fold.constant(type, minuendOf(x) + c), right(x));
        }
        // ~x + c  →  (c - 1) - x
        if (isNot(x)) {
            return fold.binary(SUB, fold.constant(type, c - 1), left(x));
        }
        return null;
    }

    private static @Nullable Node addDifference(Folder fold, Node x, Node y) {
        // x + -y  →  x - y
        if (isNegation(y)) {
            return fold.binary(SUB, x, right(y));
        }
        // x + (y - x)  →  y
        if (y.is(SUB) && right(y) == x) {
            return left(y);
        }
        return null;
    }

    static @Nullable Node subtract(Folder fold, Binary sub) {
        Type type = sub.type();
        Node x = sub.left();
        Node y = sub.right();
        // x - c  →  x + -c
        if (y instanceof Constant c) {
            boolean noOverflow = sub.noOverflow() && c.value() != signedMinimum(type);
            return fold.binary(ADD, x, fold.constant(type, -c.value()), noOverflow);
        }
        if (x instanceof Constant c) {
            return subtractFromConstant(fold, sub, c.value(), y);
        }
        // x - x  →  0
        if (x == y) {
            return fold.constant(type, 0);
        }
        // x - -y  →  x + y
        if (isNegation(y)) {
            return fold.binary(ADD, x, right(y));
        }
        // (y + z) - y  →  z
        if (hasOperand(x, ADD, y)) {
            return otherOperand(x, y);
        }
        // x - (x + z)  →  -z
        if (hasOperand(y, ADD, x)) {
            return fold.negate(otherOperand(y, x));
        }
        // x - (x - z)  →  z
        if (y.is(SUB) && left(y) == x) {
            return right(y);
        }
        // (y - z) - y  →  -z
        if (x.is(SUB) && left(x) == y) {
            return fold.negate(right(x));
        }
        // ((y + a) - z) - y  →  a - z
        if (x.is(SUB) && hasOperand(left(x), ADD, y)) {
            return fold.binary(SUB, otherOperand(left(x), y), right(x));
        }
        // (z + a) - (z + b)  →  a - b
        if (x.is(ADD) && hasOperand(y, ADD, left(x))) {
            return fold.binary(SUB, right(x), otherOperand(y, left(x)));
        }
        // x - (x & c)  →  x & ~c
        if (isByConstant(y, AND) && left(y) == x) {
            return fold.binary(AND, x, ~constantOf(y));
        }
        return AddressRules.difference(fold, x, y);
    }

    private static @Nullable Node subtractFromConstant(Folder fold, Binary sub, long c, Node y) {
        Type type = sub.type();
        // c1 - (x + c2)  →  (c1 - c2) - x
        if (isByConstant(y, ADD)) {
            return fold.binary(SUB, fold.constant(type, c - constantOf(y)), left(y));
        }
        // c1 - (c2 - x)  →  x + (c1 - c2)
        if (isFromConstant(y)) {
            return fold.binary(ADD, right(y), c - minuendOf(y));
        }
        // -1 - x  →  ~x
        if (c == -1) {
            return fold.not(y);
        }
        // -(x - y)  →  y - x
        if (c == 0 && y.is(SUB) && diesWith(y, sub)) {
            return fold.binary(SUB, /* left= */ right(y), /* right= */ left(y));
        }
        // -zext(bool)  →  sext(bool)
        if (c == 0 && y.is(ZEXT) && operand(y).type() == BOOL) {
            return fold.convert(SEXT, type, operand(y));
        }
        return null;
    }

    static @Nullable Node multiply(Folder fold, Binary mul) {
        if (!(mul.right() instanceof Constant c)) {
            return null;
        }
        Node x = mul.left();
        // x * 0  →  0
        if (c.isZero()) {
            return c;
        }
        // x * -1  →  -x
        if (c.isAllOnes()) {
            return fold.binary(SUB, fold.constant(mul.type(), 0), x, mul.noOverflow());
        }
        // x * 2^k  →  x << k
        if (Long.bitCount(c.unsigned()) == 1) {
            Node count = fold.constant(mul.type(), Long.numberOfTrailingZeros(c.value()));
            return fold.binary(SHL, x, count, mul.noOverflow() && c.value() > 0);
        }
        // (x * c1) * c2  →  x * (c1 * c2)
        if (isByConstant(x, MUL)) {
            return fold.binary(MUL, left(x), constantOf(x) * c.value());
        }
        // (x << k) * c  →  x * (c << k)
        if (isShift(x, SHL)) {
            return fold.binary(MUL, left(x), c.value() << constantOf(x));
        }
        return null;
    }

    static @Nullable Node multiplyHigh(Binary mul) {
        // mulh(x, 0)  →  0
        return isConstant(mul.right(), 0) ? mul.right() : null;
    }
}
