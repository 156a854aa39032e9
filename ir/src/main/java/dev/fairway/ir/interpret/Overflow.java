package dev.fairway.ir.interpret;

import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import java.math.BigInteger;

/** Tells whether the exact result of an operation lies outside its type, by computing that result. */
final class Overflow {
    private Overflow() {}

    static boolean occurs(Node node, long first, long second) {
        int bits =
                (node instanceof OverflowTest test ? test.left() : node).type().bits();
        if (node instanceof Convert convert) {
            double value = ReferenceArithmetic.toDouble(convert.value().type(), first);
            double whole = value < 0 ? Math.ceil(value) : Math.floor(value);
            double limit = Math.scalb(1.0, node.is(Op.FLOAT_TO_UINT) ? bits : bits - 1);
            return Double.isNaN(value) || whole >= limit || whole < (node.is(Op.FLOAT_TO_UINT) ? 0 : -limit);
        }
        BigInteger left = BigInteger.valueOf(first);
        BigInteger exact = switch (node.op()) {
            case ADD, ADD_OVERFLOWS -> left.add(BigInteger.valueOf(second));
            case SUB, SUB_OVERFLOWS -> left.subtract(BigInteger.valueOf(second));
            case MUL, MUL_OVERFLOWS -> left.multiply(BigInteger.valueOf(second));
            case SHL -> left.shiftLeft(ReferenceArithmetic.shiftCount(node.type(), second));
            default -> throw new IllegalArgumentException(node + " cannot overflow");
        };
        return exact.bitLength() >= bits;
    }
}
