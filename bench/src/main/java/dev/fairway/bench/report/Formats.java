package dev.fairway.bench.report;

import dev.fairway.bench.result.EnumNames;
import dev.fairway.bench.statistics.Estimate;
import java.util.Locale;

/** Writes figures and names for people. */
final class Formats {
    private static final int STEP = 1000;

    private Formats() {}

    static String seconds(double seconds) {
        return scaled(seconds * 1e9, " ns", " us", " ms", " s");
    }

    static String count(double count) {
        return count < STEP ? exact(count) : scaled(count, "", " k", " M", " G", " T");
    }

    static String exact(double count) {
        return String.format(Locale.ROOT, "%,.0f", count);
    }

    /** Gives three digits. */
    private static String scaled(double value, String... units) {
        int unit = 0;
        double rest = value;
        while (rest >= STEP - 0.5 && unit < units.length - 1) {
            rest /= STEP;
            unit++;
        }
        return String.format(Locale.ROOT, rest < 9.995 ? "%.2f" : rest < 99.95 ? "%.1f" : "%.0f", rest) + units[unit];
    }

    static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.3f", ratio);
    }

    static String interval(Estimate ratio) {
        return "[" + ratio(ratio.low()) + ", " + ratio(ratio.high()) + "]";
    }

    static String verdict(Estimate ratio) {
        return EnumNames.of(ratio.verdict()).replace('-', ' ');
    }

    /** Keeps the control characters of a name or a message away from the terminal. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
