package dev.fairway.ir.fold;

import static dev.fairway.ir.fold.Patterns.constantOf;
import static dev.fairway.ir.fold.Patterns.isShift;
import static dev.fairway.ir.fold.Patterns.left;
import static dev.fairway.ir.fold.Patterns.operand;
import static dev.fairway.ir.fold.Patterns.right;
import static dev.fairway.ir.fold.Patterns.signedMinimum;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Select;

/**
 * The bits that an integer or a bool has wherever it is computed, found by looking a few operations back. The search
 * never enters a phi, which may lack inputs while a graph is built, and relies on no promise.
 *
 * @param zeros the bits known to be clear, within the type's width
 * @param ones the bits known to be set, within the type's width
 */
public record KnownBits(Type type, long zeros, long ones) {
    private static final int DEPTH = 6;

    public static KnownBits of(Node node) {
        return of(node, DEPTH);
    }

    /** Returns how many of the highest bits are known to equal the sign, the sign itself included. */
    static int signBits(Node node) {
        if (node.is(SEXT)) {
            return node.type().bits() - operand(node).type().bits() + 1;
        }
        if (isShift(node, ASHR)) {
            return (int) constantOf(node) + 1;
        }
        KnownBits known = of(node);
        int unused = Long.SIZE - node.type().bits();
        return Math.max(1, Long.numberOfLeadingZeros(~(known.zeros << unused)));
    }

    public boolean isNonNegative() {
        return (zeros & signedMinimum(type)) != 0;
    }

    /** Adds what was learnt elsewhere: that the value is not negative. */
    public KnownBits withClearSign() {
        return masked(type, zeros | signedMinimum(type), ones & ~signedMinimum(type));
    }

    /** Returns the bits that may be set, which is also the greatest unsigned value. */
    public long possibleOnes() {
        return ~zeros & Constant.mask(type);
    }

    /** Tells whether a value agrees with all that is known. */
    public boolean allows(long value) {
        return (value & zeros) == 0 && (~value & ones) == 0;
    }

    boolean isExact() {
        return possibleOnes() == ones;
    }

    long leastSigned() {
        return isNonNegative() ? ones : ones | signedMinimum(type);
    }

    long greatestSigned() {
        boolean negative = (ones & signedMinimum(type)) != 0;
        return negative ? possibleOnes() | signedMinimum(type) : possibleOnes() & ~signedMinimum(type);
    }

    private boolean isUnknown() {
        return (zeros | ones) == 0;
    }

    private int trailingZeros() {
        return Long.numberOfTrailingZeros(~zeros);
    }

    private int significantBits() {
        return Long.SIZE - Long.numberOfLeadingZeros(possibleOnes());
    }

    private static KnownBits masked(Type type, long zeros, long ones) {
        return new KnownBits(type, zeros & Constant.mask(type), ones & Constant.mask(type));
    }

    /** Describes a value that can have ones from bit {@code low} up to, but not including, bit {@code high}. */
    private static KnownBits between(Type type, int low, int high) {
        return masked(type, lowBits(low) | ~lowBits(high), 0);
    }

    private static long lowBits(int count) {
        return count >= Long.SIZE ? -1 : (1L << count) - 1;
    }

    private static KnownBits of(Node node, int depth) {
        Type type = node.type();
        if (node instanceof Constant constant) {
            return masked(type, ~constant.value(), constant.value());
        }
        if (depth == 0) {
            return masked(type, 0, 0);
        }
        return switch (node.op()) {
            case AND, OR, XOR, ADD, MUL -> ofArithmetic(node, depth - 1);
            case SHL, LSHR, ASHR -> ofShift(node, depth - 1);
            case ZEXT, SEXT, TRUNC -> of(operand(node), depth - 1).resized(node.op(), type);
            case SELECT -> ofSelect((Select) node, depth - 1);
            case EXPECT -> of(operand(node), depth - 1);
            case CLZ, CTZ, POPCOUNT -> between(type, 0, Integer.numberOfTrailingZeros(type.bits()) + 1);
            default -> masked(type, 0, 0);
        };
    }

    private static KnownBits ofArithmetic(Node node, int depth) {
        Type type = node.type();
        KnownBits b = of(right(node), depth);
        if (b.isUnknown() && !node.is(AND)) {
            return b;
        }
        KnownBits a = of(left(node), depth);
        return switch (node.op()) {
            case AND -> masked(type, a.zeros | b.zeros, a.ones & b.ones);
            case OR -> masked(type, a.zeros & b.zeros, a.ones | b.ones);
            case XOR -> masked(type, (a.zeros & b.zeros) | (a.ones & b.ones), (a.zeros & b.ones) | (a.ones & b.zeros));
            case ADD -> a.plus(b);
            default -> between(type, a.trailingZeros() + b.trailingZeros(), a.significantBits() + b.significantBits());
        };
    }

    /** A bit of a sum is known if both operands' bits are, and the least and greatest sums carry alike into it. */
    private KnownBits plus(KnownBits other) {
        long least = ones + other.ones;
        long greatest = possibleOnes() + other.possibleOnes();
        long known = (zeros | ones) & (other.zeros | other.ones) & ~(least ^ greatest);
        return masked(type, ~least & known, least & known);
    }

    private static KnownBits ofShift(Node node, int depth) {
        Type type = node.type();
        KnownBits value = of(left(node), depth);
        if (right(node) instanceof Constant count) {
            long mayBeSet = Constant.normalize(type, value.possibleOnes());
            return masked(
                    type,
                    ~Evaluation.binary(node.op(), type, mayBeSet, count.value()),
                    Evaluation.binary(node.op(), type, Constant.normalize(type, value.ones), count.value()));
        }
        return node.is(SHL)
                ? between(type, value.trailingZeros(), Long.SIZE)
                : between(type, 0, value.significantBits());
    }

    private KnownBits resized(Op op, Type to) {
        long added = ~Constant.mask(type);
        boolean addsZeros = op == ZEXT || isNonNegative();
        boolean addsOnes = op == SEXT && (ones & signedMinimum(type)) != 0;
        return masked(to, addsZeros ? zeros | added : zeros, addsOnes ? ones | added : ones);
    }

    private static KnownBits ofSelect(Select select, int depth) {
        KnownBits a = of(select.falseValue(), depth);
        KnownBits b = a.isUnknown() ? a : of(select.trueValue(), depth);
        return masked(select.type(), a.zeros & b.zeros, a.ones & b.ones);
    }
}
