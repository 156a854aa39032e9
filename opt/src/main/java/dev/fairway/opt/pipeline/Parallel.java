package dev.fairway.opt.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;

/** Spreads independent jobs over threads. Results, and the failure that is reported, do not depend on timing. */
public final class Parallel {
    /** Starting a thread costs about as much as compiling a few small functions. */
    private static final int MIN_JOBS_PER_THREAD = 4;

    private Parallel() {}

    /** Applies a job to every item, and returns the results in order. If jobs fail, the first item's failure wins. */
    public static <T, R> List<R> map(List<T> items, int threads, Function<T, R> job) {
        return mapLarge(items, Math.min(threads, items.size() / MIN_JOBS_PER_THREAD), job);
    }

    /** Like {@link #map}, for jobs that are each worth a thread. */
    public static <T, R> List<R> mapLarge(List<T> items, int threads, Function<T, R> job) {
        AtomicInteger next = new AtomicInteger();
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
        AtomicReferenceArray<Throwable> failures = new AtomicReferenceArray<>(items.size());
        Runnable worker = () -> {
            for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                try {
                    results.set(i, job.apply(items.get(i)));
                } catch (RuntimeException | Error e) {
                    failures.set(i, e);
                    next.set(items.size());
                }
            }
        };
        runOnThreads(worker, Math.min(threads, items.size()));
        List<R> ordered = new ArrayList<>(items.size());
        for (int i = 0; i < items.size(); i++) {
            if (failures.get(i) instanceof RuntimeException e) {
                throw e;
            } else if (failures.get(i) instanceof Error e) {
                throw e;
            }
            ordered.add(results.get(i));
        }
        return ordered;
    }

    private static void runOnThreads(Runnable worker, int count) {
        List<Thread> others = new ArrayList<>();
        for (int i = 1; i < count; i++) {
            Thread thread = new Thread(worker, "fairway-compiler-" + i);
            thread.setDaemon(true);
            thread.start();
            others.add(thread);
        }
        worker.run();
        boolean interrupted = false;
        for (Thread thread : others) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
