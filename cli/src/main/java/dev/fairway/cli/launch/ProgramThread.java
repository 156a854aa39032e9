package dev.fairway.cli.launch;

import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.PosixThreads;
import dev.fairway.runtime.platform.ThisProcess;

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

    private ProgramThread() {}

    /** Starts the thread. The work must end the process. */
    static void start(NativePart start, Runnable work) {
        start.set("machine", Jni.machine());
        start.set("runnable", Jni.globalReference(work));
        start.set("run_method", Jni.method(Runnable.class, "run", "()V"));
        long limit = ThisProcess.stackLimit();
        long size = STACK_PER_BYTE_OF_LIMIT
                * (limit < 0 ? LARGEST_LIMIT : Math.max(USUAL_LIMIT, Math.min(limit, LARGEST_LIMIT)));
        long stack = PosixThreads.reserveStack(size, GAP_BYTES);
        if (stack == 0) { // The system may limit address space, or refuse to overcommit.
            size = STACK_PER_BYTE_OF_LIMIT * USUAL_LIMIT;
            stack = PosixThreads.reserveStack(size, GAP_BYTES);
        }
        PosixThreads.start(start.address("thread"), stack, size);
    }
}
