package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * Arrays, which are specialised by the type of their elements until they get one of another type, and double their room
 * when it runs out. To read an element of a specialised array is to take its form as the tag, so a test of that tag
 * leaves the loop.
 */
public final class ArrayRoutines {
    private static final int FIRST_CAPACITY = 4;

    /** No heap holds more. */
    private static final long MAX_LENGTH = 1L << 31;

    public static final Routine FILLED =
            Routine.collecting("array", Routine.values(2).returns(I64), ArrayRoutines::filled);
    public static final Routine PUSH = Routine.collecting("push", Routine.values(2), ArrayRoutines::push);
    public static final Routine POP = Routine.plain("pop", Routine.givingValue(Routine.values(1)), ArrayRoutines::pop);

    /**
     * Takes a value, an array, an index and a capacity. Gives the array new storage that suits the value, and stores
     * that.
     */
    private static final Routine REALLOCATE =
            Routine.outOfLine("reallocate", Signature.of(I64, I64, I64, I64, I64), ArrayRoutines::reallocate);

    private ArrayRoutines() {}

    /** Returns a new array of some values that are held. */
    public static Value of(Emitter e, List<Supplier<Dynamic>> elements) {
        FunctionBuilder f = e.f;
        Value length = f.i64(elements.size());
        if (elements.isEmpty()) {
            return Handles.allocate(e, f.i64(0), f.i64(HeapLayout.UNTYPED), length);
        }
        Value tag = elements.get(0).get().tag();
        Value differences = elements.stream()
                .map(element -> f.xor(element.get().tag(), tag))
                .reduce(f.i64(0), f::or);
        return e.choose(
                        f.and(f.eq(differences, f.i64(0)), f.ne(tag, f.i64(Tag.NIL.ordinal()))),
                        () -> {
                            Value storage = Allocator.payloads(e, length, tag);
                            for (int i = 0; i < elements.size(); i++) {
                                e.store(
                                        Area.ELEMENTS,
                                        payload(e, storage, f.i64(i)),
                                        elements.get(i).get().payload());
                            }
                            return e.value(Tag.ARRAY, Handles.allocate(e, storage, tag, length));
                        },
                        () -> {
                            Value storage = Allocator.vector(e, length);
                            for (int i = 0; i < elements.size(); i++) {
                                e.storeValue(
                                        Area.MIXED,
                                        e.element(storage, f.i64(i)),
                                        elements.get(i).get());
                            }
                            return e.value(Tag.ARRAY, Handles.allocate(e, storage, f.i64(HeapLayout.MIXED), length));
                        })
                .payload();
    }

    /** Returns a held array with a count of copies of a value. */
    public static Supplier<Dynamic> filled(Emitter e, Value length, Dynamic filler) {
        return e.hold(e.value(Tag.ARRAY, e.call(FILLED, e.value(Tag.INTEGER, length), filler)));
    }

    /** Returns a pointer to an element of an array that is known to be mixed, as one that was filled with nil is. */
    public static Value mixedElement(Emitter e, Value array, Value index) {
        return e.element(Handles.storage(e, array), index);
    }

    private static Value payload(Emitter e, Value storage, Value index) {
        return e.pointer(storage, HeapLayout.HEADER_BYTES, index, Long.BYTES);
    }

    /** Nothing checks the index. */
    public static Dynamic get(Emitter e, Value array, Value index) {
        FunctionBuilder f = e.f;
        Value form = Handles.form(e, array);
        Value storage = Handles.storage(e, array);
        return e.choose(
                e.isReference(form),
                () -> e.choose(
                        f.ult(form, f.i64(HeapLayout.MIXED)),
                        () -> new Dynamic(form, e.load(Area.REFERENCES, payload(e, storage, index))),
                        () -> e.loadValue(Area.MIXED, e.element(storage, index))),
                () -> new Dynamic(form, e.load(Area.SCALARS, payload(e, storage, index))));
    }

    /** Nothing checks the index. It may collect. */
    public static void set(Emitter e, Value array, Value index, Dynamic value) {
        put(e, array, index, value, (stride, unfit) -> {}, () -> Handles.length(e, array));
    }

    /**
     * Takes what may send control elsewhere if elements of some size have no room, and the capacity that they get
     * there.
     */
    private static void put(
            Emitter e,
            Value array,
            Value index,
            Dynamic value,
            BiConsumer<Integer, Label> checkRoom,
            Supplier<Value> capacity) {
        FunctionBuilder f = e.f;
        Label unfit = f.label();
        Label done = f.label();
        Value form = Handles.form(e, array);
        Value storage = Handles.storage(e, array);
        f.ifElse(
                f.eq(form, value.tag()),
                () -> {
                    checkRoom.accept(Long.BYTES, unfit);
                    Value place = payload(e, storage, index);
                    f.ifElse(
                            e.isReference(value.tag()),
                            () -> e.store(Area.REFERENCES, place, value.payload()),
                            () -> e.store(Area.SCALARS, place, value.payload()));
                },
                () -> {
                    e.unlessGoTo(f.eq(form, f.i64(HeapLayout.MIXED)), unfit);
                    checkRoom.accept(HeapLayout.VALUE_BYTES, unfit);
                    e.storeValue(Area.MIXED, e.element(storage, index), value);
                });
        f.jump(done);
        f.enter(unfit);
        e.invoke(REALLOCATE, value, array, index, capacity.get());
        f.jump(done);
        f.enter(done);
    }

