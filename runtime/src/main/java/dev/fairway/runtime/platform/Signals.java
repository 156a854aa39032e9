package dev.fairway.runtime.platform;

/** Signals and their actions. A set of them is a long, as in the kernel: bit n - 1 stands for signal n. */
public final class Signals {
    public static final int COUNT = 64;

    /** Those by which the JVM checks for null and stops its threads: SIGILL, SIGBUS, SIGFPE and SIGSEGV. */
    public static final long FAULTS = of(4, 7, 8, 11);

    /** SIGKILL and SIGSTOP, and the two by which the C library's threads talk to each other. */
    public static final long RESERVED = of(9, 19, 32, 33);

    /** All but those that stop or continue a process, and SIGCHLD, SIGURG and SIGWINCH. */
    public static final long FATAL_BY_DEFAULT = ~(RESERVED | of(17, 18, 20, 21, 22, 23, 28));

    // Where a siginfo_t has its i32 code, which is positive if the kernel has sent the signal, and a fault's address.
    public static final int INFO_CODE = 8;
    public static final int INFO_ADDRESS = 16;

    /** The actions that are no functions lie below this. */
    public static final long FIRST_HANDLER = 2;

    public static final int SIGSEGV = 11;
    public static final int SIGUSR2 = 12;
    public static final int SIGURG = 23;

    static final int SIGABRT = 6;
    static final int SIGKILL = 9;
    static final int SIGCONT = 18;
    static final int SIGSTOP = 19;
    static final int SIG_UNBLOCK = 1;
    static final int SIG_SETMASK = 2;

    private static final long SIG_IGN = 1;
    private static final long SA_SIGINFO = 4;
    private static final long SA_SIGINFO_AND_RESTART = 0x10000000 | SA_SIGINFO;

    // A struct sigaction: the handler, the set of signals that it blocks, the flags, and a private word.
    private static final int ACTION_WORDS = 19;
    private static final int ACTION_MASK = 1;
    private static final int ACTION_FLAGS = 17;

    /** The offsets of registers in a {@code ucontext_t}. That of the link register is zero if there is none. */
    public record SavedRegisters(int programCounter, int stackPointer, int framePointer, int link) {}

    private Signals() {}

    public static SavedRegisters savedRegisters() {
        return LinuxAbi.host().savedRegisters();
    }

    /** Replaces a signal's handler by one that takes a {@code siginfo_t}. Its mask and its flags stay. */
    public static void replaceHandler(int signal, long handler) {
        long[] action = actionOf(signal);
        action[0] = handler;
        action[ACTION_FLAGS] |= SA_SIGINFO;
        Libc.callInt("sigaction", signal, action, 0L);
    }

    public static long of(int... signals) {
        long set = 0;
        for (int signal : signals) {
            set |= 1L << (signal - 1);
        }
        return set;
    }

    /** Returns the C library's words for a signal. */
    public static String describe(int signal) {
        return NativeMemory.readString(Libc.call("strsignal", signal));
    }

    public static long handlerOf(int signal) {
        return actionOf(signal)[0];
    }

    /**
     * Does some work while a C function handles a signal, with all others but faults blocked. Then the former action
     * holds again, and none of that signal is pending.
     */
    public static void withHandler(int signal, long handler, Runnable work) {
        long[] former = actionOf(signal);
        setHandler(signal, handler);
        work.run();
        setHandler(signal, SIG_IGN);
        Libc.callInt("sigaction", signal, former, 0L);
    }

    private static void setHandler(int signal, long handler) {
        long[] action = new long[ACTION_WORDS];
        action[0] = handler;
        action[ACTION_MASK] = ~FAULTS;
        action[ACTION_FLAGS] = SA_SIGINFO_AND_RESTART;
        Libc.callInt("sigaction", signal, action, 0L);
    }

    private static long[] actionOf(int signal) {
        long[] action = new long[ACTION_WORDS];
        Libc.callInt("sigaction", signal, 0L, action);
        return action;
    }

    /** Signals a thread of this process, and tells whether there is such a thread. Signal zero only asks that. */
    public static boolean send(int thread, int signal) {
        return SystemCall.TGKILL.call(ThisProcess.id(), thread, signal) == 0;
    }

    public static long ignoredBy(int thread) {
        return ProcFiles.signals(thread, "SigIgn");
    }

    public static long blockedBy(int thread) {
        return ProcFiles.signals(thread, "SigBlk");
    }

    public static long pendingFor(int thread) {
        return ProcFiles.signals(thread, "SigPnd");
    }
}
