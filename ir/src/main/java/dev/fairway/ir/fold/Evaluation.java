package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.fold.Matchers.signedMinimum;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Stamp;

/** What each floating operation gives for constant operands. Values are bits in the form that constants keep. */
public final class Evaluation {
    private Evaluation() {}

    /** Evaluates a binary or unary operation, a conversion or a comparison. One with a single operand ignores b. */
    public static long of(FloatingNode node, long a, long b) {
        Type from = node.input(0).type();
        long bits = switch (node.op().shape()) {
            case BINARY -> binary(node.op(), from, a, b);
            case UNARY -> unary(node.op(), from, a);
            case CONVERT -> convert(node.op(), from, node.type(), a);
            case COMPARE -> compare(((Compare) node).predicate(), from, a, b) ? 1 : 0;
            case OVERFLOW_TEST -> overflows(((OverflowTest) node).arithmetic(), from, a, b) ? 1 : 0;
            default -> throw new IllegalArgumentException("cannot evaluate " + node);
        };
        return Constant.normalize(node.type(), bits);
    }

    /** Evaluates a fused multiply-add. Done in f64, one of f32 would be rounded twice, which here does harm. */
    public static long of(FusedMultiplyAdd node, long a, long b, long c) {
        Type type = node.type();
        double x = toDouble(type, a);
        double y = toDouble(type, b);
        double z = toDouble(type, c);
        return fromDouble(type, type == F32 ? Math.fma((float) x, (float) y, (float) z) : Math.fma(x, y, z));
    }

    /** Evaluates a division whose divisor is not zero. */
    public static long of(Division division, long a, long b) {
        Type type = division.type();
        long bits = switch (division.op()) {
            case SDIV -> a / b;
            case SREM -> a % b;
            case UDIV -> Long.divideUnsigned(unsigned(type, a), unsigned(type, b));
            default -> Long.remainderUnsigned(unsigned(type, a), unsigned(type, b));
        };
        return Constant.normalize(type, bits);
    }

    /**
     * Tells whether a test can be true for any operands with these stamps. A result's extremes lie at the corners.
     */
    public static boolean mayOverflow(OverflowTest test, Stamp a, Stamp b) {
        return of(test, a.leastSigned(), b.leastSigned()) != 0
                || of(test, a.leastSigned(), b.greatestSigned()) != 0
                || of(test, a.greatestSigned(), b.leastSigned()) != 0
                || of(test, a.greatestSigned(), b.greatestSigned()) != 0;
    }

    private static boolean overflows(Op op, Type type, long a, long b) {
        long result = binary(op, type, a, b);
        if (type != I64) {
            return result != Constant.normalize(type, result);
        }
        return switch (op) {
            case ADD -> ((a ^ result) & (b ^ result)) < 0;
            case SUB -> ((a ^ b) & (a ^ result)) < 0;
            default -> Math.multiplyHigh(a, b) != result >> 63;
        };
    }

    public static boolean compare(Predicate predicate, Type type, long a, long b) {
        int outcome;
        if (predicate.isFloat()) {
            double x = toDouble(type, a);
            double y = toDouble(type, b);
            outcome =
                    x < y ? Predicate.LESS : x > y ? Predicate.GREATER : x == y ? Predicate.EQUAL : Predicate.UNORDERED;
        } else {
            // Sign extension keeps the unsigned order too.
            int order = predicate.isSigned() ? Long.compare(a, b) : Long.compareUnsigned(a, b);
            outcome = order < 0 ? Predicate.LESS : order > 0 ? Predicate.GREATER : Predicate.EQUAL;
        }
        return (predicate.outcomes() & outcome) != 0;
    }

