package dev.fairway.skiff.compile;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I64;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.ValueRoutines;
import dev.fairway.skiff.syntax.Operator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The operators on numbers. Each place tests the tags for itself, with no hint, so each has a profile of its own. The
 * optimiser then lays out the case that really happens, and drops the tests that earlier ones have decided.
 */
final class Operators {
    /** For what is not written out. A comparison's gives a bool. */
    private static final Map<Operator, Routine> ROUTINES = Stream.of(Operator.values())
            .collect(Collectors.toUnmodifiableMap(operator -> operator, Operators::routine));

    private final Emitter e;
    private final FunctionBuilder f;

    Operators(Emitter e) {
        this.e = e;
        f = e.f;
    }

    private static Routine routine(Operator operator) {
        String name = "operator." + operator.name().toLowerCase(Locale.ROOT);
        if (!operator.isComparison()) {
            return Routine.plain(
                    name,
                    Routine.givingValue(Routine.values(2)),
                    e -> e.ret(new Operators(e).apply(operator, e.parameter(0), e.parameter(1))));
        }
        return Routine.plain(name, Routine.values(2).returns(BOOL), e -> {
            Label yes = e.f.label();
            Label no = e.f.label();
            new Operators(e).compare(operator, e.parameter(0), e.parameter(1), yes, no);
            for (Label outcome : List.of(yes, no)) {
                e.f.enter(outcome);
                e.f.ret(e.f.bool(outcome == yes));
            }
        });
    }

    private boolean callsRoutine(Dynamic left, Dynamic right) {
        return (left.known() == null || right.known() == null) && !e.writesOut();
    }

    Dynamic apply(Operator operator, Dynamic left, Dynamic right) {
        if (callsRoutine(left, right)) {
            return Emitter.result(e.invoke(requireNonNull(ROUTINES.get(operator)), left, right));
        }
        return switch (operator) {
            case ADD -> numeric(left, right, f::checkedAdd, f::fadd);
            case SUBTRACT -> numeric(left, right, f::checkedSub, f::fsub);
            case MULTIPLY -> numeric(left, right, f::checkedMul, f::fmul);
            case DIVIDE -> floating(left, right, this::divide);
            case FLOOR_DIVIDE -> numeric(left, right, this::floorDivide, (x, y) -> e.callC("floor", F64, divide(x, y)));
            case MODULO -> numeric(left, right, this::modulo, this::floatModulo);
            case BIT_AND -> integral(left, right, f::and);
            case BIT_OR -> integral(left, right, f::or);
            case BIT_XOR -> integral(left, right, f::xor);
            case SHIFT_LEFT ->
                integral(left, right, (x, count) -> f.select(isWholeShift(count), f.i64(0), f.shl(x, count)));
            case SHIFT_RIGHT ->
                integral(left, right, (x, count) -> f.ashr(x, f.select(isWholeShift(count), f.i64(-1), count)));
            default -> throw new IllegalArgumentException(operator + " is not arithmetic");
        };
    }

    Dynamic negate(Dynamic value) {
        return numeric(value, value, (x, same) -> f.checkedSub(f.i64(0), x), (x, same) -> f.fneg(x));
    }

    /** Two integers give an integer. Otherwise, both numbers become floats. */
    Dynamic numeric(Dynamic left, Dynamic right, BinaryOperator<Value> onIntegers, BinaryOperator<Value> onFloats) {
        Supplier<Dynamic> integer = () -> e.value(Tag.INTEGER, onIntegers.apply(left.payload(), right.payload()));
        if (!left.mayBe(Tag.INTEGER) || !right.mayBe(Tag.INTEGER)) {
            return floating(left, right, onFloats);
        }
        if (left.known() != null && right.known() != null) {
            return integer.get();
        }
        return e.choose(
                (yes, no) -> {
                    requireIntegers(left, right, no);
                    f.jump(yes);
                },
                integer,
                () -> floating(left, right, onFloats));
    }

    private void requireIntegers(Dynamic left, Dynamic right, Label otherwise) {
        e.unlessGoTo(left, Tag.INTEGER, otherwise);
        e.unlessGoTo(right, Tag.INTEGER, otherwise);
    }

    private Dynamic floating(Dynamic left, Dynamic right, BinaryOperator<Value> operation) {
        return e.value(Tag.FLOAT, operation.apply(e.number(left), e.number(right)));
    }

