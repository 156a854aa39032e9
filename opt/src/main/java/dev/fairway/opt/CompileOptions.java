package dev.fairway.opt;

import java.util.function.Consumer;

/** How to compile. Immutable. */
public final class CompileOptions {
    private final OptimizationLevel level;
    private final Layout layout;
    private final int threads;
    private final Consumer<Remark> remarks;

    private CompileOptions(OptimizationLevel level, Layout layout, int threads, Consumer<Remark> remarks) {
        this.level = level;
        this.layout = layout;
        this.threads = threads;
        this.remarks = remarks;
    }

    /** Returns the options for {@code O2}, layout by probability, and a thread for each processor. */
    public static CompileOptions defaults() {
        return new CompileOptions(
                OptimizationLevel.O2, Layout.PROFILE, Runtime.getRuntime().availableProcessors(), remark -> {});
    }

    /** Returns these options with another level. */
    public CompileOptions withLevel(OptimizationLevel newLevel) {
        return new CompileOptions(newLevel, layout, threads, remarks);
    }

    /** Returns these options with another layout. */
    public CompileOptions withLayout(Layout newLayout) {
        return new CompileOptions(level, newLayout, threads, remarks);
    }

    /** Returns these options with another limit on compiler threads. The code does not depend on it. */
    public CompileOptions withThreads(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("the compiler needs at least one thread, not " + count);
        }
        return new CompileOptions(level, layout, count, remarks);
    }

    /** Returns these options with a receiver for remarks. It is called on the thread that asked for the compilation. */
    public CompileOptions withRemarks(Consumer<Remark> receiver) {
        return new CompileOptions(level, layout, threads, receiver);
    }

    /** Returns the optimisation level. */
    public OptimizationLevel level() {
        return level;
    }

    /** Returns what decides the order of blocks. */
    public Layout layout() {
        return layout;
    }

    /** Returns the most threads that one compilation uses. */
    public int threads() {
        return threads;
    }

    /** Returns what receives the optimiser's remarks. By default they are dropped. */
    public Consumer<Remark> remarks() {
        return remarks;
    }
}
