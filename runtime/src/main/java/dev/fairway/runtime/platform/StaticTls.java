package dev.fairway.runtime.platform;

import com.sun.jna.Pointer;

/**
 * Zeroed memory that each thread has at one distance from its thread pointer, so that code reaches it with no call;
 * and some that the process has once. Only the dynamic loader can hand out the first kind, so both belong to a
 * {@linkplain TinyLibrary tiny library}. It is never unloaded, and all copies of Fairway in a process share it.
 *
 * @param threadOffset the distance from the thread pointer
 * @param processAddress where the memory of the process starts
 */
public record StaticTls(int threadOffset, long processAddress) {

    /** Loads the library of this name, or finds that of another copy. A new layout needs a new name. */
    public static StaticTls open(String name, int threadBytes, int processBytes) {
        synchronized (name.intern()) { // That object is the same for all class loaders.
            long data = TinyLibrary.withThreadStorage(name, threadBytes, Long.BYTES + processBytes) + TinyLibrary.DATA;
            return new StaticTls((int) new Pointer(data).getLong(0), data + Long.BYTES);
        }
    }
}
