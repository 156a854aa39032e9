package dev.fairway.ir.interpret;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * What the pure operations mean, written to be plainly right. Operands are sign-extended, a bool is 0 or 1, and the
 * caller wraps each result.
 */
final class ReferenceArithmetic {
    private static final long LOW_HALF = 0xFFFF_FFFFL;

    private ReferenceArithmetic() {}

    static long wrap(Type type, long bits) {
        return switch (type) {
            case BOOL -> bits & 1;
            case I8 -> (byte) bits;
            case I16 -> (short) bits;
            case I32, F32 -> (int) bits;
            default -> bits;
        };
    }

    static long unsigned(Type type, long value) {
        return type.bits() == Long.SIZE ? value : value & ((1L << type.bits()) - 1);
    }

    static long signBit(Type type) {
        return 1L << (type.bits() - 1);
    }

    static int shiftCount(Type type, long count) {
        return Math.floorMod(count, type.bits());
    }

    /** Every f32 is exactly a double. */
    static double toDouble(Type type, long bits) {
        return type == Type.F32 ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    /** A double has over twice the digits of an f32, so rounding a basic operation twice equals rounding it once. */
    static long fromDouble(Type type, double value) {
        return type == Type.F32 ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value);
    }

    static long binary(Op op, Type type, long left, long right) {
        return switch (op) {
            case ADD, OFFSET -> left + right;
            case SUB -> left - right;
            case MUL -> left * right;
            case SMUL_HIGH -> type == Type.I32 ? (left * right) >> Integer.SIZE : Math.multiplyHigh(left, right);
            case UMUL_HIGH ->
                type == Type.I32
                        ? (unsigned(type, left) * unsigned(type, right)) >>> Integer.SIZE
                        : unsignedHighProduct(left, right);
            case AND -> left & right;
            case OR -> left | right;
            case XOR -> left ^ right;
            case SHL -> left << shiftCount(type, right);
            case LSHR -> unsigned(type, left) >>> shiftCount(type, right);
            case ASHR -> left >> shiftCount(type, right);
            case ROTL -> (left << shiftCount(type, right)) | (unsigned(type, left) >>> shiftCount(type, -right));
            case FADD -> fromDouble(type, toDouble(type, left) + toDouble(type, right));
            case FSUB -> fromDouble(type, toDouble(type, left) - toDouble(type, right));
            case FMUL -> fromDouble(type, toDouble(type, left) * toDouble(type, right));
            case FDIV -> fromDouble(type, toDouble(type, left) / toDouble(type, right));
            case COPYSIGN -> (left & ~signBit(type)) | (right & signBit(type));
            case FMIN ->
                quiet(type, isNan(type, left) || (!isNan(type, right) && isBelow(type, left, right)) ? left : right);
            case FMAX ->
                quiet(type, isNan(type, left) || (!isNan(type, right) && isBelow(type, right, left)) ? left : right);
            default -> throw new IllegalArgumentException(op + " is not binary");
        };
    }

    private static long quiet(Type type, long bits) {
        return isNan(type, bits) ? fromDouble(type, Double.NaN) : bits;
    }

    private static boolean isNan(Type type, long bits) {
        return Double.isNaN(toDouble(type, bits));
    }

    /** Orders two floats that are numbers, with -0 below +0. */
    private static boolean isBelow(Type type, long left, long right) {
        return Double.compare(toDouble(type, left), toDouble(type, right)) < 0;
    }

    /** Computes the exact result in decimal, and lets the parser of the result's type round it. */
    static long fusedMultiplyAdd(Type type, long left, long right, long addend) {
        double x = toDouble(type, left);
        double y = toDouble(type, right);
        double z = toDouble(type, addend);
        if (Double.isFinite(x) && Double.isFinite(y)) {
            if (!Double.isFinite(z)) {
                return addend;
            }
            BigDecimal exact = new BigDecimal(x).multiply(new BigDecimal(y)).add(new BigDecimal(z));
            if (exact.signum() != 0) {
                String digits = exact.toString();
                return fromDouble(type, type == Type.F32 ? Float.parseFloat(digits) : Double.parseDouble(digits));
            }
        }
        // The product needs no rounding here: it is infinite, NaN, or minus the addend.
        return fromDouble(type, x * y + z);
    }

