package dev.fairway.skiff.compile;

import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I64;
import static java.util.Map.entry;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.ArrayRoutines;
import dev.fairway.skiff.routine.MapRoutines;
import dev.fairway.skiff.routine.StringRoutines;
import dev.fairway.skiff.routine.ValueRoutines;
import dev.fairway.skiff.syntax.Binding;
import dev.fairway.skiff.syntax.Operator;
import dev.fairway.skiff.syntax.Parser;
import dev.fairway.skiff.syntax.Source;
import java.util.List;
import java.util.Map;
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

    private Builtins() {}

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
