package dev.fairway.opt;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** How to compile. Immutable. */
public final class CompileOptions {
    private final OptimizationLevel level;
    private final Layout layout;
    private final int threads;
    private final Consumer<Remark> remarks;
    private final Profile profile;
    private final Consumer<String> warnings;
    private final boolean canonicalPredicates;

    private CompileOptions(
            OptimizationLevel level,
            Layout layout,
            int threads,
            Consumer<Remark> remarks,
            Profile profile,
            Consumer<String> warnings,
            boolean canonicalPredicates) {
        this.profile = profile;
        this.warnings = warnings;
        this.level = level;
        this.layout = layout;
        this.threads = threads;
        this.remarks = remarks;
        this.canonicalPredicates = canonicalPredicates;
    }

    /** Returns the options for {@code O2}, layout by probability, and a thread for each processor. */
    public static CompileOptions defaults() {
        return new CompileOptions(
                OptimizationLevel.O2,
                Layout.PROFILE,
                Runtime.getRuntime().availableProcessors(),
                remark -> {},
                Profile.empty(),
                warning -> LoggerFactory.getLogger(CompileOptions.class).warn("{}", warning),
                true);
    }

    /** Returns these options with another level. */
    public CompileOptions withLevel(OptimizationLevel newLevel) {
        return new CompileOptions(newLevel, layout, threads, remarks, profile, warnings, canonicalPredicates);
    }

    /** Returns these options with another layout. */
    public CompileOptions withLayout(Layout newLayout) {
        return new CompileOptions(level, newLayout, threads, remarks, profile, warnings, canonicalPredicates);
    }

    /** Returns these options with another limit on compiler threads. The code does not depend on it. */
    public CompileOptions withThreads(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("the compiler needs at least one thread, not " + count);
        }
        return new CompileOptions(level, layout, count, remarks, profile, warnings, canonicalPredicates);
    }

    /** Returns these options with a receiver for remarks. It is called on the thread that asked for the compilation. */
    public CompileOptions withRemarks(Consumer<Remark> receiver) {
        return new CompileOptions(level, layout, threads, receiver, profile, warnings, canonicalPredicates);
    }

    /** Returns these options with another profile. What it measured wins over hints and estimates. */
    public CompileOptions withProfile(Profile newProfile) {
        return new CompileOptions(
                level, layout, threads, remarks, requireNonNull(newProfile), warnings, canonicalPredicates);
    }

    /** Returns these options with a receiver for warnings. It is called on the same thread as that for remarks. */
    public CompileOptions withWarnings(Consumer<String> receiver) {
        return new CompileOptions(
                level, layout, threads, remarks, profile, requireNonNull(receiver), canonicalPredicates);
    }

    /** Returns the profile. By default it is empty. */
    public Profile profile() {
        return profile;
    }

    /** Returns what receives warnings, such as that a function has changed since its profile. By default, the log. */
    public Consumer<String> warnings() {
        return warnings;
    }

    /** Returns these options with {@linkplain #canonicalPredicates canonical predicates} turned on or off. */
    public CompileOptions withCanonicalPredicates(boolean enabled) {
        return new CompileOptions(level, layout, threads, remarks, profile, warnings, enabled);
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

    /**
     * Tells whether a branch may get the negated comparison and swapped successors, so that both ways to write it
     * compile alike. By default it may.
     */
    public boolean canonicalPredicates() {
        return canonicalPredicates;
    }
}
