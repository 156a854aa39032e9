package dev.fairway.runtime.program;

import dev.fairway.runtime.platform.Libc;

/** Sets of signals, as the kernel has them: bit n - 1 of a long stands for signal n. */
final class Signals {
    static final int COUNT = 64;

    /** Those by which the JVM checks for null and stops its threads: SIGILL, SIGBUS, SIGFPE and SIGSEGV. */
    static final long FAULTS = of(4, 7, 8, 11);

    /** SIGKILL and SIGSTOP, and the two by which the C library's threads talk to each other. */
    static final long RESERVED = of(9, 19, 32, 33);

    /** All but those that stop or continue a process, and SIGCHLD, SIGURG and SIGWINCH. */
    static final long FATAL_BY_DEFAULT = ~(RESERVED | of(17, 18, 20, 21, 22, 23, 28));

    static final int SIGABRT = 6;
    static final int SIGUSR2 = 12;
    static final int SIGURG = 23;

    static final long SIG_IGN = 1;
    static final int SIG_UNBLOCK = 1;
    static final int SIG_SETMASK = 2;

    // A struct sigaction: the handler, the set of signals that it blocks, the flags, and a private word.
    static final int ACTION_WORDS = 19;
    static final int ACTION_MASK = 1;
    static final int ACTION_FLAGS = 17;

    private Signals() {}

    static long of(int... signals) {
        long set = 0;
        for (int signal : signals) {
            set |= 1L << (signal - 1);
        }
        return set;
    }

    static long[] actionOf(int signal) {
        long[] action = new long[ACTION_WORDS];
        Libc.callInt("sigaction", signal, 0L, action);
        return action;
    }
}
