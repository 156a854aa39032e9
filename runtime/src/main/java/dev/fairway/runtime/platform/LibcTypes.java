package dev.fairway.runtime.platform;

/** The room that the C library's structures need on any target, and the constants that generated code passes. */
public final class LibcTypes {
    public static final int FENV_BYTES = 64;
    public static final int MUTEX_BYTES = 64;
    public static final int SEMAPHORE_BYTES = 64;
    public static final int THREAD_ATTRIBUTE_BYTES = 128;
    public static final int UCONTEXT_BYTES = 4608;

    public static final int TIMESPEC_BYTES = 16;

    /** Where a {@code timespec} has its i64 of seconds. */
    public static final int TIMESPEC_SECONDS = 0;

    public static final int CLOCK_REALTIME = 0;
    public static final long FE_DFL_ENV = -1;
    public static final int PROT_READ_WRITE = Mapping.PROT_READ | Mapping.PROT_WRITE;

    private LibcTypes() {}

    /** Returns the number for a name in {@code .fir} source that runs in this process, such as a system call's. */
    public static long constant(String name) {
        return switch (name) {
            case "SAVED_MASK" -> LinuxAbi.host().savedMaskOffset();
            case "SIG_SETMASK" -> Signals.SIG_SETMASK;
            case "SIG_UNBLOCK" -> Signals.SIG_UNBLOCK;
            case "FAULTS" -> Signals.FAULTS;
            case "FAULTS_AND_ABORT" -> Signals.FAULTS | Signals.of(Signals.SIGABRT);
            case "NO_FAULTS" -> ~(Signals.FAULTS | Signals.RESERVED);
            default -> SystemCall.valueOf(name).number();
        };
    }
}
