package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.skiff.emit.Routine.collecting;
import static dev.fairway.skiff.emit.Routine.plain;
import static dev.fairway.skiff.emit.Routine.values;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import java.util.List;
import java.util.function.Supplier;

/**
 * Maps with any key. A map with a {@linkplain Shapes shape} finds the key in the shape's table. It becomes a dictionary
 * for good when it loses a key, or gains one that the script has not spelled out.
 */
public final class MapRoutines {
    /** A walk over a map first drops the removed entries, if it has this many entries for each key. */
    private static final int SPARSE = 8;

    public static final Routine GET = plain("get", Routine.givingValue(values(2)), MapRoutines::get);
    public static final Routine SET = collecting("set", values(3), MapRoutines::set);
    public static final Routine HAS = plain("has", values(2).returns(BOOL), MapRoutines::has);
    public static final Routine REMOVE = collecting("remove", values(2), MapRoutines::remove);
    public static final Routine KEYS = collecting("keys", values(1).returns(I64), MapRoutines::keys);

    /** Makes a map a dictionary with no removed entry, and with room for twice its keys. */
    private static final Routine REHASH = Routine.outOfLine("rehash", Signature.of(I64), MapRoutines::rehash);

    private MapRoutines() {}

    /** Returns a held dictionary with room for a count of keys. */
    public static Supplier<Dynamic> dictionary(Emitter e, Value capacity) {
        return e.hold(e.value(
                Tag.MAP, Handles.allocate(e, e.call(Tables.NEW, capacity), e.f.i64(Shapes.DICTIONARY), e.f.i64(0))));
    }

    static Value isDictionary(Emitter e, Value map) {
        return Handles.hasForm(e, map, Shapes.DICTIONARY);
    }

    /** Returns the table that has a map's keys. */
    static Value table(Emitter e, Value map) {
        FunctionBuilder f = e.f;
        Variable table = f.variable(Handles.storage(e, map));
        f.ifThen(f.not(isDictionary(e, map)), () -> {
            Value place = e.pointer(e.state(HeapLayout.SHAPE_TABLES), 0, Handles.form(e, map), Long.BYTES);
            Value marked = e.load(Area.STATE, place);
            table.set(f.and(marked, f.i64(~1)));
            f.ifThen(f.unlikely(f.trunc(marked, BOOL)), () -> {
                e.invoke(Tables.INDEX, table.get());
                e.store(Area.STATE, place, table.get());
            });
        });
        return table.get();
    }

    private static Dynamic valueAt(Emitter e, Value map, Value number) {
        Value storage = Handles.storage(e, map);
        return e.choose(
                isDictionary(e, map),
                () -> e.loadValue(Area.ENTRIES, Tables.value(e, storage, number)),
                () -> e.loadValue(Area.FIELDS, e.element(storage, number)));
    }

    private static Value expect(Emitter e, Dynamic map) {
        return e.expect(map, Tag.MAP, Failure.NOT_A_MAP);
    }

    /**
     * Returns the first parameter, which is indexed by the second. An array comes here only if that is a field's name.
     */
    static Value indexed(Emitter e) {
        e.require(
                e.f.not(e.is(e.parameter(0), Tag.ARRAY)),
                Failure.NOT_AN_INTEGER,
                e.parameter(1).tag());
        return e.expect(e.parameter(0), Tag.MAP, Failure.NOT_A_CONTAINER);
    }

    private static Value numberOfSecondParameter(Emitter e, Value map) {
        return Tables.numberOf(e, table(e, map), e.parameter(1));
    }

    private static void get(Emitter e) {
        Value map = indexed(e);
        Value number = numberOfSecondParameter(e, map);
        e.f.ifThen(e.f.slt(number, e.f.i64(0)), () -> e.ret(e.value(Tag.NIL)));
        e.ret(valueAt(e, map, number));
    }

    private static void has(Emitter e) {
        e.f.ret(e.f.sge(numberOfSecondParameter(e, expect(e, e.parameter(0))), e.f.i64(0)));
    }

