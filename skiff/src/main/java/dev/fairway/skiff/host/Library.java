package dev.fairway.skiff.host;

import dev.fairway.skiff.compile.Builtins;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.heap.ScriptError;
import dev.fairway.skiff.layout.Failure;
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

    /** Takes what prints a line, what reads one or gives null at the end, and what gives the arguments. */
    public Library(Consumer<String> printer, Supplier<@Nullable String> reader, Supplier<?> arguments) {
        functions.add(Callbacks.TO_TEXT, x -> x.text(0));
        functions.add(Callbacks.WRONG_ARITY, x -> {
            throw new ScriptError(Failure.wrongArity("'" + x.string(0) + "'", x.integer(1), x.integer(2)));
        });
        Builtins.replaceable()
                .forEach(name -> define(name, x -> {
                    throw new IllegalStateException("'" + name + "' is compiled until it is replaced");
                }));
        add("readline", 0, none -> reader.get());
        define("format", Format::apply);
        define("print", x -> {
            printer.accept(IntStream.range(0, x.count()).mapToObj(x::text).collect(Collectors.joining(" ")));
            return null;
        });
        add("args", 0, none -> arguments.get());
        add("clock", 0, none -> System.nanoTime() / NANOSECONDS_PER_SECOND);
        add("number", 1, x -> number(x.string(0).strip()));
        add("fixed", 2, x -> fixed(x.number(0), x.integer(1)));
        add("upper", 1, x -> x.string(0).toUpperCase(Locale.ROOT));
        add("lower", 1, x -> x.string(0).toLowerCase(Locale.ROOT));
        add("split", 2, x -> split(x.string(0), x.string(1)));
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

    private static String fixed(Number number, long decimals) {
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new ScriptError("expected 0 to " + MAX_DECIMALS + " decimals, but got " + decimals);
        }
        if (!Double.isFinite(number.doubleValue())) {
            return Text.of(number);
        }
        return Format.exact(number)
                .setScale((int) decimals, RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    private static List<String> split(String text, String separator) {
        return separator.isEmpty()
                ? text.codePoints().mapToObj(Character::toString).toList()
                : List.of(text.split(Pattern.quote(separator), -1));
    }
}
