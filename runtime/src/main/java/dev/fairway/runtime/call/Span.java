package dev.fairway.runtime.call;

import dev.fairway.runtime.platform.NativeMemory;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that an array, a buffer or a segment stands for.
 *
 * @param array the primitive array that has them; null if they are outside the heap
 * @param offset their distance from the array's first element, or else their address
 */
record Span(@Nullable Object array, long offset, long bytes) {
    /** Tells whether a parameter of a type is passed as a pointer to its contents. */
    static boolean isMemory(Class<?> type) {
        return type.isArray()
                ? type.getComponentType().isPrimitive()
                : type == ByteBuffer.class || Segments.isSegment(type);
    }

    /**
     * Takes a value of such a type. Read-only memory is copied, as nothing stops compiled code from writing.
     *
     * @param segments gets the segment that must stay open while the bytes are used, if there is one
     */
    static Span of(Object memory, List<Object> segments) {
        if (memory instanceof ByteBuffer buffer) {
            return of(buffer, segments);
        }
        return memory.getClass().isArray()
                ? new Span(memory, 0, (long) Array.getLength(memory) * elementBytes(memory))
                : ofSegment(memory, segments);
    }

    private static Span of(ByteBuffer buffer, List<Object> segments) {
        int position = buffer.position();
        int bytes = buffer.remaining();
        if (buffer.hasArray()) {
            return new Span(buffer.array(), (long) buffer.arrayOffset() + position, bytes);
        }
        if (buffer.isReadOnly() || buffer.capacity() == 0) {
            byte[] copy = new byte[bytes];
            buffer.get(position, copy);
            return new Span(copy, 0, bytes);
        }
        // The buffer may be a view of a segment, whose arena can be closed.
        return Ffm.EXISTS
                ? ofSegment(Segments.ofBuffer(buffer), segments)
                : new Span(null, NativeMemory.addressOf(buffer) + position, bytes);
    }

    private static Span ofSegment(Object segment, List<Object> segments) {
        long bytes = Segments.byteSize(segment);
        if (Segments.isReadOnly(segment)) {
            long[] copy = new long[Math.toIntExact((bytes + Long.BYTES - 1) / Long.BYTES)];
            Segments.copy(segment, copy);
            return new Span(copy, 0, bytes);
        }
        Object array = Segments.heapBase(segment);
        if (array == null) {
            segments.add(segment);
        }
        return new Span(array, Segments.address(segment), bytes);
    }

    static int elementBytes(Object array) {
        return InterfaceMethod.primitive(array.getClass().getComponentType()).bytes();
    }
}
