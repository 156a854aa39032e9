package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.SharedMemory.Source;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Pages that are written through a second view, so that a write needs no system call and disturbs no running code.
 *
 * <p>Two views need shared memory, which a forked child shares too: it would see its code change when the parent reuses
 * the space. So after a fork each process, before it next changes anything, moves to a copy of its own.
 */
public final class MirroredPages implements Pages {
    /**
     * How to mirror.
     *
     * @param sources the kinds of memory to try, in order
     * @param forks gives a number that changes, in both processes, with each fork
     * @param emulated whether changes through the second view may go unnoticed: then written pages are mapped afresh,
     *     and none is discarded
     */
    public record Setup(List<Source> sources, LongSupplier forks, boolean emulated) {}

    private final long start;
    private final int size;
    private final Access access;
    private final Setup setup;

    /** The pages that may hold something other than zeros. */
    private final BitSet written;

    private SharedMemory memory;
    private ByteBuffer mirror;
    private long forksSeen;

    private MirroredPages(long start, int size, Access access, Setup setup, SharedMemory memory, long forksSeen) {
        this.start = start;
        this.size = size;
        this.access = access;
        this.setup = setup;
        this.written = new BitSet();
        this.memory = memory;
        this.mirror = NativeMemory.buffer(memory.address(), size);
        this.forksSeen = forksSeen;
    }

    /** Takes whole pages of a reservation. Returns {@link PrivatePages} if the system gives no two views. */
    public static Pages ifPossible(long start, int size, Access access, Setup setup) {
        // This comes first in any case: perf learns of executable memory from mprotect, but not from mremap.
        Pages fallback = new PrivatePages(start, size, access);
        long forks = setup.forks().getAsLong();
        SharedMemory memory = replace(start, size, access, setup, new BitSet());
        return memory == null ? fallback : new MirroredPages(start, size, access, setup, memory, forks);
    }

    /** Puts new shared memory, with a copy of some pages, in the place of a range. Returns null if there is none. */
    private static @Nullable SharedMemory replace(long start, int size, Access access, Setup setup, BitSet kept) {
        for (Source source : setup.sources()) {
            SharedMemory memory = SharedMemory.create(source, size);
            if (memory == null) {
                continue;
            }
            ByteBuffer from = NativeMemory.buffer(start, size);
            ByteBuffer to = NativeMemory.buffer(memory.address(), size);
            for (int page = kept.nextSetBit(0); page >= 0; page = kept.nextSetBit(page + 1)) {
                to.put(page * Mapping.PAGE_BYTES, from, page * Mapping.PAGE_BYTES, Mapping.PAGE_BYTES);
            }
            if (memory.show(0, size, start, access.protection)) {
                if (!setup.emulated()) {
                    memory.closeFile();
                }
                return memory;
            }
            memory.close();
        }
        return null;
    }

    @Override
    public boolean writesWholePages() {
        return false;
    }

    @Override
    public void write(long address, int length, Consumer<ByteBuffer> writer) {
        leaveForkedProcesses();
        int offset = (int) (address - start);
        int firstPage = offset / Mapping.PAGE_BYTES;
        int endPage = (offset + length - 1) / Mapping.PAGE_BYTES + 1;
        written.set(firstPage, endPage);
        writer.accept(mirror.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN));
        if (setup.emulated() && access == Access.EXECUTE) {
            int first = firstPage * Mapping.PAGE_BYTES;
            if (!memory.show(first, endPage * Mapping.PAGE_BYTES - first, start + first, access.protection)) {
                throw new FairwayException("cannot map compiled code: " + Libc.lastError());
            }
        }
    }

    @Override
    public boolean discard(long address, int length) {
        leaveForkedProcesses();
        int offset = (int) (address - start);
        if (setup.emulated() || !memory.discard(offset, length)) {
            return false;
        }
        written.clear(offset / Mapping.PAGE_BYTES, (offset + length) / Mapping.PAGE_BYTES);
        return true;
    }

    private void leaveForkedProcesses() {
        long forks = setup.forks().getAsLong();
        if (forks == forksSeen) {
            return;
        }
        SharedMemory own = replace(start, size, access, setup, written);
        if (own == null) {
            throw new FairwayException("cannot map memory for compiled code after a fork");
        }
        memory.close();
        memory = own;
        mirror = NativeMemory.buffer(own.address(), size);
        forksSeen = forks;
    }

    @Override
    public void close() {
        memory.close();
    }
}