    private static void set(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.MAP, indexed(e)));
        Supplier<Dynamic> key = e.hold(e.parameter(1));
        Supplier<Dynamic> value = e.hold(e.parameter(2));
        Supplier<Value> map = () -> held.get().payload();
        Supplier<Value> storage = () -> Handles.storage(e, map.get());
        List<Value> probed = e.invoke(Tables.PROBE, key.get(), table(e, map.get()));
        f.ifThen(f.sge(probed.get(0), f.i64(0)), () -> {
            f.ifElse(
                    isDictionary(e, map.get()),
                    () -> e.storeValue(Area.ENTRIES, Tables.value(e, storage.get(), probed.get(0)), value.get()),
                    () -> e.storeValue(Area.FIELDS, e.element(storage.get(), probed.get(0)), value.get()));
            f.ret();
        });
        Variable place = f.variable(probed.get(1));
        f.ifThen(f.orElse(f.not(isDictionary(e, map.get())), () -> Tables.isFull(e, storage.get())), () -> {
            e.invoke(REHASH, map.get());
            place.set(Tables.placeOf(e, storage.get(), key.get()));
        });
        Value table = storage.get();
        Value number = Tables.used(e, table);
        Tables.setNumberAt(e, place.get(), number);
        e.storeValue(Area.ENTRIES, Tables.key(e, table, number), key.get());
        e.storeValue(Area.ENTRIES, Tables.value(e, table, number), value.get());
        e.setField(table, HeapLayout.TABLE_USED, f.add(number, f.i64(1)));
        Handles.addToLength(e, map.get(), 1);
        f.ret();
    }

    private static void remove(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.MAP, expect(e, e.parameter(0))));
        Supplier<Value> map = () -> held.get().payload();
        Value number = numberOfSecondParameter(e, map.get());
        f.ifThen(f.sge(number, f.i64(0)), () -> {
            // A shape has no removed entry, so the number stays right.
            f.ifThen(f.not(isDictionary(e, map.get())), () -> e.invoke(REHASH, map.get()));
            Value table = Handles.storage(e, map.get());
            e.storeValue(Area.ENTRIES, Tables.key(e, table, number), e.value(Tag.NIL));
            e.storeValue(Area.ENTRIES, Tables.value(e, table, number), e.value(Tag.NIL));
            Handles.addToLength(e, map.get(), -1);
        });
        f.ret();
    }

    /** The map takes its new table only once that is complete: until then, the script may be stopped. */
    private static void rehash(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.MAP, f.parameter(0)));
        Value count = Handles.length(e, f.parameter(0));
        Value table = e.call(Tables.NEW, f.add(count, count));
        Value map = held.get().payload();
        Tables.forEachKey(e, table(e, map), (key, number, before) -> {
            e.storeValue(Area.ENTRIES, Tables.key(e, table, before), key);
            e.storeValue(Area.ENTRIES, Tables.value(e, table, before), valueAt(e, map, number));
        });
        e.setField(table, HeapLayout.TABLE_USED, count);
        e.invoke(Tables.INDEX, table);
        Handles.setStorage(e, map, table);
        Handles.setForm(e, map, f.i64(Shapes.DICTIONARY));
        f.ret();
    }

    private static void keys(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.MAP, expect(e, e.parameter(0))));
        Supplier<Value> map = () -> held.get().payload();
        Value count = Handles.length(e, map.get());
        f.ifThen(
                f.sgt(f.udiv(Tables.used(e, table(e, map.get())), f.i64(SPARSE)), count),
                () -> e.invoke(REHASH, map.get()));
        Value keys = Allocator.vector(e, count);
        Tables.forEachKey(
                e,
                table(e, map.get()),
                (key, number, before) -> e.storeValue(Area.MIXED, e.element(keys, before), key));
        f.ret(Handles.allocate(e, keys, f.i64(HeapLayout.MIXED), count));
    }
}
