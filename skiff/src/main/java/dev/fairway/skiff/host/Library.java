package dev.fairway.skiff.host;

import static java.util.Objects.requireNonNull;

import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.heap.ScriptError;
import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Values;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.Tag;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Java functions of one engine, by name and by number: the built-in ones, and then those of the host. */
public final class Library {
    private static final int MAX_DECIMALS = 100;
    private static final double NANOSECONDS_PER_SECOND = 1e9;
    private static final Pattern INTEGER = Pattern.compile("[-+]?\\d+");
    private static final Pattern FLOAT = Pattern.compile("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    private final List<JavaFunction> functions = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    public Library(Consumer<String> printer, Supplier<?> arguments) {
        functions.add(Callbacks.TO_TEXT, x -> text(x, 0));
        define("print", x -> {
            printer.accept(
                    IntStream.range(0, x.count()).mapToObj(i -> text(x, i)).collect(Collectors.joining(" ")));
            return null;
        });
        add("args", 0, none -> arguments.get());
        add("clock", 0, none -> System.nanoTime() / NANOSECONDS_PER_SECOND);
        add("type", 1, x -> x.get(0).tag().typeName());
        add("number", 1, x -> number(string(x.get(0)).strip()));
        add("fixed", 2, x -> fixed(x.get(0), integer(x.get(1))));
        add("upper", 1, x -> string(x.get(0)).toUpperCase(Locale.ROOT));
        add("lower", 1, x -> string(x.get(0)).toLowerCase(Locale.ROOT));
        add("split", 2, x -> split(string(x.get(0)), string(x.get(1))));
        add("char", 1, x -> character(integer(x.get(0))));
    }

    /** Adds a function or, for all scripts, replaces one. */
    public void define(String name, JavaFunction function) {
        Integer number = numbers.putIfAbsent(name, functions.size());
        if (number == null) {
            functions.add(function);
        } else {
            functions.set(number, function);
        }
    }

    public @Nullable Integer numberOf(String name) {
        return numbers.get(name);
    }

    public JavaFunction get(int number) {
        return functions.get(number);
    }

    private void add(String name, int arity, JavaFunction code) {
        define(name, arguments -> {
            if (arguments.count() != arity) {
                throw new ScriptError(Failure.wrongArity("'" + name + "'", arity, arguments.count()));
            }
            return code.call(arguments);
        });
    }

    private static String text(Arguments arguments, int index) {
        return Text.of(Values.peek(arguments.get(index)));
    }

    private static String string(Slot value) {
        return (String) requireNonNull(Values.peek(expect(value, Tag.STRING, Failure.NOT_A_STRING)));
    }

    private static long integer(Slot value) {
        return expect(value, Tag.INTEGER, Failure.NOT_AN_INTEGER).payload();
    }

    private static Slot expect(Slot value, Tag tag, Failure otherwise) {
        if (value.tag() != tag) {
            throw new ScriptError(otherwise.message(value.tag().ordinal()));
        }
        return value;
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

    private static String fixed(Slot value, long decimals) {
        Number number = (Number) requireNonNull(
                Values.peek(value.tag() == Tag.FLOAT ? value : expect(value, Tag.INTEGER, Failure.NOT_A_NUMBER)));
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