    private static long round(Type type, long bits, RoundingMode mode) {
        double value = toDouble(type, bits);
        if (!Double.isFinite(value)) {
            return quiet(type, bits);
        }
        double whole = new BigDecimal(value).setScale(0, mode).doubleValue();
        return fromDouble(type, Math.copySign(whole, value));
    }

    /** Long multiplication, with digits of 32 bits. */
    private static long unsignedHighProduct(long left, long right) {
        long low = (left & LOW_HALF) * (right & LOW_HALF);
        long middle = (left >>> 32) * (right & LOW_HALF) + (low >>> 32);
        long otherMiddle = (left & LOW_HALF) * (right >>> 32) + (middle & LOW_HALF);
        return (left >>> 32) * (right >>> 32) + (middle >>> 32) + (otherMiddle >>> 32);
    }

    static long unary(Op op, Type type, long value) {
        int unusedBits = Long.SIZE - type.bits();
        return switch (op) {
            case CLZ -> Long.numberOfLeadingZeros(unsigned(type, value)) - (long) unusedBits;
            case CTZ -> value == 0 ? type.bits() : Long.numberOfTrailingZeros(value);
            case POPCOUNT -> Long.bitCount(unsigned(type, value));
            case BSWAP -> Long.reverseBytes(value) >> unusedBits;
            case FNEG -> value ^ signBit(type);
            case FABS -> value & ~signBit(type);
            case SQRT -> fromDouble(type, Math.sqrt(toDouble(type, value)));
            case FLOOR -> round(type, value, RoundingMode.FLOOR);
            case CEIL -> round(type, value, RoundingMode.CEILING);
            case TRUNCATE -> round(type, value, RoundingMode.DOWN);
            case NEAREST -> round(type, value, RoundingMode.HALF_EVEN);
            default -> throw new IllegalArgumentException(op + " is not unary");
        };
    }

    /** Takes a divisor that is not zero. */
    static long divide(Op op, Type type, long dividend, long divisor) {
        return switch (op) {
            case SDIV -> dividend / divisor;
            case SREM -> dividend % divisor;
            case UDIV -> Long.divideUnsigned(unsigned(type, dividend), unsigned(type, divisor));
            case UREM -> Long.remainderUnsigned(unsigned(type, dividend), unsigned(type, divisor));
            default -> throw new IllegalArgumentException(op + " is not a division");
        };
    }

    /** Sign extension keeps the unsigned order too, so integers of every width compare as they are held. */
    static boolean compare(Predicate predicate, Type type, long left, long right) {
        double x = toDouble(type, left);
        double y = toDouble(type, right);
        boolean unordered = Double.isNaN(x) || Double.isNaN(y);
        return switch (predicate) {
            case EQ -> left == right;
            case NE -> left != right;
            case SLT -> left < right;
            case SLE -> left <= right;
            case SGT -> left > right;
            case SGE -> left >= right;
            case ULT -> Long.compareUnsigned(left, right) < 0;
            case ULE -> Long.compareUnsigned(left, right) <= 0;
            case UGT -> Long.compareUnsigned(left, right) > 0;
            case UGE -> Long.compareUnsigned(left, right) >= 0;
            case FOEQ -> x == y;
            case FONE -> !unordered && x != y;
            case FOLT -> x < y;
            case FOLE -> x <= y;
            case FOGT -> x > y;
            case FOGE -> x >= y;
            case FORD -> !unordered;
            case FUEQ -> unordered || x == y;
            case FUNE -> x != y;
            case FULT -> unordered || x < y;
            case FULE -> unordered || x <= y;
            case FUGT -> unordered || x > y;
            case FUGE -> unordered || x >= y;
            case FUNO -> unordered;
        };
    }
}
