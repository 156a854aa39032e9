package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I16;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import java.util.List;
import java.util.function.Supplier;

/**
 * Maps with keys that the script has spelled out, which have {@link Shapes} and use the script's {@link FieldCaches}.
 */
public final class FieldRoutines {
    /** An empty map is made to be filled. */
    private static final int FIRST_CAPACITY = 4;

    /** Takes a container, a name, and the name's slots. */
    public static final Routine GET =
            Routine.plain("get_field", Routine.givingValue(Signature.of(I64, I64, I64, I64, PTR)), FieldRoutines::get);

    /** Takes a container, a name, a value, and the name's slots and successors. */
    public static final Routine SET =
            Routine.collecting("set_field", Signature.of(I64, I64, I64, I64, I64, I64, PTR, PTR), FieldRoutines::set);

    /** Takes a map with a shape, a name, and the name's slots, which it completes. */
    private static final Routine LEARN =
            Routine.plain("learn_slot", Signature.of(I64, I64, I64, PTR), FieldRoutines::learn);

    private static final Routine GROW = Routine.outOfLine("grow_fields", Signature.of(I64), FieldRoutines::grow);

    private FieldRoutines() {}

    /** Returns a new map with a shape, and some values that are held. */
    public static Value of(Emitter e, int shape, List<String> keys, List<Supplier<Dynamic>> values) {
        FunctionBuilder f = e.f;
        int capacity = keys.isEmpty() ? FIRST_CAPACITY : keys.size();
        Value storage = Allocator.vector(e, f.i64(capacity));
        for (int i = 0; i < capacity; i++) {
            e.storeValue(
                    keys.isEmpty() ? Area.FIELDS : Area.FIELDS.part(keys.get(i)),
                    e.element(storage, f.i64(i)),
                    keys.isEmpty() ? e.value(Tag.NIL) : values.get(i).get());
        }
        return Handles.allocate(e, storage, f.i64(shape), f.i64(keys.size()));
    }

    /** Returns a held map with a shape, whose values are nil. */
    static Supplier<Dynamic> ofNil(Emitter e, Value shape, Value count) {
        return e.hold(e.value(
                Tag.MAP, Handles.allocate(e, Allocator.cleared(e, Allocator.vector(e, count)), shape, count)));
    }

    /** Returns what a name's slots have for a shape. */
    public static Value slot(Emitter e, Value slots, Value shape) {
        return e.loadCached(I8, e.f.offset(slots, shape));
    }

    public static Value isPresent(Emitter e, Value slot) {
        return e.f.uge(slot, e.f.i64(Shapes.FIRST_SLOT));
    }

    /** Returns a pointer to the value in a slot that is present. */
    public static Value place(Emitter e, Value map, Value slot) {
        return e.element(Handles.storage(e, map), e.f.sub(slot, e.f.i64(Shapes.FIRST_SLOT)));
    }

    private static void learn(Emitter e) {
        Value map = e.f.parameter(0);
        Value number = Tables.numberOf(e, MapRoutines.table(e, map), new Dynamic(e.f.parameter(1), e.f.parameter(2)));
        e.store(
                Area.CACHES,
                I8,
                e.f.offset(e.f.parameter(3), Handles.form(e, map)),
                e.f.add(number, e.f.i64(Shapes.FIRST_SLOT)));
        e.f.ret();
    }

    /** Returns the slot of the name that is the second parameter, and looks for it if need be. */
    private static Value knownSlot(Emitter e, Value map, Value shape, Value slots) {
        Variable slot = e.f.variable(slot(e, slots, shape));
        e.f.ifThen(e.f.unlikely(e.f.eq(slot.get(), e.f.i64(0))), () -> {
            e.invoke(LEARN, map, e.parameter(1), slots);
            slot.set(slot(e, slots, shape));
        });
        return slot.get();
    }

    private static void get(Emitter e) {
        FunctionBuilder f = e.f;
        Value map = MapRoutines.indexed(e);
        f.ifThen(
                MapRoutines.isDictionary(e, map),
                () -> e.ret(Emitter.result(e.invoke(MapRoutines.GET, e.parameter(0), e.parameter(1)))));
        Value slot = knownSlot(e, map, Handles.form(e, map), f.parameter(4));
        f.ifThen(isPresent(e, slot), () -> e.ret(e.loadValue(Area.FIELDS, place(e, map, slot))));
        e.ret(e.value(Tag.NIL));
    }

    private static void set(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.MAP, MapRoutines.indexed(e)));
        Supplier<Dynamic> name = e.hold(e.parameter(1));
        Supplier<Dynamic> value = e.hold(e.parameter(2));
        Supplier<Value> map = () -> held.get().payload();
        Label anyKey = f.label();
        Value shape = Handles.form(e, map.get());
        e.unlessGoTo(f.ne(shape, f.i64(Shapes.DICTIONARY)), anyKey);
        Value slot = knownSlot(e, map.get(), shape, f.parameter(6));
        f.ifThen(isPresent(e, slot), () -> {
            e.storeValue(Area.FIELDS, place(e, map.get(), slot), value.get());
            f.ret();
        });

        Value cache = e.pointer(f.parameter(7), 0, shape, Short.BYTES);
        Variable cached = f.variable(e.loadCached(I16, cache));
        f.ifThen(f.unlikely(f.eq(cached.get(), f.i64(0))), () -> {
            e.callHost(Callbacks.EXTEND_SHAPE, shape, name.get().payload(), cache);
            cached.set(e.loadCached(I16, cache));
        });
        Value successor = f.sub(cached.get(), f.i64(1));
        e.unlessGoTo(f.ne(successor, f.i64(Shapes.DICTIONARY)), anyKey);
        Value count = Handles.length(e, map.get());
        f.ifThen(
                f.eq(
                        f.mul(count, f.i64(HeapLayout.VALUE_BYTES)),
                        Allocator.contentSize(e, Handles.storage(e, map.get()))),
                () -> e.invoke(GROW, map.get()));
        e.storeValue(Area.FIELDS, e.element(Handles.storage(e, map.get()), count), value.get());
        Handles.setForm(e, map.get(), successor);
        Handles.setLength(e, map.get(), f.add(count, f.i64(1)));
        f.ret();

        f.enter(anyKey);
        e.invoke(MapRoutines.SET, held.get(), name.get(), value.get());
        f.ret();
    }

    private static void grow(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.MAP, f.parameter(0)));
        Value count = Handles.length(e, f.parameter(0));
        Value capacity = f.add(count, f.i64(FIRST_CAPACITY));
        Value larger = Allocator.vector(e, capacity);
        Value old = Handles.storage(e, held.get().payload());
        f.forLoop(
                f.i64(0),
                count,
                index -> e.storeValue(
                        Area.FIELDS, e.element(larger, index), e.loadValue(Area.FIELDS, e.element(old, index))));
        for (int i = 0; i < FIRST_CAPACITY; i++) {
            e.storeValue(Area.FIELDS, e.element(larger, f.add(count, f.i64(i))), e.value(Tag.NIL));
        }
        Handles.setStorage(e, held.get().payload(), larger);
        f.ret();
    }
}
