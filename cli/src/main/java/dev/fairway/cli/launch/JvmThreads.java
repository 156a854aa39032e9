package dev.fairway.cli.launch;

import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.PosixThreads;
import dev.fairway.runtime.platform.ProcFiles;
import dev.fairway.runtime.platform.Signals;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;

/**
 * Parts the JVM's threads from the program. Each blocks all signals but faults, so that one which is sent to the
 * process reaches the program. Each also gets its own table of descriptors, so that the program can close and reuse
 * any. Only a thread itself can do either, so each is made to run a signal handler.
 *
 * <p>The JVM must start no thread afterwards, as that would unblock some signals again.
 */
final class JvmThreads {

    private static final long PAUSE_NANOSECONDS = 50_000;

    /** A thread that starts or ends blocks all signals for a moment. An emulator's own do so for ever. */
    private static final int MAX_PAUSES_WHILE_BLOCKED = 1000;

    private final NativePart start;
    private final int key = PosixThreads.createKey(0);

    JvmThreads(NativePart start) {
        this.start = start;
        start.setInt("jvm_key", key);
    }

    /** Returns the key of a thread-specific value that is null in all other threads. */
    int key() {
        return key;
    }

    /**
     * Isolates all threads but some, and returns their ids.
     *
     * @param released the descriptors that they close, so that a pipe ends when the program closes it
     */
    Set<Integer> isolate(Set<Integer> spared, Collection<Integer> released, long blockedAtStart) {

        start.set("not_for_jvm", released);
        // HotSpot's threads never block the second, but its handler is better left alone.
        int signal = (blockedAtStart & Signals.of(Signals.SIGURG)) == 0 ? Signals.SIGURG : Signals.SIGUSR2;
        Set<Integer> isolated = new TreeSet<>();
        Signals.withHandler(signal, start.address("isolate"), () -> {
            while (true) {
                Set<Integer> threads = ProcFiles.threads();
                threads.removeAll(spared);
                threads.removeAll(isolated);
                if (threads.isEmpty()) {
                    return;
                }
                interrupt(threads, signal);
                isolated.addAll(threads);
            }
        });
        return isolated;
    }

    /** Sends a signal to some threads, and waits until they have handled it. */
    private void interrupt(Set<Integer> threads, int signal) {
        // A thread of an earlier round may answer late, so the room for answers only grows.
        int room = (int) (NativeMemory.load(start.address("isolated_bytes"), Long.BYTES) / Integer.BYTES)
                + ProcFiles.threads().size();
        long answers = NativeMemory.allocateZeroed((long) room * Integer.BYTES);
        start.set("isolated", answers);
        for (int thread : threads) {
            Signals.send(thread, signal);
        }
        int pausesWhileBlocked = 0;
        for (int thread : threads) {
            while (!contains(NativeMemory.readInts(answers, room), thread)
                    && Signals.send(thread, 0)
                    && !(holdsBack(thread, signal) && pausesWhileBlocked++ >= MAX_PAUSES_WHILE_BLOCKED)) {
                LockSupport.parkNanos(PAUSE_NANOSECONDS);
            }
        }
    }

    private static boolean contains(int[] numbers, int wanted) {
        for (int number : numbers) {
            if (number == wanted) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsBack(int thread, int signal) {
        return (Signals.pendingFor(thread) & Signals.blockedBy(thread) & Signals.of(signal)) != 0;
    }
}
