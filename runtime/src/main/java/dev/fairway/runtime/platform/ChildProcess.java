package dev.fairway.runtime.platform;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A process that this one has started, and that leads a group of its own. */
public record ChildProcess(int id) {
    private static final int RLIMIT_CPU = 0;
    private static final int RLIMIT_CORE = 4;
    private static final int WUNTRACED = 2;
    private static final int RUSAGE_WORDS = 18;
    private static final int SIGNAL_MASK = 0x7f;
    private static final int STATUS_SHIFT = 8;

    /**
     * How a child has stopped or ended.
     *
     * @param signal the one that ended it, or zero
     * @param cpuSeconds all that it has used so far
     */
    public record State(boolean isStop, int signal, int exitStatus, double cpuSeconds) {}

    /**
     * Starts a program that leaves no core dump. {@link ProcessBuilder} will not do: it waits for its children itself,
     * and drops their CPU times.
     *
     * @param input null for an empty one
     * @param variables are set besides those of this process
     */
    public static ChildProcess start(
            List<String> words, @Nullable Path input, Path output, Path errors, Map<String, String> variables) {
        Path source = input == null ? Path.of(ThisProcess.NULL_DEVICE) : input;
        ChildProcess child = new ChildProcess(Spawn.start(words, source, output, errors, variables));
        child.limit(RLIMIT_CORE, 0);
        return child;
    }

    /** Blocks until it stops or ends. The JVM's signal handlers restart the call, so it fails only without a child. */
    public State await() {
        int[] status = {Signals.SIGKILL};
        long[] usage = new long[RUSAGE_WORDS];
        Libc.callInt("wait4", id, status, WUNTRACED, usage);
        // It begins with the seconds and microseconds in user mode, and those in the kernel.
        double seconds = usage[0] + usage[2] + (usage[1] + usage[3]) / 1e6;
        int signal = status[0] & SIGNAL_MASK;
        return new State(signal == SIGNAL_MASK, signal, status[0] >> STATUS_SHIFT, seconds);
    }

    public List<Integer> threads() {
        return List.copyOf(ProcFiles.threadsOf(id));
    }

    /** Keeps its present threads, and those that they start, on some processors. Returns why not, or else null. */
    public @Nullable String confine(BitSet processors) {
        for (int thread : threads()) {
            if (!PosixThreads.setAffinity(thread, processors)) {
                return Libc.lastError();
            }
        }
        return null;
    }

    /** Has the kernel end it when it has used this much time in all. */
    public void limitCpu(long seconds) {
        limit(RLIMIT_CPU, seconds);
    }

    private void limit(int resource, long value) {
        Libc.callInt("prlimit", id, resource, new long[] {value, value}, 0L);
    }

    public void resume() {
        Libc.callInt("kill", id, Signals.SIGCONT);
    }

    /** Kills the whole group, and the child even if it has left that. */
    public void kill() {
        Libc.callInt("kill", -id, Signals.SIGKILL);
        Libc.callInt("kill", id, Signals.SIGKILL);
    }
}
