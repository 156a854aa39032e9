package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Root;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A stable, bottom-up merge sort. It works on copies, so the array stays as it was if a comparison fails, and a
 * comparison that changes the array or contradicts itself does no harm.
 */
public final class Sorting {
    /** Takes an array, and sorts it as {@code <} does. */
    public static final Routine NATURAL =
            Routine.collecting("sort", Routine.values(1), e -> sort(e, (x, y) -> isLess(e, x, y)));

    /** Takes also a function that tells whether its first argument must come before its second. */
    public static final Routine BY_FUNCTION = Routine.collecting("sort_by", Routine.values(2), e -> {
        Supplier<Dynamic> less = e.hold(e.parameter(1));
        Value code = CallRoutines.codeOf(e, e.parameter(1), e.f.i64(2));
        sort(e, (x, y) -> e.isTrue(CallRoutines.call(e, code, less.get(), List.of(x, y))));
    });

    private Sorting() {}

    private static Value isLess(Emitter e, Dynamic x, Dynamic y) {
        FunctionBuilder f = e.f;
        Variable result = f.variable(f.slt(x.payload(), y.payload()));
        f.ifThen(f.not(f.and(e.is(x, Tag.INTEGER), e.is(y, Tag.INTEGER))), () -> {
            List<Value> floats = e.invoke(ValueRoutines.ORDER, x, y);
            result.set(f.folt(floats.get(0), floats.get(1)));
        });
        return result.get();
    }

    private static void sort(Emitter e, BiFunction<Dynamic, Dynamic, Value> isLess) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> array = e.hold(e.value(Tag.ARRAY, ArrayRoutines.expect(e, e.parameter(0))));
        Value length = Handles.length(e, array.get().payload());
        f.ifThen(f.slt(length, f.i64(2)), f::ret);
        Supplier<Dynamic> sameForm = () -> e.choose(
                Handles.hasForm(e, array.get().payload(), HeapLayout.MIXED),
                () -> e.value(Tag.NIL),
                () -> ArrayRoutines.get(e, array.get().payload(), f.i64(0)));
        Root source = e.root(ArrayRoutines.filled(e, length, sameForm.get()).get());
        Root target = e.root(ArrayRoutines.filled(e, length, sameForm.get()).get());
        f.forLoop(f.i64(0), length, index -> move(e, array.get().payload(), index, source.get(), index));
        Variable width = f.variable(f.i64(1));
        f.whileLoop(() -> f.slt(width.get(), length), () -> {
            Variable start = f.variable(f.i64(0));
            f.whileLoop(() -> f.slt(start.get(), length), () -> {
                Value middle = f.smin(f.add(start.get(), width.get()), length);
                Value end = f.smin(f.add(middle, width.get()), length);
                merge(e, source, target, start.get(), middle, end, isLess);
                start.set(end);
            });
            Value merged = target.get();
            target.set(source.get(), source.tag());
            source.set(merged, source.tag());
            width.set(f.add(width.get(), width.get()));
        });
        Value sorted = array.get().payload();
        Handles.setStorage(e, sorted, Handles.storage(e, source.get()));
        Handles.setForm(e, sorted, Handles.form(e, source.get()));
        Handles.setLength(e, sorted, length);
        f.ret();
    }

    private static void merge(
            Emitter e,
            Root source,
            Root target,
            Value start,
            Value middle,
            Value end,
            BiFunction<Dynamic, Dynamic, Value> isLess) {
        FunctionBuilder f = e.f;
        Variable left = f.variable(start);
        Variable right = f.variable(middle);
        Function<Variable, Dynamic> at = index -> ArrayRoutines.get(e, source.get(), index.get());
        f.forLoop(start, end, index -> {
            Variable takesRight = f.variable(f.eq(left.get(), middle));
            f.ifThen(
                    f.and(f.slt(left.get(), middle), f.slt(right.get(), end)),
                    () -> takesRight.set(isLess.apply(at.apply(right), at.apply(left))));
            move(e, source.get(), f.select(takesRight.get(), right.get(), left.get()), target.get(), index);
            left.set(f.add(left.get(), f.zext(f.not(takesRight.get()), I64)));
            right.set(f.add(right.get(), f.zext(takesRight.get(), I64)));
        });
    }

    private static void move(Emitter e, Value from, Value fromIndex, Value to, Value toIndex) {
        ArrayRoutines.set(e, to, toIndex, ArrayRoutines.get(e, from, fromIndex));
    }
}
