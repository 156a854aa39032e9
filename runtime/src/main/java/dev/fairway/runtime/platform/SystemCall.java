package dev.fairway.runtime.platform;

/** The system calls that some supported C library has no function for, or whose numbers must be recognised. */
enum SystemCall {
    CLOSE_RANGE(436, 436),
    EXECVE(59, 221),
    EXECVEAT(322, 281),
    EXIT(60, 93),
    EXIT_GROUP(231, 94),
    GETTID(186, 178),
    MEMBARRIER(324, 283),
    PERF_EVENT_OPEN(298, 241),
    RT_SIGACTION(13, 134),
    STATX(332, 291),
    TGKILL(234, 131);

    private final long number;

    /** Takes the number on x86-64, and that in the table which all newer processors share. */
    SystemCall(long own, long generic) {
        number = Platform.architecture().equals("x86_64") ? own : generic;
    }

    long number() {
        return number;
    }

    /** Makes the call, with arguments as for {@link Libc#call}. Returns -1 if it fails. */
    long call(Object... arguments) {
        Object[] all = new Object[arguments.length + 1];
        all[0] = number;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return Libc.call("syscall", all);
    }
}
