package dev.fairway.opt.decision;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Rounds the numbers in the reason for a decision. */
public final class Figures {
    private static final MathContext THREE_DIGITS = new MathContext(3);
    private static final double LEAST = 1e-4;

    private Figures() {}

    public static String percent(double share) {
        return number(100 * share) + "%";
    }

    public static String number(double value) {
        if (!(value < 100)) {
            return String.format(Locale.ROOT, "%,.0f", value);
        }
        return value > 0 && value < LEAST
                ? "less than 0.0001"
                : new BigDecimal(value, THREE_DIGITS).stripTrailingZeros().toPlainString();
    }
}
