package dev.fairway.skiff.layout;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/**
 * Writes a float with the fewest digits that read back as it, and of those the nearest. {@code Double.toString} does so
 * only from JDK 19 on.
 */
public final class FloatText {
    /** No two decimals of this many digits read as the same normal double. */
    private static final int DISTINCT_DIGITS = 15;

    /** The exponential form shows this many in any case. */
    private static final int LEAST_DIGITS = 2;

    private FloatText() {}

    public static String of(double number) {
        if (Double.isNaN(number)) {
            return "nan";
        } else if (Math.copySign(1, number) < 0) {
            return "-" + of(-number);
        } else if (number == 0 || Double.isInfinite(number)) {
            return number == 0 ? "0.0" : "inf";
        }
        BigDecimal decimal = shortest(number).stripTrailingZeros();
        if (number >= 1e-4 && number < 1e16) {
            return withPoint(decimal);
        }
        int exponent = decimal.precision() - decimal.scale() - 1;
        return withPoint(decimal.scaleByPowerOfTen(-exponent)) + "e" + exponent;
    }

    private static String withPoint(BigDecimal decimal) {
        return decimal.toPlainString() + (decimal.scale() > 0 ? "" : ".0");
    }

    private static BigDecimal shortest(double number) {
        boolean isNormal = number >= Double.MIN_NORMAL;
        BigDecimal quick = BigDecimal.valueOf(number);
        if (isNormal && quick.precision() <= DISTINCT_DIGITS) {
            return quick;
        }
        BigDecimal exact = new BigDecimal(number);
        for (int digits = isNormal ? DISTINCT_DIGITS : LEAST_DIGITS; ; digits++) {
            // Above a power of two the doubles are farther apart, so the farther decimal may be the one that fits.
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
                BigDecimal rounded = exact.round(new MathContext(digits, mode));
                if (Double.parseDouble(rounded.toString()) == number) {
                    return rounded;
                }
            }
        }
    }
}
