package dev.fairway.skiff.compile;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.FieldCaches;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.ArrayRoutines;
import dev.fairway.skiff.routine.FieldRoutines;
import dev.fairway.skiff.routine.Handles;
import dev.fairway.skiff.routine.MapRoutines;
import java.util.List;
import java.util.function.Supplier;

/** Reads and writes arrays and maps. An array's element is reached in line, and so is a field of a map with a shape. */
final class Containers {
    // For what is not written out.
    private static final Routine GET = Routine.plain(
            "get_element",
            Routine.givingValue(Routine.values(2)),
            e -> e.ret(new Containers(e).get(e.parameter(0), e.parameter(1))));
    private static final Routine SET = Routine.collecting("set_element", Routine.values(3), e -> {
        new Containers(e).set(e.parameter(0), e.parameter(1), e.parameter(2));
        e.f.ret();
    });

    private final Emitter e;
    private final FunctionBuilder f;
    private final FieldCaches caches;

    Containers(Emitter e) {
        this.e = e;
        f = e.f;
        caches = e.script.fieldCaches;
    }

    Dynamic newDictionary(List<Supplier<Dynamic>> keysAndValues) {
        Supplier<Dynamic> map = MapRoutines.dictionary(e, f.i64(keysAndValues.size() / 2));
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            e.invoke(
                    MapRoutines.SET,
                    map.get(),
                    keysAndValues.get(i).get(),
                    keysAndValues.get(i + 1).get());
        }
        return map.get();
    }

    Dynamic get(Dynamic container, Dynamic key) {
        if (!e.writesOut()) {
            return Emitter.result(e.invoke(GET, container, key));
        }
        return e.choose(
                e.is(container, Tag.ARRAY),
                () -> ArrayRoutines.get(e, container.payload(), index(container, key)),
                () -> Emitter.result(e.invoke(MapRoutines.GET, container, key)));
    }

    void set(Dynamic container, Dynamic key, Dynamic value) {
        if (!e.writesOut()) {
            e.invoke(SET, container, key, value);
            return;
        }
        f.ifElse(
                e.is(container, Tag.ARRAY),
                () -> ArrayRoutines.set(e, container.payload(), index(container, key), value),
                () -> e.invoke(MapRoutines.SET, container, key, value));
    }

    private Value index(Dynamic array, Dynamic key) {
        f.checkBounds(e.integer(key), Handles.length(e, array.payload()));
        return key.payload();
    }

    Dynamic getField(Dynamic container, String name) {
        if (!caches.hasRoomFor(name)) {
            return get(container, e.string(name));
        }
        Value slots = f.address(caches.slots(name));
        Supplier<Dynamic> byRoutine =
                () -> Emitter.result(e.invoke(FieldRoutines.GET, container, e.string(name), slots));
        if (!e.writesOut()) {
            return byRoutine.get();
        }
        Variable slot = f.variable(I64);
        return e.choose(
                (known, other) -> {
                    slot.set(slot(container, slots, other));
                    f.branch(f.ne(slot.get(), f.i64(0)), known, other);
                },
                () -> e.choose(
                        FieldRoutines.isPresent(e, slot.get()),
                        () -> e.loadValue(
                                Area.FIELDS.part(name), FieldRoutines.place(e, container.payload(), slot.get())),
                        () -> e.value(Tag.NIL)),
                byRoutine);
    }

    void setField(Dynamic container, String name, Dynamic value) {
        if (!caches.hasRoomFor(name)) {
            set(container, e.string(name), value);
            return;
        }
        Value slots = f.address(caches.slots(name));
        Label other = f.label();
        Label done = f.label();
        if (e.writesOut()) {
            Value slot = slot(container, slots, other);
            e.unlessGoTo(FieldRoutines.isPresent(e, slot), other);
            e.storeValue(Area.FIELDS.part(name), FieldRoutines.place(e, container.payload(), slot), value);
            f.jump(done);
        } else {
            f.jump(other);
        }
        f.enter(other);
        e.invoke(FieldRoutines.SET, container, e.string(name), value, slots, f.address(caches.successors(name)));
        f.jump(done);
        f.enter(done);
    }

    /**
     * Where only one shape has been seen, this becomes a test and a constant. With more, a load is quicker than several
     * tests.
     */
    private Value slot(Dynamic container, Value slots, Label noMap) {
        e.unlessGoTo(container, Tag.MAP, noMap);
        return FieldRoutines.slot(e, slots, f.profiled(Handles.form(e, container.payload()), 1));
    }
}
