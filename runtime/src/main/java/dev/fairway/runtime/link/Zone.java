package dev.fairway.runtime.link;

import dev.fairway.codegen.object.Section;
import dev.fairway.runtime.platform.Mapping;
import dev.fairway.runtime.platform.Pages;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The part of an arena that holds one {@link Part} of each of its images.
 *
 * <p>Free data is zero, so that a large array costs nothing until it is touched, and freed code faults when it is run.
 * Of each free range, the first two chunks stay in memory, as the next image will probably go there; all whole chunks
 * after them are back with the system.
 */
final class Zone {
    /** A multiple of every page size. */
    static final int CHUNK_BYTES = 64 << 10;

    private static final int KEPT_BYTES = 2 * CHUNK_BYTES;
    private static final int SMALLEST_BLOCK = 16;
    private static final byte[] ZEROS = new byte[4096];

    private final Pages pages;
    private final FreeRanges free;
    private final int granule;
    private final byte[] filler;
    private final boolean avoidsReuse;

    /** No block has ever reached beyond this address. */
    private long frontier;

    /**
     * Takes whole chunks.
     *
     * @param fillByte what freed space is overwritten with
     * @param avoidsReuse whether to hand out no address twice while there are new ones
     */
    Zone(Pages pages, long start, int size, byte fillByte, boolean avoidsReuse) {
        this.pages = pages;
        this.free = new FreeRanges(start, start + size);
        this.granule = pages.writesWholePages() ? Mapping.PAGE_BYTES : SMALLEST_BLOCK;
        this.filler = fillByte == 0 ? ZEROS : new byte[ZEROS.length];
        this.avoidsReuse = avoidsReuse;
        this.frontier = start;
        if (fillByte != 0) {
            Arrays.fill(filler, fillByte);
        }
    }

    /** Returns the address of a block, or {@link FreeRanges#NONE}. */
    long allocate(int size, int alignment) {
        long rounded = Section.alignUp(size, granule);
        long address = avoidsReuse ? free.takeAbove(frontier, rounded, alignment) : FreeRanges.NONE;
        if (address == FreeRanges.NONE) {
            address = free.take(rounded, alignment);
        }
        if (address != FreeRanges.NONE) {
            frontier = Math.max(frontier, address + rounded);
        }
        return address;
    }

    /** Hands a writer a new block, which holds zeros. */
    void write(long address, int size, Consumer<ByteBuffer> writer) {
        pages.write(address, size, bytes -> {
            if (filler[0] != 0) {
                fill(bytes, ZEROS);
            }
            writer.accept(bytes);
        });
    }

    boolean canPatch() {
        return !pages.writesWholePages();
    }

    /** Overwrites one byte or one aligned word, in a single store. */
    void patch(long address, byte[] value) {
        pages.write(address, value.length, bytes -> {
            if (value.length == 1) {
                bytes.put(0, value[0]);
            } else {
                bytes.putInt(0, ByteBuffer.wrap(value).order(bytes.order()).getInt());
            }
        });
    }

    void free(long address, int size) {
        long end = address + Section.alignUp(size, granule);
        FreeRanges.Range joined = free.give(address, end);
        // The chunks that this block reaches into, and those that were kept at the start of the range after it.
        long from = Math.max(chunkOf(joined.start()) + KEPT_BYTES, chunkOf(address));
        long to = Math.min(chunkOf(joined.end()), chunkOf(end) + KEPT_BYTES);
        if (from < to && pages.discard(from, (int) (to - from))) {
            wipe(address, Math.min(end, from));
            wipe(Math.max(address, to), end);
        } else {
            wipe(address, end);
        }
    }

    long largestFreeRange() {
        return free.largest();
    }

    private void wipe(long start, long end) {
        if (start < end) {
            pages.write(start, (int) (end - start), bytes -> fill(bytes, filler));
        }
    }

    private static void fill(ByteBuffer bytes, byte[] pattern) {
        for (int offset = 0; offset < bytes.limit(); offset += pattern.length) {
            bytes.put(offset, pattern, 0, Math.min(pattern.length, bytes.limit() - offset));
        }
    }

    private static long chunkOf(long address) {
        return address & -CHUNK_BYTES;
    }
}
