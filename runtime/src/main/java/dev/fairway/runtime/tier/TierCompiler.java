package dev.fairway.runtime.tier;

import dev.fairway.runtime.call.Lifetime;
import dev.fairway.runtime.convention.HazardEras;
import dev.fairway.runtime.load.CompileReport;
import dev.fairway.runtime.load.Loader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/**
 * The one thread that compiles a JIT's hot code. It sleeps until the {@link CompileSignal} is posted, and compiles all
 * that has become hot in a program as one {@link Batch}. It also answers the {@link FailureDetector}s, and while
 * superseded code is left, it wakes to look at that.
 *
 * <p>While it works, no program's memory is freed; so it can read and write the counters of any that it has not been
 * told to forget, and of all that those need. Only this thread changes the triggers of a program that was admitted.
 */
final class TierCompiler {
    /** A callee gets hot just before its callers do. By waiting this long, they are compiled together. */
    private static final long SETTLING_NANOSECONDS = 5_000_000;

    // The time between two looks at superseded code. It grows while nothing happens.
    private static final long MIN_WATCH_MILLISECONDS = 50;
    private static final long MAX_WATCH_MILLISECONDS = 1600;

    private final Loader loader;
    private final TierPolicy policy;
    private final CompileSignal signal = new CompileSignal();

    /** The thread is a user of the compile signal. */
    private final Lifetime lifetime = new Lifetime("the compiler", signal::free);

    private final Set<TieredProgram> programs = new LinkedHashSet<>();
    private final List<OptimizedCode> batches = new ArrayList<>();
    private final List<Runnable> chores = new ArrayList<>();
    private final List<Runnable> postponed = new ArrayList<>();
    private boolean hasThread;
    private boolean isBusy;
    private volatile boolean isStopped;

    TierCompiler(Loader loader, TierPolicy policy) {
        this.loader = loader;
        this.policy = policy;
    }

    TierPolicy policy() {
        return policy;
    }

    CompileSignal signal() {
        return signal;
    }

    /**
     * Compiles, on this thread, what a preloaded profile shows to be hot in some programs. None of them may have run.
     */
    void preload(List<TieredProgram> family) {
        byBatchOwner(family).forEach((owner, members) -> {
            List<Trigger> hot = members.stream()
                    .flatMap(member -> member.functions().stream())
                    .filter(function -> function.preloadedHeat() >= policy.warm())
                    .map(TieredFunction::calls)
                    .toList();
            if (!hot.isEmpty()) {
                compile(owner, hot, owner.loaded.options.threads());
            }
        });
    }

    private static Map<TieredProgram, List<TieredProgram>> byBatchOwner(List<TieredProgram> all) {
        return all.stream()
                .collect(Collectors.groupingBy(TieredProgram::batchOwner, LinkedHashMap::new, Collectors.toList()));
    }

    /** Serves a program from now on. */
    void admit(TieredProgram program) {
        if (policy.threshold() == Long.MAX_VALUE) {
            program.functions().forEach(function -> function.source.release());
        }
        synchronized (this) {
            programs.add(program);
            if (!hasThread && !isStopped) {
                hasThread = true;
                lifetime.enter();
                Thread thread = new Thread(null, this::run, "fairway-tiers", 0, false);
                thread.setDaemon(true);
                thread.start();
            }
        }
    }

    /** Ends the work for a program. Its memory must be freed {@linkplain #whenIdle when the compiler is idle}. */
    synchronized void forget(LoadedProgram loaded) {
        TieredProgram program = loaded.tiers();
        if (program != null) {
            program.isForgotten = true;
            programs.remove(program);
            batches.removeIf(code -> code.program == program);
        }
    }

    /** Has this thread do something between two compilations, as letting go of a graph needs. */
    synchronized void schedule(Runnable chore) {
        if (hasThread && !isStopped) {
            chores.add(chore);
            signal.post();
        }
    }

    private void doChores() {
        List<Runnable> due;
        synchronized (this) {
            due = List.copyOf(chores);
            chores.clear();
        }
        due.forEach(Runnable::run);
    }

    /** Runs something at once or, if the compiler is at work, on its thread when that ends. */
    void whenIdle(Runnable action) {
        synchronized (this) {
            if (isBusy) {
                postponed.add(action);
                return;
            }
        }
        action.run();
    }

    /** Does not wait: a compilation that is under way is dropped after its present phase. */
    synchronized void stop() {
        if (!isStopped) {
            isStopped = true;
            signal.stop();
        }
    }

    /** No program may be left. */
    void close() {
        stop();
        lifetime.close();
    }

