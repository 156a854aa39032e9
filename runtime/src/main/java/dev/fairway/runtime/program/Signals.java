package dev.fairway.runtime.program;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.Emitter;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Libc;
import dev.fairway.runtime.platform.LinuxAbi;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Takes the process's signals away from the JVM, and gives them to a C program's thread. */
final class Signals {
    /** Those by which the JVM checks for null and stops its threads: SIGILL, SIGBUS, SIGFPE and SIGSEGV. */
    private static final int[] FAULTS = {4, 7, 8, 11};

    /** The others that the JVM catches: SIGHUP, SIGINT, SIGQUIT, SIGUSR2, SIGPIPE, SIGTERM and SIGXFSZ. */
    private static final int[] CAUGHT = {1, 2, 3, 12, 13, 15, 25};

    /** Those by which the C library's threads talk to each other. */
    private static final int[] INTERNAL = {32, 33};

    /** Ignored by default, so it does no harm if it comes late. */
    private static final int SIGURG = 23;

    private static final long SIG_DFL = 0;
    private static final long SIG_IGN = 1;
    private static final int SIG_SETMASK = 2;
    private static final int SA_SIGINFO = 4;
    private static final int SA_RESTART = 0x10000000;

    // A struct sigaction: the handler, the set of signals that it blocks, the flags, and a private word.
    private static final int ACTION_WORDS = 19;
    private static final int ACTION_MASK = 1;
    private static final int ACTION_FLAGS = 17;

    private static final int SAVED_MASK_OFFSET = LinuxAbi.host().savedMaskOffset();

    private static final int MAX_MILLISECONDS_TO_WAIT = 1000;

    private Signals() {}

    /** Gives this thread all the signals that Java can do without, with their default actions. */
    static void takeOver() {
        blockInOtherThreads();
        for (int signal : CAUGHT) {
            // One that is still ignored was so when the process began, as under nohup.
            if (Libc.call("signal", signal, SIG_DFL) == SIG_IGN) {
                Libc.call("signal", signal, SIG_IGN);
            }
        }
        Libc.callInt("pthread_sigmask", SIG_SETMASK, new long[ACTION_FLAGS - ACTION_MASK], 0L);
    }

    /**
     * A signal that is sent to a process goes to any thread that does not block it, and only a thread can change its
     * mask. So each of the others is made to run a handler that changes the mask to which it returns.
     */
    private static void blockInOtherThreads() {
        File[] threads = new File("/proc/self/task").listFiles();
        if (threads == null || Libc.find("tgkill") == 0) {
            return;
        }
        long blocked = ~(maskOf(FAULTS) | maskOf(INTERNAL));
        Prototype prototype = Prototype.ofC(List.of(Type.I32, Type.PTR, Type.PTR));
        Image handler = Image.loadStubs(Emitter.function("block", prototype, code -> {
            code.store(code.parameter(2), SAVED_MASK_OFFSET, code.i64(blocked));
            code.returnValues();
        }));
        long[] action = new long[ACTION_WORDS];
        action[0] = handler.address("block");
        action[ACTION_MASK] = blocked;
        action[ACTION_FLAGS] = SA_SIGINFO | SA_RESTART;
        long[] former = new long[ACTION_WORDS];
        Libc.callInt("sigaction", SIGURG, action, former);
        for (File thread : threads) {
            Libc.callInt("tgkill", Libc.callInt("getpid"), Integer.parseInt(thread.getName()), SIGURG);
        }
        int waited = 0;
        for (File thread : threads) {
            while (hasPendingSignal(thread) && waited++ < MAX_MILLISECONDS_TO_WAIT) {
                LockSupport.parkNanos(1_000_000);
            }
        }
        Libc.callInt("sigaction", SIGURG, former, 0L);
    }

    private static long maskOf(int... signals) {
        return IntStream.of(signals).mapToLong(signal -> 1L << (signal - 1)).sum();
    }

    private static boolean hasPendingSignal(File thread) {
        try {
            String status = Files.readString(thread.toPath().resolve("status"), StandardCharsets.ISO_8859_1);
            return !status.contains("SigPnd:\t0000000000000000");
        } catch (IOException e) {
            return false; // The thread has ended.
        }
    }

    /** Emits code that blocks all signals in its thread, and gives faults the actions that they have now. */
    static void returnToJava(Emitter code) {
        long all = Libc.call("calloc", (long) ACTION_WORDS, (long) Long.BYTES);
        Libc.callInt("sigfillset", all);
        code.run(code.libc("pthread_sigmask"), code.i32(SIG_SETMASK), code.pointer(all), code.pointer(0));
        for (int fault : FAULTS) {
            long action = Libc.call("calloc", (long) ACTION_WORDS, (long) Long.BYTES);
            Libc.callInt("sigaction", fault, 0L, action);
            code.run(code.libc("sigaction"), code.i32(fault), code.pointer(action), code.pointer(0));
        }
    }

    /** Emits code during which a fault kills the process as it would a C program. No Java may run meanwhile. */
    static void withDefaultFaultActions(Emitter code, Runnable emitBody) {
        Node[] saved = new Node[FAULTS.length];
        for (int i = 0; i < saved.length; i++) {
            saved[i] = code.slot(ACTION_WORDS * Long.BYTES);
            code.run(code.libc("sigaction"), code.i32(FAULTS[i]), code.pointer(0), saved[i]);
            code.run(code.libc("signal"), code.i32(FAULTS[i]), code.pointer(SIG_DFL));
        }
        emitBody.run();
        for (int i = 0; i < saved.length; i++) {
            code.run(code.libc("sigaction"), code.i32(FAULTS[i]), saved[i], code.pointer(0));
        }
    }
}
