package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.skiff.emit.Routine.collecting;
import static dev.fairway.skiff.emit.Routine.plain;
import static dev.fairway.skiff.emit.Routine.values;
import static dev.fairway.skiff.layout.HeapLayout.ENTRY_BYTES;
import static dev.fairway.skiff.layout.HeapLayout.MAP_COUNT;
import static dev.fairway.skiff.layout.HeapLayout.MAP_ENTRIES;
import static dev.fairway.skiff.layout.HeapLayout.MAP_INDEX;
import static dev.fairway.skiff.layout.HeapLayout.MAP_USED;
import static dev.fairway.skiff.layout.HeapLayout.VALUE_BYTES;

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
import dev.fairway.skiff.layout.Tag;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * Maps, which keep the order of their keys. The index is probed linearly and is at most half full. A removed entry
 * stays until the entries run out; then the others move to a vector with room for twice as many. Its place in the index
 * is used again, so that a key which comes and goes does not lengthen its own search.
 */
public final class MapRoutines {
    /** A walk over a map first drops the removed entries, if it has this many entries for each key. */
    private static final int SPARSE = 8;

    /** Takes the least count of entries to make room for. */
    public static final Routine NEW = collecting("new_map", Signature.of(I64).returns(I64), MapRoutines::newMap);

    public static final Routine GET = plain("get", Routine.givingValue(values(2)), MapRoutines::get);
    public static final Routine SET = collecting("set", values(3), MapRoutines::set);
    public static final Routine HAS = plain("has", values(2).returns(BOOL), MapRoutines::has);
    public static final Routine REMOVE = plain("remove", values(2), MapRoutines::remove);
    public static final Routine KEYS = collecting("keys", values(1).returns(I64), MapRoutines::keys);

    /** Takes a key and a map. Returns the number of the key's entry or -1, and the place in the index for it. */
    private static final Routine PROBE =
            plain("probe", Signature.of(I64, I64, I64).returns(I64, PTR), MapRoutines::probe);

    private static final Routine GROW = collecting("grow_map", Signature.of(I64), MapRoutines::grow);

    /** Fills the empty index of a map that has no removed entry. */
    static final Routine INDEX = plain("index", Signature.of(I64), MapRoutines::index);

    private MapRoutines() {}

    /** Returns a pointer to an entry's key. Its value follows. */
    public static Value entry(Emitter e, Value map, Value number) {
        return e.pointer(e.field(map, MAP_ENTRIES), HeapLayout.HEADER_BYTES, number, ENTRY_BYTES);
    }

    /** Returns the number of a key's entry, or -1. */
    public static Value numberOf(Emitter e, Value map, Dynamic key) {
        return e.call(PROBE, key, map);
    }

    private static Value placeOf(Emitter e, Value map, Dynamic key) {
        return e.invoke(PROBE, key, map).get(1);
    }

    private static Value numberAt(Emitter e, Value place) {
        return e.f.sub(e.f.zext(e.f.load(I32, place), I64), e.f.i64(1));
    }

    private static void setNumberAt(Emitter e, Value place, Value number) {
        e.f.store(place, e.f.trunc(e.f.add(number, e.f.i64(1)), I32));
    }

    private static Value expect(Emitter e, Dynamic map) {
        return e.expect(map, Tag.MAP, Failure.NOT_A_MAP);
    }

