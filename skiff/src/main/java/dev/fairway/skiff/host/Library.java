package dev.fairway.skiff.host;

import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.routine.StringRoutines;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The built-in functions that are written in Java. */
public final class Library {
    private static final int MAX_DECIMALS = 100;
    private static final double NANOSECONDS_PER_SECOND = 1e9;
    private static final Pattern INTEGER = Pattern.compile("[-+]?\\d+");
    private static final Pattern FLOAT = Pattern.compile("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    private final Map<String, Function<List<@Nullable Object>, @Nullable Object>> functions = new LinkedHashMap<>();

    private Library() {}

    /** Returns the functions by name, always in the same order. */
    public static Map<String, Function<List<@Nullable Object>, @Nullable Object>> functions(
            Consumer<String> printer, List<String> arguments) {
        Library library = new Library();
        library.functions.put("print", values -> {
            printer.accept(values.stream().map(Text::of).collect(Collectors.joining(" ")));
            return null;
        });
        library.add("args", 0, none -> arguments);
        library.add("clock", 0, none -> System.nanoTime() / NANOSECONDS_PER_SECOND);
        library.add(StringRoutines.TO_TEXT, 1, x -> Text.of(x.get(0)));
        library.add("type", 1, x -> ValueWriter.tagOf(x.get(0)).toString().replaceFirst("^an? ", ""));
        library.add("number", 1, x -> number(string(x.get(0)).strip()));
        library.add("fixed", 2, x -> fixed(x.get(0), integer(x.get(1))));
        library.add("upper", 1, x -> string(x.get(0)).toUpperCase(Locale.ROOT));
        library.add("lower", 1, x -> string(x.get(0)).toLowerCase(Locale.ROOT));
        library.add("split", 2, x -> split(string(x.get(0)), string(x.get(1))));
        library.add("char", 1, x -> character(integer(x.get(0))));
        return library.functions;
    }

    private void add(String name, int arity, Function<List<@Nullable Object>, @Nullable Object> code) {
        functions.put(name, values -> {
            if (values.size() != arity) {
                throw new ScriptError(Failure.wrongArity("'" + name + "'", arity, values.size()));
            }
            return code.apply(values);
        });
    }

    private static String string(@Nullable Object value) {
        return expect(value, String.class, Failure.NOT_A_STRING);
    }

    private static long integer(@Nullable Object value) {
        return expect(value, Long.class, Failure.NOT_AN_INTEGER);
    }

    private static <T> T expect(@Nullable Object value, Class<T> type, Failure otherwise) {
        if (value == null || !type.isInstance(value)) {
            throw new ScriptError(otherwise.message(ValueWriter.tagOf(value).ordinal()));
        }
        return type.cast(value);
    }

    private static @Nullable Object number(String text) {
        try {
            if (INTEGER.matcher(text).matches()) {
                return Long.parseLong(text);
            }
        } catch (NumberFormatException e) {
            throw new ScriptError(text + " does not fit in an integer");
        }
        return FLOAT.matcher(text).matches() ? Double.valueOf(text) : null;
    }

    private static String fixed(@Nullable Object value, long decimals) {
        Number number = expect(value, Number.class, Failure.NOT_A_NUMBER);
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new ScriptError("expected 0 to " + MAX_DECIMALS + " decimals, but got " + decimals);
        }
        if (!Double.isFinite(number.doubleValue())) {
            return Text.of(number);
        }
        BigDecimal exact =
                number instanceof Long whole ? BigDecimal.valueOf(whole) : new BigDecimal(number.doubleValue());
        return exact.setScale((int) decimals, RoundingMode.HALF_EVEN).toPlainString();
    }

    private static List<String> split(String text, String separator) {
        return separator.isEmpty()
                ? text.codePoints().mapToObj(Character::toString).toList()
                : List.of(text.split(Pattern.quote(separator), -1));
    }

    private static String character(long codePoint) {
        if (codePoint < 0
                || codePoint > Character.MAX_CODE_POINT
                || Character.getType((int) codePoint) == Character.SURROGATE) {
            throw new ScriptError("there is no character " + codePoint);
        }
        return Character.toString((int) codePoint);
    }
}