    /** An f32 operation is done in f64, which has so many more digits that rounding twice does no harm. */
    static long binary(Op op, Type type, long a, long b) {
        int width = type.bits();
        int count = (int) b & (width - 1);
        return switch (op) {
            case ADD, OFFSET -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case SMUL_HIGH -> type == I64 ? Math.multiplyHigh(a, b) : (a * b) >> width;
            case UMUL_HIGH ->
                type == I64
                        ? Math.multiplyHigh(a, b) + ((a >> 63) & b) + ((b >> 63) & a)
                        : (unsigned(type, a) * unsigned(type, b)) >>> width;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case SHL -> a << count;
            case LSHR -> unsigned(type, a) >>> count;
            case ASHR -> a >> count;
            case ROTL -> (a << count) | (unsigned(type, a) >>> (width - count));
            case FADD -> fromDouble(type, toDouble(type, a) + toDouble(type, b));
            case FSUB -> fromDouble(type, toDouble(type, a) - toDouble(type, b));
            case FMUL -> fromDouble(type, toDouble(type, a) * toDouble(type, b));
            case FDIV -> fromDouble(type, toDouble(type, a) / toDouble(type, b));
            case COPYSIGN -> (a & ~signedMinimum(type)) | (b & signedMinimum(type));
            case FMIN -> fromDouble(type, Math.min(toDouble(type, a), toDouble(type, b)));
            case FMAX -> fromDouble(type, Math.max(toDouble(type, a), toDouble(type, b)));
            default -> throw new IllegalArgumentException(op + " is not binary");
        };
    }

    private static long unary(Op op, Type type, long a) {
        int unused = Long.SIZE - type.bits();
        return switch (op) {
            case CLZ -> Long.numberOfLeadingZeros(unsigned(type, a)) - unused;
            case CTZ -> Math.min(Long.numberOfTrailingZeros(a), type.bits());
            case POPCOUNT -> Long.bitCount(unsigned(type, a));
            case BSWAP -> Long.reverseBytes(a) >> unused;
            case FNEG -> a ^ signedMinimum(type);
            case FABS -> a & ~signedMinimum(type);
            case SQRT -> fromDouble(type, Math.sqrt(toDouble(type, a)));
            case FLOOR -> fromDouble(type, Math.floor(toDouble(type, a)));
            case CEIL -> fromDouble(type, Math.ceil(toDouble(type, a)));
            case TRUNCATE -> unary(a < 0 ? Op.CEIL : Op.FLOOR, type, a);
            case NEAREST -> fromDouble(type, Math.rint(toDouble(type, a)));
            default -> throw new IllegalArgumentException(op + " is not unary");
        };
    }

    private static long convert(Op op, Type from, Type to, long a) {
        return switch (op) {
            case SEXT -> from == BOOL ? -a : a;
            case ZEXT -> unsigned(from, a);
            case TRUNC, BITCAST -> a;
            case SINT_TO_FLOAT -> signedToFloat(to, a);
            case UINT_TO_FLOAT -> unsignedToFloat(to, unsigned(from, a));
            case FLOAT_TO_SINT -> to == I32 ? (int) toDouble(from, a) : (long) toDouble(from, a);
            case FLOAT_TO_UINT -> floatToUnsigned(to, toDouble(from, a));
            case FLOAT_RESIZE -> fromDouble(to, toDouble(from, a));
            default -> throw new IllegalArgumentException(op + " is not a conversion");
        };
    }

    private static long signedToFloat(Type type, long value) {
        return type == F32 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits((double) value);
    }

    /** Halves a number that looks negative, keeping its last bit so that it still rounds the same way. */
    private static long unsignedToFloat(Type type, long value) {
        return value >= 0
                ? signedToFloat(type, value)
                : fromDouble(type, 2 * toDouble(type, signedToFloat(type, (value >>> 1) | (value & 1))));
    }

    private static long floatToUnsigned(Type type, double value) {
        if (value >= Math.scalb(1.0, type.bits())) {
            return -1;
        }
        return value >= 0x1p63 ? (long) (value - 0x1p63) | Long.MIN_VALUE : Math.max(0, (long) value);
    }

    private static long unsigned(Type type, long bits) {
        return bits & Constant.mask(type);
    }

    private static double toDouble(Type type, long bits) {
        return type == F32 ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    /** Every NaN becomes the same one, so that the result does not depend on the machine that compiles. */
    private static long fromDouble(Type type, double value) {
        return type == F32 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
    }
}