    private static void probe(Emitter e) {
        FunctionBuilder f = e.f;
        Dynamic key = e.parameter(0);
        Value map = f.parameter(2);
        Value isString = e.is(key, Tag.STRING);
        Variable hash = f.variable(I64);
        f.ifElse(isString, () -> hash.set(Hashes.ofString(e, key.payload())), () -> {
            Value isKey =
                    f.and(f.ne(key.tag(), f.i64(Tag.NIL.ordinal())), f.ule(key.tag(), f.i64(Tag.INTEGER.ordinal())));
            e.require(isKey, Failure.NOT_A_KEY, key.tag());
            hash.set(Hashes.ofWord(e, key.payload()));
        });
        Value index = e.field(map, MAP_INDEX);
        Value lastOffset = f.sub(Allocation.contentSize(e, index), f.i64(Integer.BYTES));
        Variable offset = f.variable(f.lshr(hash.get(), f.clz(lastOffset)));
        Variable vacated = f.variable(f.ptr(0));
        f.loop(() -> {
            Value place = e.pointer(index, HeapLayout.HEADER_BYTES, f.and(offset.get(), lastOffset), 1);
            offset.set(f.add(offset.get(), f.i64(Integer.BYTES)));
            Value number = numberAt(e, place);
            f.ifThen(
                    f.slt(number, f.i64(0)),
                    () -> f.ret(f.i64(-1), f.select(f.eq(vacated.get(), f.ptr(0)), place, vacated.get())));
            Dynamic other = e.loadValue(Area.ELEMENTS, entry(e, map, number));
            f.ifThen(f.ne(other.tag(), key.tag()), () -> {
                vacated.set(f.select(e.is(other, Tag.NIL), place, vacated.get()));
                f.continueLoop();
            });
            f.ifThen(f.eq(other.payload(), key.payload()), () -> f.ret(number, place));
            f.ifThen(f.not(isString), f::continueLoop);
            f.ifThen(f.ne(e.field(other.payload(), HeapLayout.STRING_HASH), hash.get()), f::continueLoop);
            f.ifThen(e.call(StringRoutines.EQUAL, other.payload(), key.payload()), () -> f.ret(number, place));
        });
        f.unreachable();
    }

    /** An array comes here only if its key is a field's name. */
    private static Value indexed(Emitter e) {
        e.require(
                e.f.not(e.is(e.parameter(0), Tag.ARRAY)),
                Failure.NOT_AN_INTEGER,
                e.parameter(1).tag());
        return e.expect(e.parameter(0), Tag.MAP, Failure.NOT_A_CONTAINER);
    }

    private static void get(Emitter e) {
        Value map = indexed(e);
        Value number = numberOf(e, map, e.parameter(1));
        e.f.ifThen(e.f.slt(number, e.f.i64(0)), () -> e.ret(e.value(Tag.NIL)));
        e.ret(e.loadValue(Area.ELEMENTS, e.pointer(entry(e, map, number), VALUE_BYTES)));
    }

    private static void has(Emitter e) {
        e.f.ret(e.f.sge(numberOf(e, expect(e, e.parameter(0)), e.parameter(1)), e.f.i64(0)));
    }

