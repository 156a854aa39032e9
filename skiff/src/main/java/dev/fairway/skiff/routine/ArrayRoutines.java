package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.skiff.layout.HeapLayout.ARRAY_ELEMENTS;
import static dev.fairway.skiff.layout.HeapLayout.ARRAY_LENGTH;
import static dev.fairway.skiff.routine.Allocation.vectorSize;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.util.function.Supplier;

/** Arrays, which double their room when it runs out. */
public final class ArrayRoutines {
    private static final int FIRST_CAPACITY = 4;

    /** No heap holds more, and up to here a size in bytes does not overflow. */
    private static final long MAX_LENGTH = 1L << 40;

    public static final Routine FILLED =
            Routine.collecting("array", Routine.values(2).returns(I64), ArrayRoutines::filled);
    public static final Routine PUSH = Routine.collecting("push", Routine.values(2), ArrayRoutines::push);
    public static final Routine POP = Routine.plain("pop", Routine.givingValue(Routine.values(1)), ArrayRoutines::pop);
    private static final Routine GROW = Routine.collecting("grow_array", Signature.of(I64), ArrayRoutines::grow);

    private ArrayRoutines() {}

    /** Returns an array whose elements the caller must write at once. */
    public static Value allocate(Emitter e, Value length) {
        Value size = vectorSize(e, length);
        Value array = Allocation.bytes(e, e.f.add(size, e.f.i64(HeapLayout.ARRAY_SIZE)));
        Value elements = Allocation.stamp(e, array, e.f.i64(HeapLayout.ARRAY_SIZE), HeapLayout.VECTOR);
        Allocation.stamp(e, elements, size, HeapLayout.VECTOR);
        e.initializeField(array, ARRAY_LENGTH, Tag.INTEGER, length);
        e.initializeField(array, ARRAY_ELEMENTS, Tag.PART, elements);
        return array;
    }

    /** Returns an array that is held, and can be filled while other objects are made. */
    public static Supplier<Dynamic> ofNil(Emitter e, Value length) {
        return e.hold(e.value(Tag.ARRAY, e.call(FILLED, e.value(Tag.INTEGER, length), e.value(Tag.NIL))));
    }

    /** Returns a pointer to an element. Nothing checks the index. */
    public static Value element(Emitter e, Value array, Value index) {
        return e.element(e.field(array, ARRAY_ELEMENTS), index);
    }

    static Value expect(Emitter e, Dynamic array) {
        return e.expect(array, Tag.ARRAY, Failure.NOT_AN_ARRAY);
    }

    private static void filled(Emitter e) {
        FunctionBuilder f = e.f;
        Value length = e.integer(e.parameter(0));
        e.require(f.sge(length, f.i64(0)), Failure.NEGATIVE, length);
        e.require(f.slt(length, f.i64(MAX_LENGTH)), Failure.HEAP_FULL);
        Supplier<Dynamic> filler = e.hold(e.parameter(1));
        Value array = allocate(e, length);
        f.forLoop(f.i64(0), length, index -> e.storeValue(Area.ELEMENTS, element(e, array, index), filler.get()));
        f.ret(array);
    }

    private static void push(Emitter e) {
        FunctionBuilder f = e.f;
        Value given = expect(e, e.parameter(0));
        Supplier<Dynamic> array = e.hold(e.value(Tag.ARRAY, given));
        Supplier<Dynamic> value = e.hold(e.parameter(1));
        Value length = e.field(given, ARRAY_LENGTH);
        Value room = Allocation.contentSize(e, e.field(given, ARRAY_ELEMENTS));
        f.ifThen(f.eq(f.mul(length, f.i64(HeapLayout.VALUE_BYTES)), room), () -> e.invoke(GROW, given));
        e.storeValue(Area.ELEMENTS, element(e, array.get().payload(), length), value.get());
        e.setField(array.get().payload(), ARRAY_LENGTH, f.add(length, f.i64(1)));
        f.ret();
    }

    private static void grow(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> array = e.hold(e.value(Tag.ARRAY, f.parameter(0)));
        Value length = e.field(f.parameter(0), ARRAY_LENGTH);
        Value size = vectorSize(e, f.select(f.eq(length, f.i64(0)), f.i64(FIRST_CAPACITY), f.add(length, length)));
        Value larger = Allocation.bytes(e, size);
        Allocation.stamp(e, larger, size, HeapLayout.VECTOR);
        Allocation.clear(e, larger);
        Value old = e.field(array.get().payload(), ARRAY_ELEMENTS);
        f.copy(e.element(larger, f.i64(0)), e.element(old, f.i64(0)), Allocation.contentSize(e, old));
        e.setField(array.get().payload(), ARRAY_ELEMENTS, larger);
        f.ret();
    }

    private static void pop(Emitter e) {
        FunctionBuilder f = e.f;
        Value array = expect(e, e.parameter(0));
        Value last = f.sub(e.field(array, ARRAY_LENGTH), f.i64(1));
        e.require(f.sge(last, f.i64(0)), Failure.EMPTY);
        Value place = element(e, array, last);
        Dynamic value = e.loadValue(Area.ELEMENTS, place);
        e.storeValue(Area.ELEMENTS, place, e.value(Tag.NIL));
        e.setField(array, ARRAY_LENGTH, last);
        e.ret(value);
    }
}