    static Value expect(Emitter e, Dynamic array) {
        return e.expect(array, Tag.ARRAY, Failure.NOT_AN_ARRAY);
    }

    private static void filled(Emitter e) {
        FunctionBuilder f = e.f;
        Value length = e.integer(e.parameter(0));
        e.require(f.sge(length, f.i64(0)), Failure.NEGATIVE, length);
        e.require(f.slt(length, f.i64(MAX_LENGTH)), Failure.HEAP_FULL);
        f.ifThen(f.eq(length, f.i64(0)), () -> f.ret(of(e, List.of())));
        f.ifThen(
                e.is(e.parameter(1), Tag.NIL),
                () -> f.ret(Handles.allocate(
                        e, Allocator.cleared(e, Allocator.vector(e, length)), f.i64(HeapLayout.MIXED), length)));
        Supplier<Dynamic> filler = e.hold(e.parameter(1));
        Value tag = e.parameter(1).tag();
        Value storage = Allocator.payloads(e, length, tag);
        f.forLoop(
                f.i64(0),
                length,
                index -> e.store(
                        Area.ELEMENTS, payload(e, storage, index), filler.get().payload()));
        f.ret(Handles.allocate(e, storage, tag, length));
    }

    private static void push(Emitter e) {
        FunctionBuilder f = e.f;
        Value given = expect(e, e.parameter(0));
        Supplier<Dynamic> array = e.hold(e.value(Tag.ARRAY, given));
        Value length = Handles.length(e, given);
        put(
                e,
                given,
                length,
                e.parameter(1),
                (stride, unfit) -> e.unlessGoTo(
                        f.ult(f.mul(length, f.i64(stride)), Allocator.contentSize(e, Handles.storage(e, given))),
                        unfit),
                () -> f.smax(f.i64(FIRST_CAPACITY), f.add(length, length)));
        Handles.setLength(e, array.get().payload(), f.add(length, f.i64(1)));
        f.ret();
    }

    private static void reallocate(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> value = e.hold(e.parameter(0));
        Supplier<Dynamic> held = e.hold(e.value(Tag.ARRAY, f.parameter(2)));
        Supplier<Value> array = () -> held.get().payload();
        Value tag = e.parameter(0).tag();
        Value length = Handles.length(e, array.get());
        Value isFirst =
                f.and(Handles.hasForm(e, array.get(), HeapLayout.UNTYPED), f.not(e.is(e.parameter(0), Tag.NIL)));
        f.ifElse(
                f.or(isFirst, f.eq(Handles.form(e, array.get()), tag)),
                () -> {
                    Value used = f.mul(length, f.i64(Long.BYTES));
                    Value storage = Allocator.cleared(e, Allocator.payloads(e, f.parameter(4), tag), used);
                    f.copy(payload(e, storage, f.i64(0)), payload(e, Handles.storage(e, array.get()), f.i64(0)), used);
                    e.store(
                            Area.ELEMENTS,
                            payload(e, storage, f.parameter(3)),
                            value.get().payload());
                    Handles.setStorage(e, array.get(), storage);
                    Handles.setForm(e, array.get(), tag);
                },
                () -> {
                    Value storage = Allocator.cleared(
                            e, Allocator.vector(e, f.parameter(4)), f.mul(length, f.i64(HeapLayout.VALUE_BYTES)));
                    f.forLoop(
                            f.i64(0),
                            length,
                            index -> e.storeValue(Area.MIXED, e.element(storage, index), get(e, array.get(), index)));
                    e.storeValue(Area.MIXED, e.element(storage, f.parameter(3)), value.get());
                    Handles.setStorage(e, array.get(), storage);
                    Handles.setForm(e, array.get(), f.i64(HeapLayout.MIXED));
                });
        f.ret();
    }

    private static void pop(Emitter e) {
        FunctionBuilder f = e.f;
        Value array = expect(e, e.parameter(0));
        Value last = f.sub(Handles.length(e, array), f.i64(1));
        e.require(f.sge(last, f.i64(0)), Failure.EMPTY);
        Dynamic value = get(e, array, last);
        f.ifThen(
                e.isReference(value.tag()),
                () -> f.ifElse(
                        Handles.hasForm(e, array, HeapLayout.MIXED),
                        () -> e.storeValue(Area.MIXED, mixedElement(e, array, last), e.value(Tag.NIL)),
                        () -> e.store(Area.REFERENCES, payload(e, Handles.storage(e, array), last), f.i64(0))));
        Handles.setLength(e, array, last);
        e.ret(value);
    }
}
