package dev.fairway.runtime.platform;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;

/**
 * Pages of which a forked child gets its own copy. Unless programs may write to them, each write changes their
 * protection and changes it back: that is slow, but works wherever a JVM does.
 */
public final class PrivatePages implements Pages {
    private final long start;
    private final Access access;
    private final ByteBuffer bytes;

    /** Takes whole pages of a reservation. */
    public PrivatePages(long start, int size, Access access) {
        Mapping.protect(start, size, access.protection);
        this.start = start;
        this.access = access;
        this.bytes = NativeMemory.buffer(start, size);
    }

    @Override
    public boolean writesWholePages() {
        return access != Access.WRITE;
    }

    @Override
    public void write(long address, int size, Consumer<ByteBuffer> writer) {
        ByteBuffer range = bytes.slice((int) (address - start), size).order(ByteOrder.LITTLE_ENDIAN);
        if (access == Access.WRITE) {
            writer.accept(range);
            return;
        }
        Mapping.protect(address, size, Access.WRITE.protection);
        try {
            writer.accept(range);
        } finally {
            Mapping.protect(address, size, access.protection);
        }
    }

    /** It maps new pages, since an emulator may report success for {@code madvise} and keep the content. */
    @Override
    public boolean discard(long address, int size) {
        int flags = Mapping.MAP_PRIVATE | Mapping.MAP_ANONYMOUS | Mapping.MAP_NORESERVE | Mapping.MAP_FIXED;
        return Mapping.map(address, size, access.protection, flags, -1, 0) == address;
    }

    @Override
    public void close() {}
}
