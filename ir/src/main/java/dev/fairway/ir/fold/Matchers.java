package dev.fairway.ir.fold;

import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Use;

/** The words in which rules describe what they match. */
final class Matchers {
    private Matchers() {}

    static boolean isConstant(Node node, long value) {
        return node instanceof Constant constant && constant.value() == Constant.normalize(node.type(), value);
    }

    /** Matches {@code x op c}. */
    static boolean isByConstant(Node node, Op op) {
        return node.is(op) && node.input(1) instanceof Constant;
    }

    /** Matches a shift or rotation by a constant that is less than the width, and not negative. */
    static boolean isShift(Node node, Op op) {
        return isByConstant(node, op)
                && Long.compareUnsigned(constantOf(node), node.type().bits()) < 0;
    }

    /** Matches {@code c - x}. */
    static boolean isFromConstant(Node node) {
        return node.is(SUB) && left(node) instanceof Constant;
    }

    /** Matches {@code 0 - x}. */
    static boolean isNegation(Node node) {
        return node.is(SUB) && isConstant(left(node), 0);
    }

    /** Matches {@code x ^ -1}. */
    static boolean isNot(Node node) {
        return node.is(XOR) && isConstant(right(node), -1);
    }

    static boolean isExtension(Node node) {
        return node.is(SEXT) || node.is(ZEXT);
    }

    /** Matches {@code x op y} or {@code y op x} for a given {@code x}. */
    static boolean hasOperand(Node node, Op op, Node x) {
        return node.is(op) && (left(node) == x || right(node) == x);
    }

    static Node otherOperand(Node node, Node x) {
        return left(node) == x ? right(node) : left(node);
    }

    static Node operand(Node node) {
        return node.input(0);
    }

    static Node left(Node node) {
        return node.input(0);
    }

    static Node right(Node node) {
        return node.input(1);
    }

    /** Returns the {@code c} of {@code x op c}. */
    static long constantOf(Node node) {
        return ((Constant) right(node)).value();
    }

    /** Returns the {@code c} of {@code c - x}. */
    static long minuendOf(Node node) {
        return ((Constant) left(node)).value();
    }

    static boolean promises(Node node) {
        return node instanceof FloatingNode floating && floating.noOverflow();
    }

    /**
     * Tells whether a value would die if its user were rewritten. That is never so for a new user, so rules that ask
     * wait for the canonicaliser, when all uses are known.
     */
    static boolean diesWith(Node value, Node user) {
        Use use = value.firstUse();
        return use != null && use.next() == null && use.user() == user;
    }

    /** Tells whether a signed number is in a type's range. */
    static boolean fits(Type type, long value) {
        return Constant.normalize(type, value) == value;
    }

    /** Tells whether the exact sum of two signed numbers is in a type's range. */
    static boolean sumFits(Type type, long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) >= 0 && fits(type, sum);
    }

    /** Returns the least signed number of a type. */
    static long signedMinimum(Type type) {
        return -1L << (type.bits() - 1);
    }
}
