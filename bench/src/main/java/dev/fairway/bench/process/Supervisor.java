package dev.fairway.bench.process;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.PerfEvent;
import dev.fairway.runtime.platform.PosixThreads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs within a time limit. Jobs that run together get ready one by one, and then set off at once on one core,
 * where the kernel has them take turns every few milliseconds. So all meet the same drift in the machine's speed. Any
 * number of threads may use it.
 */
public final class Supervisor {
    /** For compilers, and for a job's getting ready. */
    private static final double PREPARATION_LIMIT_SECONDS = 1800;

    private static final long CHECK_MILLISECONDS = 50;

    private final Workspace workspace;
    private final double limitSeconds;
    private final List<PerfEvent> events;

    public Supervisor(Workspace workspace, Duration limit, List<PerfEvent> events) {
        this.workspace = workspace;
        this.limitSeconds = limit.toNanos() / 1e9;
        this.events = events;
    }

    /** Runs a tool, and throws with its messages if it fails. */
    public ProcessResult runTool(List<String> words) {
        BlockingQueue<Change> changes = new LinkedBlockingQueue<>();
        Child child = workspace.start(Job.tool(words), changes);
        watch(List.of(child), changes, Child::hasEnded, PREPARATION_LIMIT_SECONDS);
        ProcessResult outcome = child.outcome();
        if (!outcome.succeeded()) {
            throw new FairwayException(words.get(0) + " failed with " + outcome.describe());
        }
        return outcome;
    }

    /** Runs a job on whatever processors it likes. */
    public ProcessResult runAlone(Job job) {
        return run(List.of(job), null).get(0);
    }

    /** Each job's time limit counts its share of the core. */
    public List<ProcessResult> runTogether(List<Job> jobs) {

        // The first cores tend to serve the interrupts.
        BitSet lastCore = new BitSet();
        lastCore.set(Math.max(0, PosixThreads.affinity().length() - 1));
        return run(jobs, lastCore);
    }

    private List<ProcessResult> run(List<Job> jobs, @Nullable BitSet processors) {
        BlockingQueue<Change> changes = new LinkedBlockingQueue<>();
        List<Child> children = new ArrayList<>();
        try {
            for (Job job : jobs) {
                Child child = workspace.start(job, changes);
                children.add(child);
                watch(List.of(child), changes, each -> each.isReady() || each.hasEnded(), PREPARATION_LIMIT_SECONDS);
            }
            List<Child> ready =
                    children.stream().filter(child -> !child.hasEnded()).toList();
            ready.forEach(child -> child.prepare(events, processors, limitSeconds));
            ready.forEach(Child::release);
            watch(ready, changes, Child::hasEnded, limitSeconds);
            return children.stream().map(Child::outcome).toList();
        } finally {
            children.forEach(Child::kill);
        }
    }

    private void watch(List<Child> children, BlockingQueue<Change> changes, Predicate<Child> isDone, double limit) {
        List<Child> running = new ArrayList<>(children);
        double before = Change.now();
        while (!running.isEmpty()) {
            Change change = next(changes);
            workspace.holdIfAborted();
            double now = Change.now();
            double share = (now - before) / running.size();
            before = now;
            if (change != null) {
                change.child().accept(change);
            }
            running.removeIf(isDone);
            running.forEach(child -> child.charge(share, limit));
        }
    }

    private static @Nullable Change next(BlockingQueue<Change> changes) {
        try {
            return changes.poll(CHECK_MILLISECONDS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FairwayException("interrupted while waiting for a process", e);
        }
    }
}