    private Dynamic integral(Dynamic left, Dynamic right, BinaryOperator<Value> operation) {
        return e.value(Tag.INTEGER, operation.apply(e.integer(left), e.integer(right)));
    }

    private Value isWholeShift(Value count) {
        e.require(f.sge(count, f.i64(0)), Failure.NEGATIVE, count);
        return f.sge(count, f.i64(Long.SIZE));
    }

    private Value divide(Value dividend, Value divisor) {
        e.require(f.fune(divisor, f.f64(0)), Failure.DIVISION_BY_ZERO);
        return f.fdiv(dividend, divisor);
    }

    private Value floorDivide(Value dividend, Value divisor) {
        // Only the least integer over -1 does not fit.
        f.ifThen(f.eq(divisor, f.i64(-1)), () -> f.checkedSub(f.i64(0), dividend));
        Value quotient = f.sdiv(dividend, divisor);
        return f.sub(quotient, f.zext(roundedUp(f.sub(dividend, f.mul(quotient, divisor)), divisor), I64));
    }

    private Value modulo(Value dividend, Value divisor) {
        Value rest = f.srem(dividend, divisor);
        return f.select(roundedUp(rest, divisor), f.add(rest, divisor), rest);
    }

    /** Tells, from its remainder, whether a division that rounds towards zero has rounded up. */
    private Value roundedUp(Value rest, Value divisor) {
        return f.select(f.slt(divisor, f.i64(0)), f.sgt(rest, f.i64(0)), f.slt(rest, f.i64(0)));
    }

    private Value floatModulo(Value dividend, Value divisor) {
        e.require(f.fune(divisor, f.f64(0)), Failure.DIVISION_BY_ZERO);
        Value rest = e.callC("fmod", F64, dividend, divisor);
        return f.select(f.folt(f.fmul(rest, f.copysign(f.f64(1), divisor)), f.f64(0)), f.fadd(rest, divisor), rest);
    }

    /** Ends the current block with branches on a comparison. */
    void compare(Operator operator, Dynamic left, Dynamic right, Label yes, Label no) {
        if (callsRoutine(left, right)) {
            f.branch(e.call(requireNonNull(ROUTINES.get(operator)), left, right), yes, no);
            return;
        }
        switch (operator) {
            case EQUAL -> compare(left, right, f::eq, () -> equal(left, right), yes, no);
            case NOT_EQUAL -> compare(left, right, f::eq, () -> equal(left, right), no, yes);
            case LESS -> compare(left, right, f::slt, () -> order(left, right, f::folt), yes, no);
            case LESS_OR_EQUAL -> compare(left, right, f::sle, () -> order(left, right, f::fole), yes, no);
            case GREATER -> compare(left, right, f::sgt, () -> order(left, right, f::fogt), yes, no);
            case GREATER_OR_EQUAL -> compare(left, right, f::sge, () -> order(left, right, f::foge), yes, no);
            default -> throw new IllegalArgumentException(operator + " is no comparison");
        }
    }

    private void compare(
            Dynamic left,
            Dynamic right,
            BinaryOperator<Value> onIntegers,
            Supplier<Value> onOthers,
            Label yes,
            Label no) {
        if (left.mayBe(Tag.INTEGER) && right.mayBe(Tag.INTEGER)) {
            Label others = f.label();
            requireIntegers(left, right, others);
            f.branch(onIntegers.apply(left.payload(), right.payload()), yes, no);
            f.enter(others);
            if (left.known() != null && right.known() != null) {
                f.unreachable();
                return;
            }
        }
        f.branch(onOthers.get(), yes, no);
    }

    private Value equal(Dynamic left, Dynamic right) {
        return left.known() == Tag.NIL || right.known() == Tag.NIL
                ? f.eq(left.tag(), right.tag())
                : e.call(ValueRoutines.EQUAL, left, right);
    }

    private Value order(Dynamic left, Dynamic right, BinaryOperator<Value> onFloats) {
        List<Value> floats = left.mayBe(Tag.STRING) && right.mayBe(Tag.STRING)
                ? e.invoke(ValueRoutines.ORDER, left, right)
                : ValueRoutines.orderNumbers(e, left, right);
        return onFloats.apply(floats.get(0), floats.get(1));
    }
}
