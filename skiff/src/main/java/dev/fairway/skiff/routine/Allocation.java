package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;

/** Allocates by moving the heap's top. Whatever is allocated must be filled in before the next allocation. */
public final class Allocation {
    private static final Routine ALLOCATE =
            Routine.collecting("allocate", Signature.of(I64).returns(I64), Allocation::allocate);

    private Allocation() {}

    /** Returns bytes for one object or for several, none of which has a header yet. */
    static Value bytes(Emitter e, Value size) {
        return e.call(ALLOCATE, size);
    }

    private static void allocate(Emitter e) {
        FunctionBuilder f = e.f;
        Value size = f.parameter(0);
        Value top = e.state(HeapLayout.HEAP_TOP);
        Value room = f.sub(e.load(Area.STATE, e.state(HeapLayout.HEAP_LIMIT)), e.load(Area.STATE, top));
        f.ifThen(
                f.unlikely(f.ugt(size, room)), () -> e.require(e.callHost(Callbacks.COLLECT, size), Failure.HEAP_FULL));
        Value object = e.load(Area.STATE, top);
        e.store(Area.STATE, top, f.add(object, size));
        f.ret(object);
    }

    /** Gives an object its header, and returns where the next one starts. */
    static Value stamp(Emitter e, Value object, Value size, long kind) {
        e.setField(object, HeapLayout.HEADER, e.f.add(size, e.f.i64(kind)));
        return e.f.add(object, size);
    }

    static Value vectorSize(Emitter e, Value count) {
        return e.f.add(e.f.mul(count, e.f.i64(HeapLayout.VALUE_BYTES)), e.f.i64(HeapLayout.HEADER_BYTES));
    }

    /** Returns the bytes of an object without its header. */
    static Value contentSize(Emitter e, Value object) {
        Value size = e.f.and(e.field(object, HeapLayout.HEADER), e.f.i64(HeapLayout.SIZE_MASK));
        return e.f.sub(size, e.f.i64(HeapLayout.HEADER_BYTES));
    }

    public static Value vector(Emitter e, int count) {
        Value size = e.f.i64(HeapLayout.element(count));
        Value vector = bytes(e, size);
        stamp(e, vector, size, HeapLayout.VECTOR);
        return vector;
    }

    /** Fills an object with zeros, which are nil in a vector. */
    static void clear(Emitter e, Value object) {
        e.f.fill(e.pointer(object, HeapLayout.HEADER_BYTES), e.f.i8(0), contentSize(e, object));
    }
}
