package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import java.util.BitSet;
import java.util.function.Supplier;

/** Threads as the C library and the kernel know them. */
public final class PosixThreads {
    /** Enough for the most processors that Linux can be built for. */
    private static final int MASK_WORDS = 8192 / Long.SIZE;

    private PosixThreads() {}

    /** Returns this thread's {@code pthread_t}. */
    public static long self() {
        return Libc.call("pthread_self");
    }

    /** Returns the kernel's number for this thread. */
    public static int id() {
        return (int) SystemCall.GETTID.call();
    }

    /** Returns a new key for thread-specific values. The destructor is the address of a C function, or zero. */
    public static int createKey(long destructor) {
        int[] key = new int[1];
        if (Libc.callInt("pthread_key_create", key, destructor) != 0) {
            throw new FairwayException("the process has no thread-local key left");
        }
        return key[0];
    }

    /** Does some work while it holds the mutex at an address. */
    public static <T> T locked(long mutex, Supplier<T> work) {
        Libc.address("pthread_mutex_unlock"); // A look-up takes the loader's lock, so it must come first.
        Libc.callInt("pthread_mutex_lock", mutex);
        try {
            return work.get();
        } finally {
            Libc.callInt("pthread_mutex_unlock", mutex);
        }
    }

    /** Returns the lowest address of a new stack with an inaccessible gap below it; zero if there is no room. */
    public static long reserveStack(long size, long gap) {
        int flags = Mapping.MAP_PRIVATE | Mapping.MAP_ANONYMOUS | Mapping.MAP_NORESERVE;
        long start = Mapping.map(0, gap + size, Pages.Access.WRITE.protection, flags, -1, 0);
        return start == Mapping.MAP_FAILED || Libc.callInt("mprotect", start, gap, Mapping.PROT_NONE) != 0
                ? 0
                : start + gap;
    }

    /** Runs a C function on a new thread, with a stack from {@link #reserveStack}; throws if there is none. */
    public static void start(long function, long stack, long stackSize) {
        long attributes = NativeMemory.allocateZeroed(LibcTypes.THREAD_ATTRIBUTE_BYTES);
        Libc.callInt("pthread_attr_init", attributes);
        Libc.callInt("pthread_attr_setstack", attributes, stack, stackSize);
        if (stack == 0 || Libc.callInt("pthread_create", new long[1], attributes, function, 0L) != 0) {
            throw new FairwayException("cannot start the program's thread: " + Libc.lastError());
        }
    }

    /** Tells whether the system lets a thread have its own table of descriptors. Neither call does anything. */
    public static boolean canUnshareDescriptors() {
        return Libc.callInt("unshare", 0) == 0 || SystemCall.CLOSE_RANGE.call(-1, -1, 0) == 0;
    }

    /** Returns the processors that this thread may use; none if the system does not tell. */
    public static BitSet affinity() {
        long[] mask = new long[MASK_WORDS];
        Libc.callInt("sched_getaffinity", 0, (long) MASK_WORDS * Long.BYTES, mask);
        return BitSet.valueOf(mask);
    }

    static BitSet allProcessors() {
        BitSet all = new BitSet();
        all.set(0, MASK_WORDS * Long.SIZE);
        return all;
    }

    /** Takes a thread of any process, or zero for this one. Returns false if the system refuses. */
    static boolean setAffinity(int thread, BitSet processors) {
        long[] mask = processors.toLongArray();
        return Libc.callInt("sched_setaffinity", thread, (long) mask.length * Long.BYTES, mask) == 0;
    }
}