    private void run() {
        try {
            signal.claim();
            long pause = MIN_WATCH_MILLISECONDS;
            while (!isStopped) {
                doChores();
                boolean hasServed = serveAll();
                boolean isLively = work(this::serveDetectors) || hasServed;
                boolean awaitsThreads = work(this::freeSupersededCode);
                pause = isLively ? MIN_WATCH_MILLISECONDS : Math.min(2 * pause, MAX_WATCH_MILLISECONDS);
                if (!awaitsThreads) {
                    signal.await();
                } else {
                    signal.await(pause);
                }
            }
        } finally {
            stop();
            lifetime.leave();
        }
    }

    /** Tells whether any program had asked. Apart from the loop, so that no variable holds a program during a wait. */
    private boolean serveAll() {
        List<TieredProgram> asking = asking();
        byBatchOwner(asking).forEach((owner, members) -> work(() -> !owner.isForgotten && serve(owner, members)));
        return !asking.isEmpty();
    }

    private synchronized List<TieredProgram> asking() {
        return programs.stream().filter(TieredProgram::takeRequest).toList();
    }

    private synchronized List<OptimizedCode> batches() {
        batches.removeIf(code -> code.program.isForgotten);
        return List.copyOf(batches);
    }

    private boolean work(BooleanSupplier job) {
        synchronized (this) {
            isBusy = true;
        }
        try {
            return !isStopped && job.getAsBoolean();
        } finally {
            List<Runnable> due;
            synchronized (this) {
                isBusy = false;
                due = List.copyOf(postponed);
                postponed.clear();
            }
            due.forEach(Runnable::run);
        }
    }

    /** Answers the triggers of some programs that have one batch owner, and tells whether that went well. */
    private boolean serve(TieredProgram program, List<TieredProgram> members) {
        Set<Trigger> asking = new LinkedHashSet<>(requestsOf(members));
        if (!policy.waits() && !asking.isEmpty()) {
            LockSupport.parkNanos(SETTLING_NANOSECONDS);
            List<Trigger> paused = asking.stream().filter(Trigger::hasPaused).toList();
            paused.forEach(Trigger::postpone);
            paused.forEach(asking::remove);
            asking.addAll(requestsOf(askingIn(program)));
        }
        List<Trigger> chosen = asking.stream()
                .map(Trigger::choose)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        // One processor is left to the program.
        int threads = policy.startsThreads() ? Math.max(1, program.loaded.options.threads() - 1) : 1;
        boolean succeeds = chosen.isEmpty() || compile(program, chosen, threads);
        asking.forEach(trigger -> trigger.answer(!succeeds));
        return succeeds;
    }

    private synchronized List<TieredProgram> askingIn(TieredProgram owner) {
        return programs.stream()
                .filter(each -> each.batchOwner() == owner && each.takeRequest())
                .toList();
    }

    private static List<Trigger> requestsOf(List<TieredProgram> members) {
        return members.stream()
                .filter(member -> !member.isForgotten)
                .flatMap(member -> member.triggers().stream())
                .filter(Trigger::takeRequest)
                .toList();
    }

    /** Whatever goes wrong, even a lack of heap or stack, the program can go on with the code that it has. */
    private boolean compile(TieredProgram program, List<Trigger> hot, int threads) {
        long start = System.nanoTime();
        BooleanSupplier isUnwanted = () -> isStopped || program.isForgotten;
        CompileReport report;
        try {
            Batch batch = new Batch(program, hot, loader);
            report = batch.compile(threads, isUnwanted, start);
            synchronized (this) {
                batches.add(batch.code());
            }
        } catch (RuntimeException | Error e) {
            report = Batch.failure(hot, start, e);
        }
        if (!isUnwanted.getAsBoolean()) {
            loader.report(report);
        }
        return report.failure() == null;
    }

    /** Tells whether any had asked. */
    private boolean serveDetectors() {
        boolean anyAsked = false;
        for (OptimizedCode code : batches()) {
            anyAsked |= code.detector != null && code.detector.serve(loader.cache());
        }
        return anyAsked;
    }

    /** Frees the code that no call leads to and no thread is in, and tells whether any is left to wait for. */
    private boolean freeSupersededCode() {
        Map<HazardEras.Retired, OptimizedCode> superseded = new HashMap<>();
        for (OptimizedCode code : batches()) {
            HazardEras.Retired retired = code.retired();
            if (retired != null) {
                superseded.put(retired, code);
            }
        }
        Set<HazardEras.Retired> held = HazardEras.stillHeld(superseded.keySet());
        superseded.keySet().removeAll(held);
        superseded.values().forEach(code -> code.image.freeCode());
        synchronized (this) {
            batches.removeAll(new HashSet<>(superseded.values()));
        }
        return !held.isEmpty();
    }
}
