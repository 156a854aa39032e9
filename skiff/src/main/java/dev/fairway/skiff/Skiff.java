package dev.fairway.skiff;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import dev.fairway.opt.Profile;
import dev.fairway.runtime.Jit;
import dev.fairway.skiff.compile.Scope;
import dev.fairway.skiff.engine.Engine;
import dev.fairway.skiff.heap.Snapshot;
import dev.fairway.skiff.host.Library;
import dev.fairway.skiff.host.Lines;
import dev.fairway.skiff.host.Text;
import dev.fairway.skiff.syntax.Parser;
import dev.fairway.skiff.syntax.Source;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs Skiff scripts, which share one heap and their global variables. Threads that use one engine take
 * turns.
 *
 * <pre>{@code
 * try (Skiff skiff = Skiff.create()) {
 *     skiff.define("twice", arguments -> 2 * (Long) arguments.get(0));
 *     skiff.eval("example", "twice(20) + 2"); // 42L
 * }
 * }</pre>
 *
 * <p>Values cross as copies. Java gets null, {@code Boolean}, {@code Long}, {@code Double}, {@code String}, {@code
 * List} and {@code Map}, and an opaque object for a function. It may also give the smaller primitives' boxes, any
 * collection or array of objects, and any {@code CharSequence}.
 *
 * <p>An error in a script, found while it is compiled or while it runs, is a {@link SourceException}. The engine stays
 * usable. A {@link dev.fairway.runtime.Cancellation}, or an interrupt of its thread, stops a script with such an error
 * too, and so does {@link #close}.
 *
 * <p>A script's code is freed once none of its functions can be reached. An engine owns its JIT and its heap, which is
 * native memory. They are freed by {@link #close}, or else some time after the engine has been dropped.
 */
public final class Skiff implements AutoCloseable {
    private final Engine engine;

    private Skiff(Builder builder) {
        List<String> arguments = builder.arguments;
        Library library = new Library(builder.printer, builder.reader, () -> arguments);
        engine = new Engine(builder.jit, builder.heapBytes, builder.stressesCollector, library, null);
    }

    /** Returns an engine that runs tiered, can be stopped, has a heap of up to 2 GiB, and prints to standard output. */
    public static Skiff create() {
        return builder().build();
    }

    /** Starts to describe another engine. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Gives scripts a Java function. A variable of that name hides it, and so does a built-in that cannot be replaced,
     * such as {@code len}.
     */
    public void define(String name, HostFunction function) {
        requireNonNull(name);
        requireNonNull(function);
        engine.update(() -> engine.define(name, arguments -> function.call(arguments.copy())));
    }

    /**
     * Runs a text, and returns the value of its last statement if that is an expression. Its top-level variables and
     * functions stay for later scripts, which may replace them.
     *
     * @param name what errors call the text
     * @throws SourceException if the script is wrong, or fails as it runs
     */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public @Nullable Object eval(String name, String text) {
        return execute(new Source(requireNonNull(name), text), Scope.OPEN);
    }

    /**
     * Like {@link #eval}, for a file in UTF-8. What it declares is its own, which makes it faster.
     *
     * @throws FairwayException also if the file cannot be read
     */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public @Nullable Object run(Path file) {
        return execute(Source.read(file), Scope.CLOSED);
    }

    private @Nullable Object execute(Source source, Scope scope) {
        return engine.execute(() -> engine.run(engine.compile(source, scope)));
    }

    /** Returns a copy of a global variable; null if it is nil, or if there is none of that name. */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public @Nullable Object get(String name) {
        return engine.access(() -> engine.get(name));
    }

    /**
     * Sets a global variable, which it declares if need be.
     *
     * @throws IllegalArgumentException if Skiff has no such value
     * @throws FairwayException if the heap is full
     */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public void set(String name, @Nullable Object value) {
        Snapshot snapshot = Snapshot.of(value);
        if (!engine.access(() -> engine.set(requireNonNull(name), snapshot))) {
            throw new FairwayException("Skiff's heap has no room for '" + name + "'");
        }
    }

    /** Forgets a global variable, with its name. To the functions that use it, it is nil until it is declared again. */
    public void remove(String name) {
        engine.update(() -> engine.remove(requireNonNull(name)));
    }

    /** Tells whether a text ends too soon, as with an open brace, so that a prompt should ask for more. */
    public static boolean isIncomplete(String text) {
        return Parser.isIncomplete(new Source("", text));
    }

    /** Returns a value that came from a script as {@code print} shows it. */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public static String toText(@Nullable Object value) {
        return Text.of(value);
    }

    /**
     * Returns what the scripts have counted so far, if they run tiered. Of those that have been freed, it has only the
     * first hundred kilobytes or so. Any thread may ask, also while a script runs.
     */
    public Profile profile() {
        return engine.profile();
    }

    /**
     * Frees the heap and all code. Any thread may do so at any time: a running script is stopped, and all is freed when
     * it has ended, which this does not wait for. Afterwards, running a script or touching a variable throws {@link
     * IllegalStateException}. Closing again does nothing.
     */
    @Override
    public void close() {
        engine.close();
    }

    /** The choices for a new engine. One thread at a time may use a builder. */
    public static final class Builder {
        private static final long MIN_HEAP_BYTES = 1L << 12;

        private Jit.Builder jit = Engine.defaultJit();
        private long heapBytes = Engine.MAX_HEAP_BYTES;
        private boolean stressesCollector;
        private Consumer<String> printer = line -> System.out.println(line);
        private Supplier<@Nullable String> reader = Lines::ofStandardInput;
        private List<String> arguments = List.of();

        private Builder() {}

        /**
         * Sets how scripts are compiled. The engine builds a JIT of its own from this. Unless its options are
         * {@linkplain dev.fairway.opt.CompileOptions#withCancellable cancellable}, closing or interrupting stops a
         * script only when that next needs Java, and a {@code Cancellation} does not stop it.
         */
        public Builder jit(Jit.Builder newJit) {
            jit = requireNonNull(newJit);
            return this;
        }

        /**
         * Sets the most memory that the heap takes. Live objects can fill nearly half of it.
         *
         * @throws IllegalArgumentException unless that is between 4 KiB and 2 GiB
         */
        public Builder heapLimit(long bytes) {
            if (bytes < MIN_HEAP_BYTES || bytes > Engine.MAX_HEAP_BYTES) {
                throw new IllegalArgumentException(
                        "the heap must have between 4 KiB and 2 GiB, not " + bytes + " bytes");
            }
            heapBytes = bytes;
            return this;
        }

        /** Sets whether every allocation collects. That is very slow, and finds references that no root holds. */
        public Builder stressCollector(boolean enabled) {
            stressesCollector = enabled;
            return this;
        }

        /** Sets what receives each line that is printed, without its line end. */
        public Builder printer(Consumer<String> newPrinter) {
            printer = requireNonNull(newPrinter);
            return this;
        }

        /** Sets what {@code readline()} reads, in place of standard input. The engine does not close it. */
        public Builder input(Reader newInput) {
            requireNonNull(newInput);
            reader = () -> Lines.next(newInput);
            return this;
        }

        /** Sets what {@code args()} returns. */
        public Builder arguments(List<String> newArguments) {
            arguments = List.copyOf(newArguments);
            return this;
        }

        /**
         * Returns the engine.
         *
         * @throws FairwayException if Fairway cannot run code on this machine
         */
        public Skiff build() {
            return new Skiff(this);
        }
    }
}
