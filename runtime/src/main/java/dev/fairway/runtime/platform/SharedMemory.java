package dev.fairway.runtime.platform;

import static dev.fairway.runtime.platform.Mapping.MAP_ANONYMOUS;
import static dev.fairway.runtime.platform.Mapping.MAP_FAILED;
import static dev.fairway.runtime.platform.Mapping.MAP_FIXED;
import static dev.fairway.runtime.platform.Mapping.MAP_NORESERVE;
import static dev.fairway.runtime.platform.Mapping.MAP_SHARED;

import org.jspecify.annotations.Nullable;

/** Memory that is mapped as writable, and that can be shown at a second address with another protection. */
public final class SharedMemory implements AutoCloseable {
    /** Where the memory comes from. A system may forbid either. */
    public enum Source {
        MEMORY_FILE,
        /** The only kind in which {@code perf} looks names up: it takes a memory file for a library. */
        ANONYMOUS
    }

    private static final int MFD_CLOEXEC = 1;
    private static final int MREMAP_MAYMOVE = 1;
    private static final int MREMAP_FIXED = 2;
    private static final int MADV_REMOVE = 9;
    private static final int NO_FILE = -1;

    private final long address;
    private final int size;
    private int file;

    private SharedMemory(long address, int size, int file) {
        this.address = address;
        this.size = size;
        this.file = file;
    }

    /** Returns null if the system refuses. */
    static @Nullable SharedMemory create(Source source, int size) {
        int writable = Pages.Access.WRITE.protection;
        if (source == Source.ANONYMOUS) {
            long address = Mapping.map(0, size, writable, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, NO_FILE, 0);
            return address == MAP_FAILED ? null : new SharedMemory(address, size, NO_FILE);
        }
        int file = createFile("fairway-code");
        if (file < 0) {
            return null;
        }
        long address = Libc.callInt("ftruncate", file, (long) size) == 0
                ? Mapping.map(0, size, writable, MAP_SHARED, file, 0)
                : MAP_FAILED;
        if (address == MAP_FAILED) {
            Libc.callInt("close", file);
            return null;
        }
        return new SharedMemory(address, size, file);
    }

    /** Returns the descriptor of a new, empty file in memory; negative if the system refuses. */
    static int createFile(String name) {
        return Libc.find("memfd_create") == 0
                ? NO_FILE
                : Libc.callInt("memfd_create", NativeMemory.cString(name), MFD_CLOEXEC);
    }

    /** Returns the start of the writable view. */
    long address() {
        return address;
    }

    /**
     * Puts a view of a part in the place of other pages, in one step, so that threads may go on running there. Returns
     * false if the system refuses.
     */
    boolean show(int offset, int length, long place, int protection) {
        if (file != NO_FILE) {
            return Mapping.map(place, length, protection, MAP_SHARED | MAP_FIXED, file, offset) == place;
        }
        // To remap no bytes of a shared mapping is to make another view of it.
        long view = Libc.call("mremap", address + offset, 0L, (long) length, MREMAP_MAYMOVE);
        if (view == MAP_FAILED) {
            return false;
        }
        if (Libc.callInt("mprotect", view, (long) length, protection) == 0
                && Libc.call("mremap", view, (long) length, (long) length, MREMAP_MAYMOVE | MREMAP_FIXED, place)
                        == place) {
            return true;
        }
        Mapping.unmap(view, length);
        return false;
    }

    /** Gives pages back, in all views. Returns false if the system refuses, as it does for those locked in memory. */
    boolean discard(int offset, int length) {
        return Libc.callInt("madvise", address + offset, (long) length, MADV_REMOVE) == 0;
    }

    /** Gives up the file descriptor, which a C program would not expect to find open. The views stay. */
    void closeFile() {
        if (file != NO_FILE) {
            Libc.callInt("close", file);
            file = NO_FILE;
        }
    }

    /** Unmaps the writable view. The memory lasts as long as another view does. */
    @Override
    public void close() {
        closeFile();
        Mapping.unmap(address, size);
    }
}
