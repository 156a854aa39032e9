package dev.fairway.ir.interpret;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Op;
import java.math.BigDecimal;
import java.math.BigInteger;

/** What the conversions mean. The caller wraps each result. */
final class ReferenceConversions {
    private ReferenceConversions() {}

    static long convert(Op op, Type from, Type to, long value) {
        return switch (op) {
            case SEXT -> from == Type.BOOL ? -value : value;
            case ZEXT -> ReferenceArithmetic.unsigned(from, value);
            case TRUNC, BITCAST -> value;
            case SINT_TO_FLOAT -> signedToFloat(to, value);
            case UINT_TO_FLOAT -> unsignedToFloat(to, ReferenceArithmetic.unsigned(from, value));
            case FLOAT_TO_SINT -> floatToSigned(to, ReferenceArithmetic.toDouble(from, value));
            case FLOAT_TO_UINT -> floatToUnsigned(to, ReferenceArithmetic.toDouble(from, value));
            case FLOAT_RESIZE -> ReferenceArithmetic.fromDouble(to, ReferenceArithmetic.toDouble(from, value));
            default -> throw new IllegalArgumentException(op + " is not a conversion");
        };
    }

    /** Going to f32 through a double would round twice. */
    private static long signedToFloat(Type to, long value) {
        return ReferenceArithmetic.fromDouble(to, to == Type.F32 ? (double) (float) value : (double) value);
    }

    private static long unsignedToFloat(Type to, long value) {
        if (value >= 0) {
            return signedToFloat(to, value);
        }
        BigInteger exact = new BigInteger(Long.toUnsignedString(value));
        return ReferenceArithmetic.fromDouble(to, to == Type.F32 ? exact.floatValue() : exact.doubleValue());
    }

    /** Java's casts saturate, and give zero for a NaN. */
    private static long floatToSigned(Type to, double value) {
        return to == Type.I32 ? (int) value : (long) value;
    }

    private static long floatToUnsigned(Type to, double value) {
        if (Double.isNaN(value) || value < 0) {
            return 0;
        }
        if (value >= Math.scalb(1.0, to.bits())) {
            return -1;
        }
        return value < 0x1p63 ? (long) value : new BigDecimal(value).longValue();
    }
}
