package dev.fairway.runtime.platform;

import dev.fairway.codegen.object.Section;
import dev.fairway.ir.FairwayException;

/** A range of address space, and the system calls on ranges. Their constants are the same on both targets. */
public final class Mapping implements AutoCloseable {
    public static final int PAGE_BYTES = Libc.callInt("getpagesize");

    static final int PROT_NONE = 0;
    static final int PROT_READ = 1;
    static final int PROT_WRITE = 2;
    static final int PROT_EXEC = 4;
    static final int MAP_SHARED = 1;
    static final int MAP_PRIVATE = 2;
    static final int MAP_FIXED = 0x10;
    static final int MAP_ANONYMOUS = 0x20;
    static final int MAP_NORESERVE = 0x4000;
    static final long MAP_FAILED = -1;
    private static final int MADV_DONTNEED = 4;

    private final long start;
    private final long length;
    private final long address;

    private Mapping(long start, long length, long address) {
        this.start = start;
        this.length = length;
        this.address = address;
    }

    /** Reserves private, zeroed pages at a multiple of a power of two. They have no access yet, and cost nothing. */
    public static Mapping reserve(long size, int alignment) {
        long length = size + Math.max(0, alignment - PAGE_BYTES);
        long start = map(0, length, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (start == MAP_FAILED) {
            throw new FairwayException("cannot map " + size + " bytes: " + Libc.lastError());
        }
        return new Mapping(start, length, Section.alignUp(start, alignment));
    }

    public long address() {
        return address;
    }

    /** Makes whole pages readable and writable, and tells whether the system had memory for them. */
    public boolean commit(long offset, long size) {
        // qemu refuses an empty range.
        return size == 0 || Libc.callInt("mprotect", address + offset, size, PROT_READ | PROT_WRITE) == 0;
    }

    @Override
    public void close() {
        unmap(start, length);
    }

    static long map(long address, long size, int protection, int flags, int file, long offset) {
        return Libc.call("mmap", address, size, protection, flags, file, offset);
    }

    static void unmap(long address, long size) {
        Libc.callInt("munmap", address, size);
    }

    static void protect(long address, long size, int protection) {
        if (Libc.callInt("mprotect", address, size, protection) != 0) {
            throw new FairwayException("cannot protect memory for compiled code: " + Libc.lastError());
        }
    }

    /** Frees the whole pages in some private memory, which then read as zeros. Returns how many bytes those are. */
    public static long discard(long address, long size) {
        long first = Section.alignUp(address, PAGE_BYTES);
        long bytes = (address + size - first) & -PAGE_BYTES;
        return bytes > 0 && Libc.callInt("madvise", first, bytes, MADV_DONTNEED) == 0 ? bytes : 0;
    }
}
