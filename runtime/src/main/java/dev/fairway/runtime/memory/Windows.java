package dev.fairway.runtime.memory;

import dev.fairway.runtime.platform.NativeMemory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Little-endian byte buffers over a range of any size. One starts at each GiB and reaches as far as a buffer can, so
 * neighbours overlap, and an access lies wholly in the window in which it starts. The buffers check the upper bound.
 */
public final class Windows {
    private static final int STRIDE_BITS = 30;
    private static final int INDEX_MASK = (1 << STRIDE_BITS) - 1;
    private static final int CHUNK_BYTES = 1 << (STRIDE_BITS - 1);

    /** All the address space that a process usually has. */
    private static final long MAX_SIZE = 1L << 48;

    /** By their addresses, the windows of the address space in which memory has been borrowed. */
    private static final Map<Long, ByteBuffer> SHARED = new ConcurrentHashMap<>();

    /** One step of a bulk copy. */
    public interface Chunk {
        /** Takes the bytes of {@code length} elements, which follow the {@code done} of earlier steps. */
        void copy(ByteBuffer bytes, int done, int length);
    }

    private interface Source {
        ByteBuffer open(long offset, int length);
    }

    private final Source source;
    private final long size;
    private final boolean isWritable;
    private final ByteBuffer[] all;
    private final ByteBuffer first;

    private Windows(Source source, long size, boolean isWritable) {
        this.source = source;
        this.size = size;
        this.isWritable = isWritable;
        all = new ByteBuffer[(int) (size >>> STRIDE_BITS) + 1];
        for (int i = 0; i < all.length; i++) {
            long start = (long) i << STRIDE_BITS;
            all[i] = restrict(open(start, (int) Math.min(size - start, Integer.MAX_VALUE)));
        }
        first = all[0];
    }

    public static void requireSize(long size) {
        if (size < 0 || size > MAX_SIZE) {
            throw new IllegalArgumentException("a buffer holds 0 to " + MAX_SIZE + " bytes, not " + size);
        }
    }

    public static Windows over(long address, long size, boolean isWritable) {
        return new Windows(
                (offset, length) ->
                        address == 0 ? ByteBuffer.allocateDirect(0) : NativeMemory.buffer(address + offset, length),
                size,
                isWritable);
    }

    /**
     * For memory that no buffer has to keep alive. A small range takes a slice, which is many times quicker than a call
     * of JNI.
     */
    public static Windows borrowing(long address, long size) {
        long base = address & ~(long) INDEX_MASK;
        if (base == 0 || size >= CHUNK_BYTES) {
            return over(address, size, true);
        }
        ByteBuffer whole = SHARED.computeIfAbsent(base, key -> NativeMemory.buffer(key, Integer.MAX_VALUE));
        return new Windows((offset, length) -> whole.slice((int) (address - base + offset), length), size, true);
    }

    /** The windows are slices, which keep the buffer alive and make its checks. */
    public static Windows over(ByteBuffer whole) {
        return new Windows(
                (offset, length) -> whole.slice((int) offset, length), whole.capacity(), !whole.isReadOnly());
    }

    /** Returns windows over the first bytes. They are slices of these. */
    public Windows prefix(long length) {
        return new Windows((offset, bytes) -> at(offset).slice(index(offset), bytes), length, isWritable);
    }

    public long size() {
        return size;
    }

    /** Returns a new buffer over some of the bytes, which has yet to be {@linkplain #restrict restricted}. */
    public ByteBuffer open(long offset, int length) {
        return source.open(offset, length);
    }

    /** Gives a buffer the byte order and the rights of the range. The result keeps that buffer reachable. */
    public ByteBuffer restrict(ByteBuffer buffer) {
        return (isWritable ? buffer : buffer.asReadOnlyBuffer()).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the window for an access that starts at an offset. */
    public ByteBuffer at(long offset) {
        return isInFirst(offset) ? first : all[(int) (Objects.checkIndex(offset, size + 1) >>> STRIDE_BITS)];
    }

    /** Returns where an offset lies in its window. Without the mask, HotSpot can drop the range checks of a loop. */
    public static int index(long offset) {
        return isInFirst(offset) ? (int) offset : (int) offset & INDEX_MASK;
    }

    private static boolean isInFirst(long offset) {
        return offset >= 0 && offset <= INDEX_MASK;
    }

    /** Splits some elements into chunks that each lie in a window. Throws before the first unless all of them fit. */
    public void forEachChunk(long offset, int count, int elementBytes, Chunk chunk) {
        Objects.checkFromIndexSize(offset, (long) count * elementBytes, size);
        for (int done = 0; done < count; ) {
            int length = Math.min(count - done, CHUNK_BYTES / elementBytes);
            long start = offset + (long) done * elementBytes;
            chunk.copy(
                    at(start).slice(index(start), length * elementBytes).order(ByteOrder.LITTLE_ENDIAN), done, length);
            done += length;
        }
    }

    List<ByteBuffer> all() {
        return List.of(all);
    }
}
