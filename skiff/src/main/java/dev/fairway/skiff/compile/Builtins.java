package dev.fairway.skiff.compile;

import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I64;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.ArrayRoutines;
import dev.fairway.skiff.routine.MapRoutines;
import dev.fairway.skiff.routine.Sorting;
import dev.fairway.skiff.routine.StringRoutines;
import dev.fairway.skiff.routine.ValueRoutines;
import dev.fairway.skiff.syntax.Binding;
import dev.fairway.skiff.syntax.Operator;
import dev.fairway.skiff.syntax.Parser;
import dev.fairway.skiff.syntax.Source;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The built-in functions that are compiled. The others are Java functions, which cost more to call. */
public final class Builtins {
    record Builtin(int arity, BiFunction<Emitter, List<Dynamic>, Dynamic> code) {}

    private static final Map<String, Builtin> ALL = Map.ofEntries(
            entry("len", new Builtin(1, (e, x) -> e.value(Tag.INTEGER, ValueRoutines.length(e, x.get(0))))),
            entry("array", returning(Tag.ARRAY, ArrayRoutines.FILLED)),
            entry("push", returning(Tag.NIL, ArrayRoutines.PUSH)),
            entry("pop", new Builtin(1, (e, x) -> Emitter.result(e.invoke(ArrayRoutines.POP, x.toArray())))),
            entry("has", new Builtin(2, (e, x) -> e.bool(e.call(MapRoutines.HAS, x.toArray())))),
            entry("remove", returning(Tag.NIL, MapRoutines.REMOVE)),
            entry("keys", returning(Tag.ARRAY, MapRoutines.KEYS)),
            entry("str", returning(Tag.STRING, StringRoutines.TEXT)),
            entry("sub", returning(Tag.STRING, StringRoutines.SUBSTRING)),
            entry("join", returning(Tag.STRING, StringRoutines.JOIN)),
            entry("find", returning(Tag.INTEGER, StringRoutines.FIND)),
            entry(
                    "byte",
                    new Builtin(2, (e, x) -> e.value(Tag.INTEGER, StringRoutines.checkedByte(e, x.get(0), x.get(1))))),
            entry("float", new Builtin(1, (e, x) -> e.value(Tag.FLOAT, e.number(x.get(0))))),
            entry("sqrt", new Builtin(1, (e, x) -> e.value(Tag.FLOAT, e.f.sqrt(e.number(x.get(0)))))),
            entry("floor", new Builtin(1, Builtins::floor)),
            entry("abs", new Builtin(1, Builtins::abs)),
            entry("min", pick(Operator.LESS_OR_EQUAL)),
            entry("max", pick(Operator.GREATER_OR_EQUAL)),
            fromLibm("sin", 1),
            fromLibm("cos", 1),
            fromLibm("exp", 1),
            fromLibm("log", 1),
            fromLibm("pow", 2));

    /**
     * These are compiled too, but the host may replace them as it may a Java function. Each has a variant for each
     * count of arguments.
     */
    private static final Map<String, List<Builtin>> REPLACEABLE = Map.of(
            "type",
            List.of(new Builtin(1, Builtins::type)),
            "char",
            List.of(returning(Tag.STRING, StringRoutines.CHARACTER)),
            "sort",
            List.of(returning(Tag.NIL, Sorting.NATURAL), returning(Tag.NIL, Sorting.BY_FUNCTION)));

    private Builtins() {}

    public static Set<String> replaceable() {
        return REPLACEABLE.keySet();
    }

    /**
     * Writes a call of one of those. With a wrong count of arguments it is an error only once it runs, as for a Java
     * function.
     */
    static Dynamic callReplaceable(Emitter e, String name, List<Dynamic> arguments) {
        List<Builtin> variants = requireNonNull(REPLACEABLE.get(name));
        for (Builtin variant : variants) {
            if (variant.arity() == arguments.size()) {
                return variant.code().apply(e, arguments);
            }
        }
        return e.callJava(
                Callbacks.WRONG_ARITY,
                List.of(
                        e.string(name),
                        e.value(
                                Tag.INTEGER,
                                e.f.i64(variants.get(variants.size() - 1).arity())),
                        e.value(Tag.INTEGER, e.f.i64(arguments.size()))));
    }

    private static Dynamic type(Emitter e, List<Dynamic> arguments) {
        Value name = e.string(Tag.NIL.typeName()).payload();
        for (Tag tag : EnumSet.range(Tag.BOOLEAN, Tag.FUNCTION)) {
            name = e.f.select(
                    e.is(arguments.get(0), tag), e.string(tag.typeName()).payload(), name);
        }
        return e.value(Tag.STRING, name);
    }

    static @Nullable Builtin named(String name) {
        return ALL.get(name);
    }

    /** Returns the names of built-ins that a script uses and does not declare. */
    public static List<String> namedIn(Source source) {
        return Parser.parse(source).topLevel().stream()
                .filter(binding -> !binding.isDeclared() && ALL.containsKey(binding.name()))
                .map(Binding::name)
                .toList();
    }

    /** Says what is wrong with a name that is used as a variable, but is none. */
    public static String whyNoVariable(String name, boolean isJavaFunction) {
        if (name.equals("range")) {
            return "can only stand in 'for x in range(...)'";
        }
        return isJavaFunction || ALL.containsKey(name)
                ? "is built in, and can only be called; wrap it in a 'fn' to pass it on"
                : "is not declared";
    }

    private static Builtin returning(Tag tag, Routine routine) {
        return new Builtin(routine.signature().parameters().size() / 2, (e, arguments) -> {
            List<Value> payload = e.invoke(routine, arguments.toArray());
            return payload.isEmpty() ? e.value(tag) : e.value(tag, payload.get(0));
        });
    }

    private static Map.Entry<String, Builtin> fromLibm(String name, int arity) {
        return entry(
                name,
                new Builtin(
                        arity,
                        (e, arguments) -> e.value(
                                Tag.FLOAT,
                                e.callC(
                                        name,
                                        F64,
                                        arguments.stream().map(e::number).toArray(Value[]::new)))));
    }

    private static Builtin pick(Operator firstIf) {
        return new Builtin(
                2,
                (e, x) -> e.choose(
                        (yes, no) -> new Operators(e).compare(firstIf, x.get(0), x.get(1), yes, no),
                        () -> x.get(0),
                        () -> x.get(1)));
    }

    private static Dynamic abs(Emitter e, List<Dynamic> arguments) {
        FunctionBuilder f = e.f;
        Dynamic value = arguments.get(0);
        return new Operators(e)
                .numeric(
                        value,
                        value,
                        (x, same) -> f.select(f.slt(x, f.i64(0)), f.checkedSub(f.i64(0), x), x),
                        (x, same) -> f.fabs(x));
    }

    private static Dynamic floor(Emitter e, List<Dynamic> arguments) {
        FunctionBuilder f = e.f;
        Variable result = f.variable(arguments.get(0).payload());
        f.ifThen(f.not(e.is(arguments.get(0), Tag.INTEGER)), () -> {
            Value number = e.number(arguments.get(0));
            Value fits = f.and(f.foge(number, f.f64(-0x1p63)), f.folt(number, f.f64(0x1p63)));
            e.require(fits, Failure.NO_INTEGER_VALUE, f.bitcast(number, I64));
            Value truncated = f.unchecked().ftosi(number, I64);
            result.set(f.sub(truncated, f.zext(f.folt(number, f.sitof(truncated, F64)), I64)));
        });
        return e.value(Tag.INTEGER, result.get());
    }
}
