package dev.fairway.runtime.program;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.fairway.runtime.platform.Libc;
import dev.fairway.runtime.platform.SystemCall;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Parts the JVM's threads from the program. Each blocks all signals but faults, so that one which is sent to the
 * process reaches the program. Each also gets its own table of descriptors, so that the program can close and reuse
 * any. Only a thread itself can do either, so each is made to run a signal handler.
 *
 * <p>The JVM must start no thread afterwards, as that would unblock some signals again.
 */
final class JvmThreads {
    private static final long SA_SIGINFO_AND_RESTART = 0x10000004;
    private static final long PAUSE_NANOSECONDS = 50_000;

    /** A thread that starts or ends blocks all signals for a moment. An emulator's own do so for ever. */
    private static final int MAX_PAUSES_WHILE_BLOCKED = 1000;

    private final NativePart start;
    private final int process = Libc.callInt("getpid");
    private final int key;

    /** JNA has a thread for cleaning up, which must not come and go. It stays while any such memory does. */
    @SuppressWarnings("unused")
    private static @Nullable Memory keepsCleaner;

    JvmThreads(NativePart start) {
        this.start = start;
        Libc.callInt("pthread_key_create", start.address("jvm_key"), 0L);
        key = start.data("jvm_key").getInt(0);
    }

    /** Starts now the threads that Java would otherwise start when it first needs them. */
    static void startLazyThreads() {
        keepsCleaner = new Memory(1);
    }

    /** Returns the key of a thread-specific value that is null in all other threads. */
    int key() {
        return key;
    }

    /** Tells whether the system lets a thread have its own table of descriptors. Neither call does anything. */
    static boolean canUnshareDescriptors() {
        return Libc.callInt("unshare", 0) == 0 || SystemCall.CLOSE_RANGE.call(-1, -1, 0) == 0;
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
        long[] former = Signals.actionOf(signal);
        setHandler(signal, start.address("isolate"));
        Set<Integer> isolated = new TreeSet<>();
        while (true) {
            Set<Integer> threads = ProcFiles.threads();
            threads.removeAll(spared);
            threads.removeAll(isolated);
            if (threads.isEmpty()) {
                break;
            }
            interrupt(threads, signal);
            isolated.addAll(threads);
        }
        setHandler(signal, Signals.SIG_IGN); // That drops any which is still pending.
        Libc.callInt("sigaction", signal, former, 0L);
        return isolated;
    }

    private static void setHandler(int signal, long handler) {
        long[] action = new long[Signals.ACTION_WORDS];
        action[0] = handler;
        action[Signals.ACTION_MASK] = ~Signals.FAULTS;
        action[Signals.ACTION_FLAGS] = SA_SIGINFO_AND_RESTART;
        Libc.callInt("sigaction", signal, action, 0L);
    }

    /** Sends a signal to some threads, and waits until they have handled it. */
    private void interrupt(Set<Integer> threads, int signal) {
        // A thread of an earlier round may answer late, so the room for answers only grows.
        int room = (int) (start.data("isolated_bytes").getLong(0) / Integer.BYTES)
                + ProcFiles.threads().size();
        long answers = Libc.call("calloc", (long) room, (long) Integer.BYTES);
        start.set("isolated", answers);
        for (int thread : threads) {
            SystemCall.TGKILL.call(process, thread, signal);
        }
        int pausesWhileBlocked = 0;
        for (int thread : threads) {
            while (!contains(new Pointer(answers).getIntArray(0, room), thread)
                    && SystemCall.TGKILL.call(process, thread, 0) == 0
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
        return (ProcFiles.signals(thread, "SigPnd") & ProcFiles.signals(thread, "SigBlk") & Signals.of(signal)) != 0;
    }
}