    private static void set(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.MAP, indexed(e)));
        Supplier<Dynamic> key = e.hold(e.parameter(1));
        Supplier<Dynamic> value = e.hold(e.parameter(2));
        Supplier<Value> map = () -> held.get().payload();
        List<Value> probed = e.invoke(PROBE, key.get(), map.get());
        Variable number = f.variable(probed.get(0));
        Variable place = f.variable(probed.get(1));
        f.ifThen(f.slt(number.get(), f.i64(0)), () -> {
            Value room = Allocation.contentSize(e, e.field(map.get(), MAP_ENTRIES));
            f.ifThen(f.eq(f.mul(e.field(map.get(), MAP_USED), f.i64(ENTRY_BYTES)), room), () -> {
                e.invoke(GROW, map.get());
                place.set(placeOf(e, map.get(), key.get()));
            });
            number.set(e.field(map.get(), MAP_USED));
            setNumberAt(e, place.get(), number.get());
            e.storeValue(Area.ELEMENTS, entry(e, map.get(), number.get()), key.get());
            add(e, map.get(), MAP_USED, 1);
            add(e, map.get(), MAP_COUNT, 1);
        });
        e.storeValue(Area.ELEMENTS, e.pointer(entry(e, map.get(), number.get()), VALUE_BYTES), value.get());
        f.ret();
    }

    private static void remove(Emitter e) {
        Value map = expect(e, e.parameter(0));
        Value number = numberOf(e, map, e.parameter(1));
        e.f.ifThen(e.f.sge(number, e.f.i64(0)), () -> {
            e.f.fill(entry(e, map, number), e.f.i8(0), e.f.i64(ENTRY_BYTES));
            add(e, map, MAP_COUNT, -1);
        });
        e.f.ret();
    }

    private static void add(Emitter e, Value map, int field, long amount) {
        e.setField(map, field, e.f.add(e.field(map, field), e.f.i64(amount)));
    }

    private static void newMap(Emitter e) {
        FunctionBuilder f = e.f;
        Value capacity = f.shl(f.i64(1), f.neg(f.clz(f.or(f.sub(f.parameter(0), f.i64(1)), f.i64(1)))));
        Value entriesSize = Allocation.vectorSize(e, f.add(capacity, capacity));
        Value indexSize =
                f.add(f.mul(capacity, f.i64(HeapLayout.INDEX_BYTES_PER_ENTRY)), f.i64(HeapLayout.HEADER_BYTES));
        Value map = Allocation.bytes(e, f.add(f.add(entriesSize, indexSize), f.i64(HeapLayout.MAP_SIZE)));
        Value entries = Allocation.stamp(e, map, f.i64(HeapLayout.MAP_SIZE), HeapLayout.VECTOR);
        Value index = Allocation.stamp(e, entries, entriesSize, HeapLayout.VECTOR);
        Allocation.stamp(e, index, indexSize, HeapLayout.RAW);
        Allocation.clear(e, entries);
        Allocation.clear(e, index);
        e.initializeField(map, MAP_COUNT, Tag.INTEGER, f.i64(0));
        e.initializeField(map, MAP_USED, Tag.INTEGER, f.i64(0));
        e.initializeField(map, MAP_ENTRIES, Tag.PART, entries);
        e.initializeField(map, MAP_INDEX, Tag.PART, index);
        f.ret(map);
    }

    /**
     * Makes a map with room for twice the keys, and takes its parts once it is complete: until then, the script may be
     * stopped.
     */
    private static void grow(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.MAP, f.parameter(0)));
        Value count = e.field(f.parameter(0), MAP_COUNT);
        Value larger = e.call(NEW, f.or(f.add(count, count), f.zext(f.eq(count, f.i64(0)), I64)));
        Value map = held.get().payload();
        forEachEntry(e, map, (old, number) -> f.copy(entry(e, larger, number), old, f.i64(ENTRY_BYTES)));
        e.setField(larger, MAP_USED, count);
        e.invoke(INDEX, larger);
        e.setField(map, MAP_USED, count);
        e.setField(map, MAP_ENTRIES, e.field(larger, MAP_ENTRIES));
        e.setField(map, MAP_INDEX, e.field(larger, MAP_INDEX));
        f.ret();
    }

    private static void index(Emitter e) {
        Value map = e.f.parameter(0);
        forEachEntry(
                e, map, (entry, number) -> setNumberAt(e, placeOf(e, map, e.loadValue(Area.ELEMENTS, entry)), number));
        e.f.ret();
    }

    private static void keys(Emitter e) {
        Supplier<Dynamic> map = e.hold(e.value(Tag.MAP, expect(e, e.parameter(0))));
        Value count = e.field(map.get().payload(), MAP_COUNT);
        Value used = e.field(map.get().payload(), MAP_USED);
        e.f.ifThen(
                e.f.sgt(e.f.udiv(used, e.f.i64(SPARSE)), count),
                () -> e.invoke(GROW, map.get().payload()));
        Value array = ArrayRoutines.allocate(e, count);
        forEachEntry(
                e,
                map.get().payload(),
                (entry, number) -> e.storeValue(
                        Area.ELEMENTS, ArrayRoutines.element(e, array, number), e.loadValue(Area.ELEMENTS, entry)));
        e.f.ret(array);
    }

    /** Gives some code each entry that has not been removed, and how many came before it. */
    private static void forEachEntry(Emitter e, Value map, BiConsumer<Value, Value> code) {
        FunctionBuilder f = e.f;
        Variable count = f.variable(f.i64(0));
        f.forLoop(f.i64(0), e.field(map, MAP_USED), number -> {
            Value entry = entry(e, map, number);
            f.ifThen(e.is(e.loadValue(Area.ELEMENTS, entry), Tag.NIL), f::continueLoop);
            code.accept(entry, count.get());
            count.set(f.add(count.get(), f.i64(1)));
        });
    }
}
