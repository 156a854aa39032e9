package dev.fairway.bench.process;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.ChildProcess;
import dev.fairway.runtime.platform.PerfCounters;
import dev.fairway.runtime.platform.PerfEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** One process, from its start through its stops to its end. A thread of its own waits for it, and reports changes. */
final class Child {

    private static final long MAX_OUTPUT_BYTES = 1L << 30;

    private final Job job;
    private final Path output;
    private final Path errors;
    private final ChildProcess process;
    private final List<Change> stops = new ArrayList<>();

    private double released = Change.now();
    private double chargedSeconds;
    private @Nullable PerfCounters counters;
    private Map<PerfEvent, Long> counts = Map.of();
    private @Nullable Change finish;
    private @Nullable Change exit;
    private ProcessResult.@Nullable End verdict;
    private volatile boolean isGone;

    Child(Job job, Path output, Path errors, Map<String, String> variables, BlockingQueue<Change> changes) {
        this.job = job;
        this.output = output;
        this.errors = errors;
        process = ChildProcess.start(job.words(), job.input(), output, errors, variables);
        Thread waiter = new Thread(() -> report(changes), "waiter");
        waiter.setDaemon(true);
        waiter.start();
    }

    private void report(BlockingQueue<Change> changes) {
        while (!isGone) {
            Change change = new Change(this, process.await(), Change.now());
            if (!change.isStop()) {
                kill(); // What it has left running.
                isGone = true;
            }
            changes.add(change);
        }
    }

    /** Any thread may ask. */
    boolean isGone() {
        return isGone;
    }

    boolean hasEnded() {
        return exit != null;
    }

    boolean isReady() {
        return stops.size() == job.stops();
    }

    void accept(Change change) {
        if (change.isStop() && !isReady()) {
            stops.add(change);
            if (!isReady()) {
                process.resume();
            }
            return;
        }
        // An executable has no mark for its end, so a stop of its own is just a pause.
        if (finish == null && (job.stops() > 1 || !change.isStop())) {
            finish = change;
            if (counters != null) {
                counts = counters.read();
                counters.close();
            }
        }
        if (change.isStop()) {
            process.resume();
        } else {
            exit = change;
        }
    }

    /**
     * Sets up a child that is ready.
     *
     * @param processors those that it may use; null for all
     */
    void prepare(List<PerfEvent> events, @Nullable BitSet processors, double limitSeconds) {
        String refusal = processors == null ? null : process.confine(processors);
        if (refusal != null) {
            throw new FairwayException("cannot keep a process on one core (" + refusal + "); use --method sequential");
        }
        // Should this JVM be killed outright, the kernel still ends a child that spins.
        double cpuLimit = limitSeconds * Runtime.getRuntime().availableProcessors();
        process.limitCpu((long) (cpuAtRelease() + 2 * cpuLimit) + 2);
        counters = new PerfCounters(events, process.threads());
    }

    void release() {
        chargedSeconds = 0;
        released = Change.now();
        process.resume();
    }

    /** Counts some time against the limit, and ends a child that has overstepped a limit. */
    void charge(double seconds, double limitSeconds) {
        chargedSeconds += seconds;
        if (verdict == null && chargedSeconds > limitSeconds) {
            verdict = ProcessResult.End.OUT_OF_TIME;
            kill();
        } else if (verdict == null && output.toFile().length() + errors.toFile().length() > MAX_OUTPUT_BYTES) {
            verdict = ProcessResult.End.TOO_MUCH_OUTPUT;
            kill();
        }
    }

    /** Kills the whole group, and the child even if it has left that. Any thread may call this. */
    void kill() {
        if (!isGone) {
            process.kill();
        }
    }

    private double cpuAtRelease() {
        return stops.isEmpty() ? 0 : stops.get(stops.size() - 1).cpuSeconds();
    }

    ProcessResult outcome() {
        ChildProcess.State last = requireNonNull(exit).state();
        Change end = requireNonNull(finish);
        boolean exited = last.signal() == 0;
        return new ProcessResult(
                exited ? ProcessResult.End.EXITED : Objects.requireNonNullElse(verdict, ProcessResult.End.SIGNALLED),
                exited ? last.exitStatus() : last.signal(),
                end.cpuSeconds() - cpuAtRelease(),
                end.clockSeconds() - released,
                stops.isEmpty() ? 0 : stops.get(0).cpuSeconds(),
                stops.isEmpty() ? 0 : cpuAtRelease() - stops.get(0).cpuSeconds(),
                counts,
                output,
                errors);
    }
}
