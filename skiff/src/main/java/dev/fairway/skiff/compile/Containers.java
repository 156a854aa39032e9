package dev.fairway.skiff.compile;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.ArrayRoutines;
import dev.fairway.skiff.routine.MapRoutines;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes, reads and writes arrays and maps. An array's element is reached inline, and so is a field that was seen
 * before.
 */
final class Containers {
    // For what is not written out. Those for fields take a cache last.
    private static final Routine GET = getter("get_element", Routine.values(2), e -> null);
    private static final Routine SET = setter("set_element", Routine.values(3), e -> null);
    private static final Routine GET_FIELD =
            getter("get_field", Signature.of(I64, I64, I64, I64, PTR), e -> e.f.parameter(4));
    private static final Routine SET_FIELD =
            setter("set_field", Signature.of(I64, I64, I64, I64, I64, I64, PTR), e -> e.f.parameter(6));

    private final Emitter e;
    private final FunctionBuilder f;

    Containers(Emitter e) {
        this.e = e;
        f = e.f;
    }

    private static Routine getter(String name, Signature signature, Function<Emitter, @Nullable Value> cache) {
        return Routine.plain(
                name,
                Routine.givingValue(signature),
                e -> e.ret(new Containers(e).writeGet(e.parameter(0), e.parameter(1), cache.apply(e))));
    }

    private static Routine setter(String name, Signature signature, Function<Emitter, @Nullable Value> cache) {
        return Routine.collecting(name, signature, e -> {
            new Containers(e).writeSet(e.parameter(0), e.parameter(1), cache.apply(e), e.parameter(2));
            e.f.ret();
        });
    }

    Dynamic newArray(List<Supplier<Dynamic>> elements) {
        Value array = ArrayRoutines.allocate(e, f.i64(elements.size()));
        for (int i = 0; i < elements.size(); i++) {
            e.storeValue(
                    Area.ELEMENTS,
                    ArrayRoutines.element(e, array, f.i64(i)),
                    elements.get(i).get());
        }
        return e.value(Tag.ARRAY, array);
    }

    Dynamic newMap(List<Supplier<Dynamic>> keysAndValues) {
        Value count = f.i64(Math.max(1, keysAndValues.size() / 2));
        Supplier<Dynamic> map = e.hold(e.value(Tag.MAP, e.call(MapRoutines.NEW, count)));
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            e.invoke(
                    MapRoutines.SET,
                    map.get(),
                    keysAndValues.get(i).get(),
                    keysAndValues.get(i + 1).get());
        }
        return map.get();
    }

    /** Takes the key's text too, if that is a string literal. */
    Dynamic get(Dynamic container, Dynamic key, @Nullable String field) {
        if (e.writesOut()) {
            return writeGet(container, key, field == null ? null : f.address(e.script.fieldCache()));
        }
        return Emitter.result(
                field == null
                        ? e.invoke(GET, container, key)
                        : e.invoke(GET_FIELD, container, key, f.address(e.script.fieldCache(field))));
    }

    void set(Dynamic container, Dynamic key, @Nullable String field, Dynamic value) {
        if (e.writesOut()) {
            writeSet(container, key, field == null ? null : f.address(e.script.fieldCache()), value);
        } else if (field == null) {
            e.invoke(SET, container, key, value);
        } else {
            e.invoke(SET_FIELD, container, key, value, f.address(e.script.fieldCache(field)));
        }
    }

    private Dynamic writeGet(Dynamic container, Dynamic key, @Nullable Value cache) {
        Variable place = f.variable(PTR);
        return e.choose(
                (found, other) -> {
                    place.set(locate(container, key, cache, other));
                    f.jump(found);
                },
                () -> e.loadValue(Area.ELEMENTS, place.get()),
                () -> Emitter.result(e.invoke(MapRoutines.GET, container, key)));
    }

    private void writeSet(Dynamic container, Dynamic key, @Nullable Value cache, Dynamic value) {
        Label other = f.label();
        Label done = f.label();
        e.storeValue(Area.ELEMENTS, locate(container, key, cache, other), value);
        f.jump(done);
        f.enter(other);
        e.invoke(MapRoutines.SET, container, key, value);
        f.jump(done);
        f.enter(done);
    }

    /** Returns a pointer to the value, or goes to a label if that takes a routine. */
    private Value locate(Dynamic container, Dynamic key, @Nullable Value cache, Label otherwise) {
        if (cache != null) {
            e.unlessGoTo(container, Tag.MAP, otherwise);
            return field(container.payload(), key, cache, otherwise);
        }
        e.unlessGoTo(container, Tag.ARRAY, otherwise);
        f.checkBounds(e.integer(key), e.field(container.payload(), HeapLayout.ARRAY_LENGTH));
        return ArrayRoutines.element(e, container.payload(), key.payload());
    }

    /** Maps that are made alike have a field in the same entry, so each place first tries where it found it last. */
    private Value field(Value map, Dynamic key, Value cache, Label absent) {
        Label miss = f.label();
        Label found = f.label();
        Variable number = f.variable(e.load(Area.STATE, cache));
        e.unlessGoTo(f.ult(number.get(), e.field(map, HeapLayout.MAP_USED)), miss);
        Dynamic there = e.loadValue(Area.ELEMENTS, MapRoutines.entry(e, map, number.get()));
        f.branch(
                f.eq(f.or(f.xor(there.tag(), key.tag()), f.xor(there.payload(), key.payload())), f.i64(0)),
                found,
                miss);

        f.enter(miss);
        number.set(MapRoutines.numberOf(e, map, key));
        e.store(Area.STATE, cache, number.get());
        f.branch(f.sge(number.get(), f.i64(0)), found, absent);

        f.enter(found);
        return e.pointer(MapRoutines.entry(e, map, number.get()), HeapLayout.VALUE_BYTES);
    }
}
