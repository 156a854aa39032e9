package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;

/**
 * Makes objects, with allocations that Fairway knows as such: it moves the heap's top in line, and keeps an object that
 * does not escape in registers. Whatever is allocated must be filled in before the next allocation.
 */
public final class Allocator {
    private static final Routine ALLOCATE =
            Routine.collecting("allocate", Signature.of(I64, BOOL, PTR).returns(PTR), Allocator::allocate);

    private Allocator() {}

    private static void allocate(Emitter e) {
        FunctionBuilder f = e.f;
        Value size = f.parameter(0);
        Value top = e.state(HeapLayout.HEAP_TOP);
        Value end = f.add(f.load(I64, top), size);
        f.ifThen(
                f.unlikely(f.ugt(end, f.load(I64, e.state(HeapLayout.HEAP_LIMIT)))),
                () -> f.ifElse(
                        f.parameter(1),
                        () -> e.require(e.callHost(Callbacks.COLLECT, size), Failure.HEAP_FULL),
                        () -> e.require(f.ule(end, f.load(I64, e.state(HeapLayout.HEAP_END))), Failure.HEAP_FULL)));
        Value object = f.load(PTR, top);
        f.store(top, f.offset(object, size));
        f.ret(object);
    }

    static Value object(Emitter e, Value size, Value kind) {
        FunctionBuilder f = e.f;
        Value object = f.bitcast(
                e.collecting(() -> f.allocate(e.script.callee(ALLOCATE), e.state(HeapLayout.HEAP_TOP), size)), I64);
        e.setField(object, HeapLayout.HEADER, f.add(size, kind));
        return object;
    }

    private static Value size(Emitter e, Value count, int stride) {
        return e.f.add(e.f.mul(count, e.f.i64(stride)), e.f.i64(HeapLayout.HEADER_BYTES));
    }

    /** Returns room for a count of values. */
    public static Value vector(Emitter e, Value count) {
        Value vector = object(e, size(e, count, HeapLayout.VALUE_BYTES), e.f.i64(HeapLayout.VECTOR));
        e.f.taggedReferences(e.pointer(vector, HeapLayout.HEADER_BYTES), count, Tag.FIRST_REFERENCE.ordinal());
        return vector;
    }

    /** Returns room for the payloads of a count of values that share a tag. */
    static Value payloads(Emitter e, Value count, Value tag) {
        Value kind = e.f.select(e.isReference(tag), e.f.i64(HeapLayout.REFERENCES), e.f.i64(HeapLayout.RAW));
        Value payloads = object(e, size(e, count, Long.BYTES), kind);
        e.f.references(e.pointer(payloads, HeapLayout.HEADER_BYTES), count, tag, Tag.FIRST_REFERENCE.ordinal());
        return payloads;
    }

    /** Returns the bytes of an object without its header. */
    static Value contentSize(Emitter e, Value object) {
        Value size = e.f.and(e.field(object, HeapLayout.HEADER), e.f.i64(HeapLayout.SIZE_MASK));
        return e.f.sub(size, e.f.i64(HeapLayout.HEADER_BYTES));
    }

    /**
     * Fills an object with zeros, which are nil in a vector, after a count of bytes of its content. Returns the object.
     */
    static Value cleared(Emitter e, Value object, Value kept) {
        e.f.fill(e.pointer(object, HeapLayout.HEADER_BYTES, kept, 1), e.f.i8(0), e.f.sub(contentSize(e, object), kept));
        return object;
    }

    static Value cleared(Emitter e, Value object) {
        return cleared(e, object, e.f.i64(0));
    }
}
