package dev.fairway.runtime.program;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.Libc;

/**
 * The thread of a program's {@code main}. It is made by the C library and then attached to the JVM, so that it can be
 * joined, and can end through {@code pthread_exit}. Its stack is never freed, as the JVM does not learn of such an end.
 */
final class ProgramThread {
    /** Frames may be larger than a C compiler's. Untouched pages cost nothing. */
    private static final long STACK_PER_BYTE_OF_LIMIT = 8;

    private static final long USUAL_LIMIT = 8 << 20;
    private static final long LARGEST_LIMIT = 512 << 20;

    /** As below the first stack of a process. */
    private static final long GAP_BYTES = 1 << 20;

    private static final long ATTRIBUTE_BYTES = 128;
    private static final int PROT_READ_AND_WRITE = 3;
    private static final int MAP_PRIVATE_ANONYMOUS_NORESERVE = 0x4022;

    private ProgramThread() {}

    /** Starts the thread. The work must end the process. */
    static void start(NativePart start, Runnable work) {
        start.set("machine", Jni.machine());
        start.set("runnable", Jni.globalReference(work));
        start.set("run_method", Jni.method(Runnable.class, "run", "()V"));
        long limit = Inheritance.stackLimit();
        long size = STACK_PER_BYTE_OF_LIMIT
                * (limit < 0 ? LARGEST_LIMIT : Math.max(USUAL_LIMIT, Math.min(limit, LARGEST_LIMIT)));
        long stack = reserve(size);
        if (stack == 0) { // The system may limit address space, or refuse to overcommit.
            size = STACK_PER_BYTE_OF_LIMIT * USUAL_LIMIT;
            stack = reserve(size);
        }
        long attributes = Libc.call("malloc", ATTRIBUTE_BYTES);
        Libc.callInt("pthread_attr_init", attributes);
        Libc.callInt("pthread_attr_setstack", attributes, stack, size);
        if (stack == 0 || Libc.callInt("pthread_create", new long[1], attributes, start.address("thread"), 0L) != 0) {
            throw new FairwayException("cannot start the program's thread: " + Libc.lastError());
        }
    }

    /** Returns the lowest address of a new stack; zero if there is no room. */
    private static long reserve(long size) {
        long gap =
                Libc.call("mmap", 0L, GAP_BYTES + size, PROT_READ_AND_WRITE, MAP_PRIVATE_ANONYMOUS_NORESERVE, -1, 0L);
        return gap == -1 || Libc.callInt("mprotect", gap, GAP_BYTES, 0) != 0 ? 0 : gap + GAP_BYTES;
    }
}
