package dev.fairway.runtime.platform;

import com.sun.jna.Pointer;
import dev.fairway.ir.FairwayException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Zeroed memory that each thread has at one distance from its thread pointer, so that code reaches it with no call;
 * and some that the process has once. Only the dynamic loader can hand out the first kind, so both belong to a
 * {@linkplain TlsLibrary tiny library}. It is never unloaded, and all copies of Fairway in a process share it.
 *
 * @param threadOffset the distance from the thread pointer
 * @param processAddress where the memory of the process starts
 */
public record StaticTls(int threadOffset, long processAddress) {
    private static final int RTLD_NOW = 2;
    private static final int RTLD_NOLOAD = 4;

    /** Loads the library of this name, or finds that of another copy. A new layout needs a new name. */
    public static StaticTls open(String name, int threadBytes, int processBytes) {
        synchronized (name.intern()) { // That object is the same for all class loaders.
            long handle = Libc.call("dlopen", NativeMemory.cString(name), RTLD_NOW | RTLD_NOLOAD);
            if (handle == 0) {
                handle = load(name, TlsLibrary.write(name, threadBytes, Long.BYTES + processBytes));
            }
            long data = new Pointer(handle).getLong(Libraries.LINK_MAP_BASE) + TlsLibrary.DATA;
            return new StaticTls((int) new Pointer(data).getLong(0), data + Long.BYTES);
        }
    }

    /** A file in memory needs no folder that can be written, but it needs {@code /proc}. */
    private static long load(String name, byte[] library) {
        int file = SharedMemory.createFile(name);
        try {
            if (file >= 0 && Libc.call("write", file, library, (long) library.length) == library.length) {
                // The loader remembers the path, so it is spelled as nobody else would spell that of a later file.
                long handle = Libc.call("dlopen", NativeMemory.cString("/proc/self/fd/../fd/./" + file), RTLD_NOW);
                if (handle != 0) {
                    return handle;
                }
            }
        } finally {
            Libc.callInt("close", file);
        }
        try {
            Path copy = Files.createTempFile(name, "");
            try {
                return Libraries.load(Files.write(copy, library));
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw new FairwayException("cannot set up thread-local storage for compiled code: " + e, e);
        }
    }
}
