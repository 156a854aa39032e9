package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.skiff.emit.Routine.values;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.Tag;
import java.util.List;

/** Operations on values of any type. */
public final class ValueRoutines {
    public static final Routine EQUAL = Routine.plain("equal", values(2).returns(BOOL), ValueRoutines::equal);

    /** Takes two numbers or two strings, and returns two floats that are in the same order. */
    public static final Routine ORDER = Routine.plain("order", values(2).returns(F64, F64), ValueRoutines::order);

    /** Takes two numbers, and returns by how much each exceeds the float that is nearest to it. */
    private static final Routine ROUNDING_ERRORS = Routine.plain(
            "rounding_errors",
            values(2).returns(F64, F64),
            e -> e.f.ret(roundingError(e, e.parameter(0)), roundingError(e, e.parameter(1))));

    /** Takes an array, which it returns, or a map, whose keys it returns. */
    public static final Routine ITEMS = Routine.collecting("items", values(1).returns(I64), ValueRoutines::items);

    private ValueRoutines() {}

    public static Value length(Emitter e, Dynamic value) {
        e.require(isBetween(e, value, Tag.STRING, Tag.MAP), Failure.NO_LENGTH, value.tag());
        return Handles.length(e, value.payload());
    }

    private static Value isBetween(Emitter e, Dynamic value, Tag first, Tag last) {
        return e.f.ule(
                e.f.sub(value.tag(), e.f.i64(first.ordinal())), e.f.i64((long) last.ordinal() - first.ordinal()));
    }

    private static void equal(Emitter e) {
        FunctionBuilder f = e.f;
        Dynamic left = e.parameter(0);
        Dynamic right = e.parameter(1);
        f.ifThen(f.or(e.is(left, Tag.FLOAT), e.is(right, Tag.FLOAT)), () -> {
            Value areNumbers =
                    f.and(isBetween(e, left, Tag.INTEGER, Tag.FLOAT), isBetween(e, right, Tag.INTEGER, Tag.FLOAT));
            f.ifThen(f.not(areNumbers), () -> f.ret(f.bool(false)));
            List<Value> floats = orderNumbers(e, left, right);
            f.ret(f.foeq(floats.get(0), floats.get(1)));
        });
        f.ifThen(f.ne(left.tag(), right.tag()), () -> f.ret(f.bool(false)));
        f.ifThen(f.eq(left.payload(), right.payload()), () -> f.ret(f.bool(true)));
        f.ifThen(e.is(left, Tag.STRING), () -> f.ret(e.call(StringRoutines.EQUAL, left.payload(), right.payload())));
        f.ret(f.bool(false));
    }

    private static void order(Emitter e) {
        FunctionBuilder f = e.f;
        f.ifThen(e.is(e.parameter(0), Tag.STRING), () -> {
            Value right = e.expect(e.parameter(1), Tag.STRING, Failure.NOT_A_STRING);
            f.ret(f.sitof(e.call(StringRoutines.COMPARE, e.parameter(0).payload(), right), F64), f.f64(0));
        });
        f.ret(orderNumbers(e, e.parameter(0), e.parameter(1)).toArray(Value[]::new));
    }

    /**
     * Returns two floats that are in the exact order of two numbers. Rounding an integer keeps the order, but may make
     * unequal numbers equal; then the order is that of what they have lost.
     */
    public static List<Value> orderNumbers(Emitter e, Dynamic left, Dynamic right) {
        FunctionBuilder f = e.f;
        Variable first = f.variable(e.number(left));
        Variable second = f.variable(e.number(right));
        f.ifThen(
                f.unlikely(f.or(mayBeRounded(e, left), mayBeRounded(e, right))),
                () -> f.ifThen(f.foeq(first.get(), second.get()), () -> {
                    List<Value> errors = e.invoke(ROUNDING_ERRORS, left, right);
                    first.set(errors.get(0));
                    second.set(errors.get(1));
                }));
        return List.of(first.get(), second.get());
    }

    /** Tells whether a number is an integer beyond 2^53. That folds where the tag or the integer is known. */
    private static Value mayBeRounded(Emitter e, Dynamic number) {
        FunctionBuilder f = e.f;
        return f.and(e.is(number, Tag.INTEGER), f.ugt(f.add(number.payload(), f.i64(1L << 53)), f.i64(1L << 54)));
    }

    /** Each half of an integer is exact as a float. */
    private static Value roundingError(Emitter e, Dynamic number) {
        FunctionBuilder f = e.f;
        Value low = f.and(number.payload(), f.i64(0xFFFF_FFFFL));
        Value high = f.sitof(f.sub(number.payload(), low), F64);
        Value error = f.fadd(f.fsub(high, f.sitof(number.payload(), F64)), f.sitof(low, F64));
        return f.select(e.is(number, Tag.INTEGER), error, f.f64(0));
    }

    private static void items(Emitter e) {
        Dynamic container = e.parameter(0);
        e.f.ifThen(e.is(container, Tag.MAP), () -> e.f.ret(e.call(MapRoutines.KEYS, container)));
        e.f.ret(e.expect(container, Tag.ARRAY, Failure.NOT_A_CONTAINER));
    }
}
