package dev.fairway.runtime.platform;

import com.sun.jna.Pointer;
import dev.fairway.codegen.object.Section;
import dev.fairway.ir.FairwayException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Pages of memory, which start out zeroed and writable. They are private, so that a forked child gets its own data. No
 * page is ever writable and executable at once.
 */
public final class Mapping implements AutoCloseable {
    public static final int PAGE_BYTES = Libc.callInt("getpagesize");

    private static final Logger LOG = LoggerFactory.getLogger(Mapping.class);

    private static final int PROT_READ = 1;
    private static final int PROT_WRITE = 2;
    private static final int PROT_EXEC = 4;
    private static final int MAP_SHARED = 1;
    private static final int MAP_PRIVATE = 2;
    private static final int MAP_FIXED = 0x10;
    private static final int MAP_ANONYMOUS = 0x20;
    private static final long MAP_FAILED = -1;
    private static final int MFD_CLOEXEC = 1;

    private final long start;
    private final long length;
    private final long address;

    private Mapping(long start, long length, long address) {
        this.start = start;
        this.length = length;
        this.address = address;
    }

    /** Maps at least {@code size} bytes at a multiple of a power of two. */
    public static Mapping allocate(long size, int alignment) {
        long length = Math.max(1, size) + Math.max(0, alignment - PAGE_BYTES);
        long start = Libc.call("mmap", 0L, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0L);
        if (start == MAP_FAILED) {
            throw new FairwayException("cannot map " + size + " bytes: " + Libc.lastError());
        }
        return new Mapping(start, length, Section.alignUp(start, alignment));
    }

    public long address() {
        return address;
    }

    /** Returns a little-endian view of the first bytes. It must not outlive the mapping. */
    public ByteBuffer buffer(int size) {
        return new Pointer(address).getByteBuffer(0, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Takes a range of whole pages. */
    public void makeReadOnly(long offset, long size) {
        protect(offset, size, PROT_READ);
    }

    /** Turns the first pages into code, which can be run and read but no longer written. */
    public void makeExecutable(long size) {
        if (size > 0 && !replaceByExecutableView(size)) {
            LOG.debug("This system gives no executable memfd; using mprotect");
            makeExecutableInPlace(size);
        }
    }

    void makeExecutableInPlace(long size) {
        protect(0, size, PROT_READ | PROT_EXEC);
    }

    private void protect(long offset, long size, int protection) {
        if (size > 0 && Libc.callInt("mprotect", address + offset, size, protection) != 0) {
            throw new FairwayException("cannot protect memory for compiled code: " + Libc.lastError());
        }
    }

    /**
     * Copies the code into a memory file through a writable view, and puts an executable view of that file in the
     * code's place. The writable view and the descriptor go at once, so a forked child shares nothing that can change.
     */
    private boolean replaceByExecutableView(long size) {
        int file = Libc.find("memfd_create") == 0
                ? -1
                : Libc.callInt("memfd_create", Libc.cString("fairway-code"), MFD_CLOEXEC);
        if (file < 0) {
            return false;
        }
        try {
            long view = Libc.callInt("ftruncate", file, size) != 0
                    ? MAP_FAILED
                    : Libc.call("mmap", 0L, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0L);
            if (view == MAP_FAILED) {
                return false;
            }
            Libc.call("memcpy", view, address, size);
            Libc.callInt("munmap", view, size);
            return Libc.call("mmap", address, size, PROT_READ | PROT_EXEC, MAP_SHARED | MAP_FIXED, file, 0L) == address;
        } finally {
            Libc.callInt("close", file);
        }
    }

    @Override
    public void close() {
        Libc.callInt("munmap", start, length);
    }
}
