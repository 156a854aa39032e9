package dev.fairway.bench.process;

import dev.fairway.runtime.platform.Libc;

/**
 * A child has stopped or ended.
 *
 * @param status as {@code wait4} gives it
 * @param cpuSeconds all that the child has used so far
 * @param clockSeconds when it happened, by {@link #now}
 */
record Change(Child child, int status, double cpuSeconds, double clockSeconds) {
    private static final int WUNTRACED = 2;
    private static final int RUSAGE_WORDS = 18;
    private static final int SIGNAL_MASK = 0x7f;
    private static final int STATUS_SHIFT = 8;
    private static final int SIGKILL = 9;

    static double now() {
        return System.nanoTime() / 1e9;
    }

    /** Blocks until the next change. The JVM's signal handlers restart the call, so it fails only without a child. */
    static Change await(Child child) {
        int[] status = {SIGKILL};
        long[] usage = new long[RUSAGE_WORDS];
        Libc.callInt("wait4", child.id(), status, WUNTRACED, usage);
        // It begins with the seconds and microseconds in user mode, and those in the kernel.
        return new Change(child, status[0], usage[0] + usage[2] + (usage[1] + usage[3]) / 1e6, now());
    }

    boolean isStop() {
        return (status & SIGNAL_MASK) == SIGNAL_MASK;
    }

    /** Returns the signal that ended the child, or zero. */
    int signal() {
        return status & SIGNAL_MASK;
    }

    int exitStatus() {
        return status >> STATUS_SHIFT;
    }
}
