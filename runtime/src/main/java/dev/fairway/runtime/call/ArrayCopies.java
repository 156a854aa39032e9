package dev.fairway.runtime.call;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.codegen.object.Section;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.NativeMemory;
import java.util.ArrayList;
import java.util.List;

/**
 * The copies in native memory that stand in for the arrays of one call, if those must not be pinned.
 *
 * <p>An array has one copy however often it is passed, so that pointers alias as they would in place. Each copy has a
 * twin that keeps the original contents, and only the elements that differ from it are written back. So what Java, or
 * another call, has meanwhile written to the other elements survives.
 */
final class ArrayCopies implements AutoCloseable {
    private static final String SNAPSHOT = "snapshot_array";
    private static final String MERGE = "merge_array";

    static {
        Image image = Image.loadStubs(
                GraphEmitter.function(
                        SNAPSHOT, Prototype.ofC(List.of(PTR, PTR, PTR, I64, PTR, I64)), ArrayCopies::emitSnapshot),
                GraphEmitter.function(
                        MERGE, Prototype.ofC(List.of(PTR, PTR, PTR, I64, PTR, I64, I32)), ArrayCopies::emitMerge));
        Jni.registerNative(ArrayCopies.class, "snapshot", "(Ljava/lang/Object;JJJ)V", image.address(SNAPSHOT));
        Jni.registerNative(ArrayCopies.class, "merge", "(Ljava/lang/Object;JJJI)V", image.address(MERGE));
    }

    /** Some bytes of an array lie at an address, and their twin right behind them. */
    private record Copy(Object array, long offset, long address, long bytes) {}

    private final List<Copy> copies = new ArrayList<>();

    /** Replaces each span of an array by that of its copy. */
    void substitute(Span[] spans) {
        for (Span span : spans) {
            Object array = span.array();
            if (array != null) {
                Copy copy = copy(array, spans);
                for (int i = 0; i < spans.length; i++) {
                    if (spans[i].array() == array) {
                        spans[i] = new Span(null, copy.address + spans[i].offset() - copy.offset, spans[i].bytes());
                    }
                }
            }
        }
    }

    /** Copies the whole elements that cover all spans of an array, and keeps their alignment. */
    private Copy copy(Object array, Span[] spans) {
        long start = Long.MAX_VALUE;
        long end = 0;
        for (Span span : spans) {
            if (span.array() == array) {
                start = Math.min(start, span.offset() & -Long.BYTES);
                end = Math.max(end, span.offset() + span.bytes());
            }
        }
        long bytes = Section.alignUp(end, Span.elementBytes(array)) - start;
        long address = NativeMemory.allocate(Math.max(1, 2 * bytes));
        if (address == 0) {
            throw new OutOfMemoryError("no native memory for a copy of " + bytes + " bytes of an array");
        }
        Copy copy = new Copy(array, start, address, bytes);
        snapshot(array, start, address, bytes);
        copies.add(copy);
        return copy;
    }

    /** Writes the changes back, and frees the copies. */
    @Override
    public void close() {
        for (Copy copy : copies) {
            merge(copy.array, copy.offset, copy.address, copy.bytes, Span.elementBytes(copy.array));
            NativeMemory.free(copy.address);
        }
    }

    private static native void snapshot(Object array, long offset, long copy, long bytes);

    private static native void merge(Object array, long offset, long copy, long bytes, int elementBytes);

    /** The twin is made from the copy, as another thread may be changing the array. */
    private static void emitSnapshot(GraphEmitter code) {
        ArrayPins pins = new ArrayPins(code);
        Node copy = code.parameter(4);
        Node bytes = code.parameter(5);
        code.run(code.libc(LibcSymbol.MEMCPY), copy, pins.pin(code.parameter(2), code.parameter(3)), bytes);
        pins.release();
        code.run(code.libc(LibcSymbol.MEMCPY), code.values().binary(Op.OFFSET, copy, bytes), copy, bytes);
        code.returnValues();
    }

    private static void emitMerge(GraphEmitter code) {
        Folder values = code.values();
        ArrayPins pins = new ArrayPins(code);
        Node array = pins.pin(code.parameter(2), code.parameter(3));
        Node copy = code.parameter(4);
        Node bytes = code.parameter(5);
        Node twin = values.binary(Op.OFFSET, copy, bytes);
        for (Type type : List.of(Type.I8, Type.I16, I32, I64)) {
            int shift = Integer.numberOfTrailingZeros(type.bytes());
            Node isOfType = values.compare(Predicate.EQ, code.parameter(6), type.bytes());
            code.repeat(values.select(isOfType, values.binary(Op.LSHR, bytes, shift), code.i64(0)), index -> {
                Node offset = values.binary(Op.SHL, index, shift);
                Node now = code.load(type, values.binary(Op.OFFSET, copy, offset), 0);
                Node before = code.load(type, values.binary(Op.OFFSET, twin, offset), 0);
                code.rarely(
                        values.compare(Predicate.NE, now, before),
                        () -> code.store(values.binary(Op.OFFSET, array, offset), 0, now));
            });
        }
        pins.release();
        code.returnValues();
    }
}
