package dev.fairway.opt;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** How to compile. Immutable, so threads may share it: each {@code with} method returns a changed copy. */
public final class CompileOptions {
    /** Never changed once it is here, and the field is final, so options may be shared between threads freely. */
    private final Choices choices;

    private static final class Choices {
        OptimizationLevel level = OptimizationLevel.O2;
        Layout layout = Layout.PROFILE;
        int threads = Runtime.getRuntime().availableProcessors();
        Consumer<Remark> remarks = remark -> {};
        Profile profile = Profile.empty();
        Consumer<String> warnings =
                warning -> LoggerFactory.getLogger(CompileOptions.class).warn("{}", warning);
        boolean canonicalPredicates = true;
        boolean framePointers;
        boolean cancellable;
        boolean debugInfo;

        Choices copy() {
            Choices copy = new Choices();
            copy.level = level;
            copy.layout = layout;
            copy.threads = threads;
            copy.remarks = remarks;
            copy.profile = profile;
            copy.warnings = warnings;
            copy.canonicalPredicates = canonicalPredicates;
            copy.framePointers = framePointers;
            copy.cancellable = cancellable;
            copy.debugInfo = debugInfo;
            return copy;
        }
    }

    private CompileOptions(Choices choices) {
        this.choices = choices;
    }

    /** Returns the options for {@code O2}, layout by probability, and a thread for each processor. */
    public static CompileOptions defaults() {
        return new CompileOptions(new Choices());
    }

    private CompileOptions with(Consumer<Choices> change) {
        Choices changed = choices.copy();
        change.accept(changed);
        return new CompileOptions(changed);
    }

    /** Returns these options with another level. */
    public CompileOptions withLevel(OptimizationLevel newLevel) {
        return with(changed -> changed.level = requireNonNull(newLevel));
    }

    /** Returns these options with another layout. */
    public CompileOptions withLayout(Layout newLayout) {
        return with(changed -> changed.layout = requireNonNull(newLayout));
    }

    /**
     * Returns these options with another limit on compiler threads. The code does not depend on it.
     *
     * @throws IllegalArgumentException if the number is not positive
     */
    public CompileOptions withThreads(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("the compiler needs at least one thread, not " + count);
        }
        return with(changed -> changed.threads = count);
    }

    /**
     * Returns these options with a receiver for remarks. It is called on the thread that asked for the compilation. A
     * tiered JIT makes no remarks when it compiles hot code again.
     */
    public CompileOptions withRemarks(Consumer<Remark> receiver) {
        return with(changed -> changed.remarks = requireNonNull(receiver));
    }

    /** Returns these options with another profile. What it measured wins over hints and estimates. */
    public CompileOptions withProfile(Profile newProfile) {
        return with(changed -> changed.profile = requireNonNull(newProfile));
    }

    /** Returns these options with a receiver for warnings. It is called on the same thread as that for remarks. */
    public CompileOptions withWarnings(Consumer<String> receiver) {
        return with(changed -> changed.warnings = requireNonNull(receiver));
    }

    /** Returns the profile. By default it is empty. */
    public Profile profile() {
        return choices.profile;
    }

    /** Returns what receives warnings, such as that a function has changed since its profile. By default, the log. */
    public Consumer<String> warnings() {
        return choices.warnings;
    }

    /** Returns these options with {@linkplain #canonicalPredicates canonical predicates} turned on or off. */
    public CompileOptions withCanonicalPredicates(boolean enabled) {
        return with(changed -> changed.canonicalPredicates = enabled);
    }

    /** Returns the optimisation level. */
    public OptimizationLevel level() {
        return choices.level;
    }

    /** Returns what decides the order of blocks. */
    public Layout layout() {
        return choices.layout;
    }

    /** Returns the most threads that one compilation uses. */
    public int threads() {
        return choices.threads;
    }

    /** Returns what receives the optimiser's remarks. By default they are dropped. */
    public Consumer<Remark> remarks() {
        return choices.remarks;
    }

    /**
     * Tells whether a branch may get the negated comparison and swapped successors, so that both ways to write it
     * compile alike. By default it may.
     */
    public boolean canonicalPredicates() {
        return choices.canonicalPredicates;
    }

    /** Returns these options with {@linkplain #framePointers frame pointers} turned on or off. */
    public CompileOptions withFramePointers(boolean enabled) {
        return with(changed -> changed.framePointers = enabled);
    }

    /** Tells whether functions link their frames, so that a profiler can walk the stack. By default they do not. */
    public boolean framePointers() {
        return choices.framePointers;
    }

    /** Returns these options with {@linkplain #cancellable cancellable} code turned on or off. */
    public CompileOptions withCancellable(boolean enabled) {
        return with(changed -> changed.cancellable = enabled);
    }

    /** Tells whether the JIT's code looks out for a request from another thread to stop. By default it does not. */
    public boolean cancellable() {
        return choices.cancellable;
    }

    /** Returns these options with {@linkplain #debugInfo debug information} turned on or off. */
    public CompileOptions withDebugInfo(boolean enabled) {
        return with(changed -> changed.debugInfo = enabled);
    }

    /**
     * Tells whether an object gets line tables, and the JIT tells gdb of its functions, frames and lines. The code is
     * the same either way. By default it is off.
     */
    public boolean debugInfo() {
        return choices.debugInfo;
    }
}
