package dev.fairway.skiff;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.opt.Profile;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.compile.ScriptCompiler;
import dev.fairway.skiff.emit.Session;
import dev.fairway.skiff.host.Bridge;
import dev.fairway.skiff.host.Errors;
import dev.fairway.skiff.host.Heap;
import dev.fairway.skiff.host.Library;
import dev.fairway.skiff.host.Text;
import dev.fairway.skiff.host.ValueReader;
import dev.fairway.skiff.host.ValueWriter;
import dev.fairway.skiff.layout.Layout;
import dev.fairway.skiff.syntax.Parser;
import dev.fairway.skiff.syntax.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs Skiff scripts, which share one heap and their global variables. One thread may use an engine at a time.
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
 * usable. With {@linkplain dev.fairway.opt.CompileOptions#withCancellable cancellable} code, a {@link
 * dev.fairway.runtime.Cancellation} stops a script with such an error too.
 *
 * <p>An engine owns its JIT and its heap, which is native memory: only {@link #close} frees them. Afterwards, running a
 * script or touching a variable throws {@link IllegalStateException}.
 */
public final class Skiff implements AutoCloseable {
    private final Session session = new Session();
    private final List<Code> scripts = new ArrayList<>();
    private final Jit jit;
    private final NativeBuffer state;
    private final Heap heap;
    private final Errors errors;
    private final Bridge bridge;

    private Skiff(Builder builder) {
        jit = builder.jit.build();
        ProgramBuilder shared = new ProgramBuilder();
        shared.global(Layout.STATE, Layout.global(Layout.MAX_GLOBALS), Layout.VALUE_BYTES);
        state = jit.add(shared.build()).global(Layout.STATE);
        heap = new Heap(session, state, builder.heapBytes, builder.stressesCollector);
        errors = new Errors(session, state);
        bridge = new Bridge(jit, session, state, heap, errors);
        Library.functions(builder.printer, builder.arguments).forEach(bridge::define);
    }

    /** Returns an engine that runs tiered, has a heap of up to 2 GiB, and prints to standard output. */
    public static Skiff create() {
        return builder().build();
    }

    /** Starts to describe another engine. */
    public static Builder builder() {
        return new Builder();
    }

    /** Gives scripts a Java function. A variable or a compiled built-in of that name hides it. */
    public void define(String name, HostFunction function) {
        bridge.define(name, function::call);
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
        return execute(new Source(name, text), true);
    }

    /**
     * Like {@link #eval}, for a file in UTF-8. What it declares is its own, which makes it faster.
     *
     * @throws FairwayException also if the file cannot be read
     */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public @Nullable Object run(Path file) {
        return execute(Source.read(file), false);
    }

    private @Nullable Object execute(Source source, boolean isOpen) {
        String name = Session.entry(scripts.size());
        Code code = jit.add(ScriptCompiler.compile(errors.add(source), name, session, isOpen));
        LongConsumer entry = code.function(name, LongConsumer.class);
        scripts.add(code);
        try (NativeBuffer result = NativeBuffer.allocate(Layout.VALUE_BYTES)) {
            entry.accept(result.address());
            return ValueReader.read(result.address());
        } catch (TrapException trap) {
            throw errors.exception(trap);
        }
    }

    /** Returns a copy of a global variable; null if it is nil, or if there is none of that name. */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public @Nullable Object get(String name) {
        Integer global = session.globals.get(name);
        return global == null ? null : ValueReader.read(state.address() + Layout.global(global));
    }

    /**
     * Sets a global variable, which it declares if need be.
     *
     * @throws IllegalArgumentException if Skiff has no such value
     * @throws FairwayException if the heap is full
     */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public void set(String name, @Nullable Object value) {
        int global = session.globals.computeIfAbsent(name, unused -> session.newGlobal());
        if (!ValueWriter.write(heap, state.address() + Layout.global(global), value)) {
            throw new FairwayException("Skiff's heap has no room for '" + name + "'");
        }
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

    /** Returns what the scripts have counted so far, if they run tiered. */
    public Profile profile() {
        return scripts.stream().map(Code::profile).reduce(Profile.empty(), Profile::merge);
    }

    /** Frees the heap and all code. No script may be running. Closing again does nothing. */
    @Override
    public void close() {
        jit.close();
        heap.close();
    }

    /** The choices for a new engine. One thread at a time may use a builder. */
    public static final class Builder {
        private static final long MIN_HEAP_BYTES = 1L << 12;
        private static final long MAX_HEAP_BYTES = 1L << 31;

        private Jit.Builder jit = Jit.builder().tiered(true);
        private long heapBytes = MAX_HEAP_BYTES;
        private boolean stressesCollector;
        private Consumer<String> printer = line -> System.out.println(line);
        private List<String> arguments = List.of();

        private Builder() {}

        /** Sets how scripts are compiled. The engine builds a JIT of its own from this. */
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
            if (bytes < MIN_HEAP_BYTES || bytes > MAX_HEAP_BYTES) {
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
