package dev.fairway.runtime.program;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.runtime.convention.Emitter;
import dev.fairway.runtime.platform.Libc;

/**
 * Lets Java work once more when a program calls {@code exit}. The program's thread may have little stack, or be no Java
 * thread at all. So an exit handler gives the fault signals back to the JVM, wakes the thread that launched the
 * program, and waits for it. In a child of {@code fork}, where no JVM is left, the handler does nothing.
 */
final class LastWords {
    /** Room for a {@code sem_t}. */
    private static final long SEMAPHORE_BYTES = 64;

    private final long exiting = newSemaphore();
    private final long finished = newSemaphore();

    private static long newSemaphore() {
        long semaphore = Libc.call("calloc", 1L, SEMAPHORE_BYTES);
        Libc.callInt("sem_init", semaphore, 0, 0);
        return semaphore;
    }

    /** Emits the body of the exit handler. */
    void emitHandler(Emitter code) {
        Node process = code.callFor(Type.I32, code.libc("getpid"));
        code.leaveIf(code.values().compare(Predicate.NE, process, Libc.callInt("getpid")), code::returnValues);
        Signals.returnToJava(code);
        code.run(code.libc("sem_post"), code.pointer(exiting));
        code.run(code.libc("sem_wait"), code.pointer(finished));
        code.returnValues();
    }

    /** Waits until the program exits, and holds the process open while the work is done. */
    void speak(Runnable work) {
        int interrupted;
        do {
            interrupted = Libc.callInt("sem_wait", exiting);
        } while (interrupted != 0);
        work.run();
        Libc.callInt("sem_post", finished);
    }
}
