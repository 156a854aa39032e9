package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Builds nested arrays and maps from a <em>template</em>, which is constant data. That is a value, except that the
 * payload of an array or a map is the distance to a u32 count and a u32 shape, followed by so many templates. Only a
 * dictionary has its keys there, in turn with its values. The tag {@code PART} marks a <em>hole</em>, and its payload
 * is an index into an array of computed values.
 */
public final class TemplateRoutines {
    /** Takes that array as a value, and a pointer to a template. */
    public static final Routine BUILD =
            Routine.collecting("build", Routine.givingValue(Signature.of(I64, I64, PTR)), TemplateRoutines::build);

    private TemplateRoutines() {}

    private static void build(Emitter e) {
        FunctionBuilder f = e.f;
        Dynamic template = e.loadValue(Area.OBJECTS, f.parameter(2));
        f.ifThen(
                e.is(template, Tag.PART),
                () -> e.ret(e.loadValue(
                        Area.MIXED, ArrayRoutines.mixedElement(e, e.parameter(0).payload(), template.payload()))));
        f.ifThen(f.not(f.or(e.is(template, Tag.ARRAY), e.is(template, Tag.MAP))), () -> e.ret(template));

        Supplier<Dynamic> holes = e.hold(e.parameter(0));
        Value row = f.offset(f.parameter(2), template.payload());
        Value count = e.load(Area.OBJECTS, I32, row);
        Value shape = e.load(Area.OBJECTS, I32, f.offset(row, Integer.BYTES));
        Function<Value, Dynamic> item = index -> Emitter.result(e.invoke(BUILD, holes.get(), e.element(row, index)));
        f.ifThen(e.is(template, Tag.ARRAY), () -> array(e, count, item));
        f.ifElse(
                f.eq(shape, f.i64(Shapes.DICTIONARY)),
                () -> dictionary(e, count, item),
                () -> shaped(e, shape, count, item));
    }

    private static void array(Emitter e, Value count, Function<Value, Dynamic> item) {
        FunctionBuilder f = e.f;
        Dynamic first = e.choose(f.eq(count, f.i64(0)), () -> e.value(Tag.NIL), () -> item.apply(f.i64(0)));
        Supplier<Dynamic> array = ArrayRoutines.filled(e, count, first);
        f.forLoop(f.i64(1), count, index -> {
            Dynamic element = item.apply(index);
            ArrayRoutines.set(e, array.get().payload(), index, element);
        });
        e.ret(array.get());
    }

    private static void shaped(Emitter e, Value shape, Value count, Function<Value, Dynamic> item) {
        Supplier<Dynamic> map = FieldRoutines.ofNil(e, shape, count);
        e.f.forLoop(e.f.i64(0), count, index -> {
            Dynamic value = item.apply(index);
            e.storeValue(Area.FIELDS, e.element(Handles.storage(e, map.get().payload()), index), value);
        });
        e.ret(map.get());
    }

    private static void dictionary(Emitter e, Value count, Function<Value, Dynamic> item) {
        FunctionBuilder f = e.f;
        Value entries = f.lshr(count, f.i64(1));
        Supplier<Dynamic> map = MapRoutines.dictionary(e, entries);
        f.forLoop(f.i64(0), entries, entry -> {
            Value index = f.add(entry, entry);
            Supplier<Dynamic> key = e.hold(item.apply(index));
            Dynamic value = item.apply(f.add(index, f.i64(1)));
            e.invoke(MapRoutines.SET, map.get(), key.get(), value);
        });
        e.ret(map.get());
    }
}
