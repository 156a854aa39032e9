package dev.fairway.skiff.host;

import dev.fairway.skiff.heap.ScriptError;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.IllegalFormatException;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The built-in {@code format}, whose directives are those of C's {@code printf}. */
final class Format {
    private static final Pattern DIRECTIVE =
            Pattern.compile("%([-+ 0,]*)(\\d{0,3})(?:\\.(\\d{1,3}))?(.?)", Pattern.DOTALL);
    private static final int DEFAULT_DECIMALS = 6;

    private final Arguments arguments;
    private int next = 1;

    private Format(Arguments arguments) {
        this.arguments = arguments;
    }

    static String apply(Arguments arguments) {
        if (arguments.count() == 0) {
            throw new ScriptError("'format' takes a pattern");
        }
        Format format = new Format(arguments);
        String text = DIRECTIVE
                .matcher(arguments.string(0))
                .replaceAll(each -> Matcher.quoteReplacement(format.expand(each)));
        if (format.next < arguments.count()) {
            throw new ScriptError("the pattern has no directive for argument " + (format.next + 1));
        }
        return text;
    }

    static BigDecimal exact(Number number) {
        return number instanceof Long whole ? BigDecimal.valueOf(whole) : new BigDecimal(number.doubleValue());
    }

    private String expand(MatchResult directive) {
        try {
            return switch (directive.group(4)) {
                case "%" -> String.format(Locale.ROOT, directive.group());
                case "d", "x", "X", "o" ->
                    String.format(Locale.ROOT, directive.group(), arguments.integer(take(directive)));
                case "s" -> String.format(Locale.ROOT, directive.group(), arguments.text(take(directive)));
                case "f", "e" -> decimal(directive, arguments.number(take(directive)));
                default -> throw unknown(directive);
            };
        } catch (IllegalFormatException e) {
            throw unknown(directive);
        }
    }

    private int take(MatchResult directive) {
        if (next == arguments.count()) {
            throw new ScriptError("there is no argument for " + Text.quoted(directive.group()));
        }
        return next++;
    }

    /**
     * Java would round the shortest decimal form, and half up. This rounds the exact value to even, as {@code fixed}
     * does.
     */
    private static String decimal(MatchResult directive, Number number) {
        if (!Double.isFinite(number.doubleValue())) {
            boolean isLeft = directive.group(1).contains("-");
            return String.format(Locale.ROOT, "%" + (isLeft ? "-" : "") + directive.group(2) + "s", Text.of(number));
        }
        int decimals = directive.group(3) == null ? DEFAULT_DECIMALS : Integer.parseInt(directive.group(3));
        BigDecimal rounded = directive.group(4).equals("f")
                ? exact(number).setScale(decimals, RoundingMode.HALF_EVEN)
                : exact(number).round(new MathContext(decimals + 1, RoundingMode.HALF_EVEN));
        return String.format(
                Locale.ROOT,
                directive.group(),
                rounded.signum() == 0 ? (Number) Math.copySign(0, number.doubleValue()) : rounded);
    }

    private static ScriptError unknown(MatchResult directive) {
        return new ScriptError(Text.quoted(directive.group()) + " is no directive of 'format'");
    }
}
