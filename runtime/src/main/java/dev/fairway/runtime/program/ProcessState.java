package dev.fairway.runtime.program;

import com.sun.jna.Pointer;
import dev.fairway.ir.graph.Node;
import dev.fairway.runtime.convention.Emitter;
import dev.fairway.runtime.platform.Libc;
import java.util.Arrays;
import java.util.List;

/** Undoes what the JVM has done to the state that a C program expects to find when it starts. */
final class ProcessState {
    /** Those by which the JVM checks for null and stops its threads: SIGILL, SIGBUS, SIGFPE and SIGSEGV. */
    private static final int[] FAULT_SIGNALS = {4, 7, 8, 11};

    /** The others that the JVM catches: SIGHUP, SIGINT, SIGQUIT, SIGUSR2, SIGPIPE, SIGTERM and SIGXFSZ. */
    private static final int[] OTHER_SIGNALS = {1, 2, 3, 12, 13, 15, 25};

    private static final long SIG_DFL = 0;
    private static final long SIG_IGN = 1;
    private static final int SIG_SETMASK = 2;
    private static final int SIGNAL_SET_BYTES = 128;
    private static final int SIGACTION_BYTES = 152;
    private static final int LC_ALL = 6;

    private ProcessState() {}

    /** Returns a new {@code argv}, which is never freed, and makes its first element the name of the process. */
    static long installArguments(List<byte[]> arguments) {
        long vector = Libc.call("calloc", arguments.size() + 1L, (long) Long.BYTES);
        for (int i = 0; i < arguments.size(); i++) {
            long copy = Libc.call("strdup", (Object) Arrays.copyOf(arguments.get(i), arguments.get(i).length + 1));
            new Pointer(vector).setLong((long) i * Long.BYTES, copy);
        }
        long name = new Pointer(vector).getLong(0);
        new Pointer(Libc.address("program_invocation_name")).setLong(0, name);
        new Pointer(Libc.address("program_invocation_short_name")).setLong(0, Libc.call("basename", name));
        return vector;
    }

    /** Resets all that Java can do without. It is called on the program's thread. */
    static void reset() {
        Libc.call("setlocale", LC_ALL, Libc.cString("C"));
        for (int signal : OTHER_SIGNALS) {
            // One that is still ignored was so when the process began, as under nohup.
            if (Libc.call("signal", signal, SIG_DFL) == SIG_IGN) {
                Libc.call("signal", signal, SIG_IGN);
            }
        }
        Libc.callInt("pthread_sigmask", SIG_SETMASK, new byte[SIGNAL_SET_BYTES], 0L);
    }

    /** Emits code during which a fault kills the process as it would a C program. No Java may run meanwhile. */
    static void withDefaultFaultHandlers(Emitter code, Runnable emitBody) {
        Node[] saved = new Node[FAULT_SIGNALS.length];
        for (int i = 0; i < saved.length; i++) {
            saved[i] = code.slot(SIGACTION_BYTES);
            code.run(code.libc("sigaction"), code.i32(FAULT_SIGNALS[i]), code.pointer(0), saved[i]);
            code.run(code.libc("signal"), code.i32(FAULT_SIGNALS[i]), code.pointer(SIG_DFL));
        }
        emitBody.run();
        for (int i = 0; i < saved.length; i++) {
            code.run(code.libc("sigaction"), code.i32(FAULT_SIGNALS[i]), saved[i], code.pointer(0));
        }
    }
}
