package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I32;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.util.function.Supplier;

/** The fields that arrays and maps have in common; see {@link HeapLayout#HANDLE}. */
public final class Handles {
    private Handles() {}

    /** Takes storage that has been filled in, or zero. */
    static Value allocate(Emitter e, Value storage, Value form, Value length) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> held = e.hold(e.value(Tag.PART, storage));
        Value handle = Allocator.object(e, f.i64(HeapLayout.HANDLE_SIZE), f.i64(HeapLayout.HANDLE));
        f.references(
                e.pointer(handle, HeapLayout.STORAGE),
                f.i64(1),
                f.i64(Tag.PART.ordinal()),
                Tag.FIRST_REFERENCE.ordinal());
        setStorage(e, handle, held.get().payload());
        setForm(e, handle, form);
        setLength(e, handle, length);
        return handle;
    }

    public static Value storage(Emitter e, Value handle) {
        return e.load(Area.STORAGE, e.pointer(handle, HeapLayout.STORAGE));
    }

    static void setStorage(Emitter e, Value handle, Value storage) {
        e.store(Area.STORAGE, e.pointer(handle, HeapLayout.STORAGE), storage);
    }

    public static Value form(Emitter e, Value handle) {
        return e.load(Area.FORM, I32, e.pointer(handle, HeapLayout.FORM));
    }

    static Value hasForm(Emitter e, Value handle, int form) {
        return e.f.eq(form(e, handle), e.f.i64(form));
    }

    static void setForm(Emitter e, Value handle, Value form) {
        e.store(Area.FORM, I32, e.pointer(handle, HeapLayout.FORM), form);
    }

    /** Takes a string too. */
    public static Value length(Emitter e, Value object) {
        return e.load(Area.LENGTH, I32, e.pointer(object, HeapLayout.LENGTH));
    }

    static void setLength(Emitter e, Value object, Value length) {
        e.store(Area.LENGTH, I32, e.pointer(object, HeapLayout.LENGTH), length);
    }

    static void addToLength(Emitter e, Value handle, long amount) {
        setLength(e, handle, e.f.add(length(e, handle), e.f.i64(amount)));
    }
}
