package dev.fairway.runtime;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.call.HostFunctions;
import dev.fairway.runtime.call.Lifetime;
import dev.fairway.runtime.call.StackRoom;
import dev.fairway.runtime.link.CodeCache;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.load.Loader;
import dev.fairway.runtime.platform.Jni;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.Platform;
import dev.fairway.runtime.program.LazyFunctions;
import dev.fairway.runtime.tier.LoadMode;
import dev.fairway.runtime.tier.LoadedPrograms;
import dev.fairway.runtime.tier.TierPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Compiles programs to machine code in this process. Any number of threads may use one JIT at a time.
 *
 * <pre>{@code
 * try (Jit jit = Jit.create(); Code code = jit.compile(program)) {
 *     LongBinaryOperator gcd = code.function("gcd", LongBinaryOperator.class);
 *     gcd.applyAsLong(84, 36);
 * }
 * }</pre>
 *
 * <p>A JIT owns its code, its libraries and, with tiering, a thread. Only {@link #close} lets go of them: the garbage
 * collector does not.
 *
 * <p>It is not a sandbox: compiled code can read and write all the memory of the JVM.
 */
public final class Jit implements AutoCloseable {
    private final CompileOptions options;
    private final LoadedPrograms programs;
    private final LazyFunctions lazyFunctions;
    private final Set<Code> openCode = ConcurrentHashMap.newKeySet();

    /** Each program is a user of the libraries until it has been freed. */
    private final Lifetime lifetime;

    /** Programs are added one at a time. */
    private final Object adding = new Object();

    private Jit(Builder builder) {
        options = builder.options;
        Libraries libraries = Libraries.open(builder.libraries, builder.libraryFolders);
        Consumer<Compilation> listener = builder.listener;
        Loader loader = new Loader(
                libraries,
                builder.functions.copy(),
                new CodeCache(builder.codeCacheCapacity, builder.perfMap),
                report -> listener.accept(new Compilation(report)));
        programs = new LoadedPrograms(
                loader,
                builder.tiered ? new TierPolicy(builder.hotThreshold, builder.waits, true, builder.cutsPaths) : null);
        lazyFunctions = new LazyFunctions(programs);
        // Compiled code may run until it is freed, and needs Fairway's classes even if Java has let go of them all.
        long classes = Jni.globalReference(Jit.class);
        lifetime = new Lifetime("this JIT", () -> {
            programs.close();
            libraries.close();
            Jni.deleteGlobalReference(classes);
        });
    }

    /**
     * Returns a JIT with the default options, whose programs can import from the C library and libm.
     *
     * @throws FairwayException if Fairway cannot run code on this system or processor
     */
    public static Jit create() {
        return builder().build();
    }

    /** Starts to describe a JIT with other options, or with more libraries. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Compiles and links a program, and runs its constructors. Each call gives the program fresh global data, and
     * it shares no name with any other program. After a failure, this JIT can still be used.
     *
     * @throws FairwayException if the program is refused, as it is for an import that no library has
     * @throws IllegalStateException if this JIT has been closed
     */
    public Code compile(Program program) {
        return compile(program, options);
    }

    /** Like {@link #compile(Program)}, with other options than this JIT's. */
    public Code compile(Program program, CompileOptions programOptions) {
        return load(program, List.of(), programOptions, LoadMode.ALONE);
    }

    /**
     * Like {@link #compile(Program)}, with further functions that cost little until they are called. The program
     * imports those that it calls, and the code exports them all. Once one has its body, hot code can inline it.
     */
    public Code compileLazily(Program program, List<LazyFunction> functions) {
        return compileLazily(program, functions, options);
    }

    /** Like {@link #compileLazily(Program, List)}, with other options than this JIT's. */
    public Code compileLazily(Program program, List<LazyFunction> functions, CompileOptions programOptions) {
        return load(program, functions, programOptions, LoadMode.ALONE);
    }

    /**
     * Like {@link #compile(Program)}, but the program can use what earlier added programs export, and later ones can
     * use what it exports. Such a name wins over a host function's or a library's, and lasts as long as any program
     * that defined it is open.
     *
     * <p>If it exports a function that an earlier program declared redefinable, the new body replaces the old one for
     * all callers, once the constructors have run. A call that is in the old body ends there. The function keeps its
     * address and stays redefinable. A failed addition changes no name and no function. Additions on several threads
     * take turns.
     *
     * @throws FairwayException also if it exports any other name that is taken, or if it redefines or calls a function
     *     with another signature than that has
     */
    public Code add(Program program) {
        return add(program, options);
    }

    /** Like {@link #add(Program)}, with other options than this JIT's. */
    public Code add(Program program, CompileOptions programOptions) {
        synchronized (adding) {
            return load(program, List.of(), programOptions, LoadMode.SHARED);
        }
    }

    /** Is to {@link #add(Program)} what {@link #compileLazily} is to {@link #compile(Program)}. */
    public Code addLazily(Program program, List<LazyFunction> functions) {
        synchronized (adding) {
            return load(program, functions, options, LoadMode.SHARED);
        }
    }

    private Code load(Program program, List<LazyFunction> functions, CompileOptions programOptions, LoadMode loadMode) {
        Unit unit = Unit.of(program);
        List<LazyFunctions.Pending> pending = functions.stream()
                .map(each -> new LazyFunctions.Pending(each.name, each.signature, each.body))
                .toList();
        requireNonNull(programOptions);
        StackRoom.require();
        lifetime.enter();
        Code code = new Code(
                lazyFunctions.load(unit, pending, programOptions, loadMode, lifetime::leave), openCode::remove);
        openCode.add(code);
        if (lifetime.isClosed()) {
            code.close(); // Another thread has closed this JIT meanwhile, and may have missed the new code.
        }
        return code;
    }

    /**
     * Like {@link Builder#hostFunction}, for the programs that are compiled from now on.
     *
     * @throws FairwayException if the interface does not suit, or the name has been given before
     * @throws IllegalStateException if this JIT has been closed
     */
    public <T> void hostFunction(String name, Class<T> type, T implementation) {
        lifetime.enter();
        try {
            programs.loader().hostFunctions().add(name, type, implementation);
        } finally {
            lifetime.leave();
        }
    }

    /**
     * Adds a host function that programs can name as the {@linkplain dev.fairway.ir.builder.FunctionBuilder#exitTo
     * handler of their exits}. They import it as a C function that takes a ptr.
     *
     * @throws FairwayException if the name has been given before
     * @throws IllegalStateException if this JIT has been closed
     */
    public void deoptimizer(String name, Deoptimizer deoptimizer) {
        hostFunction(name, LongConsumer.class, ExitFrame.handler(deoptimizer));
    }

    /** Returns how many bytes of the {@linkplain Builder#codeCacheCapacity code cache} are taken. */
    public long codeCacheUsed() {
        return programs.loader().cache().usedBytes();
    }

    /**
     * Stops compiling in the background, closes all the code that this JIT has made, and lets go of its libraries. It
     * waits neither for running calls nor for the compiler. Closing again does nothing.
     */
    @Override
    public void close() {
        StackRoom.require();
        programs.stopCompiling();
        lifetime.close();
        openCode.forEach(Code::close);
    }

    /** The choices for a new JIT, which copies them. One thread at a time may use a builder, for any number of JITs. */
    public static final class Builder {
        private CompileOptions options = CompileOptions.defaults();
        private final List<String> libraries = new ArrayList<>();
        private final List<Path> libraryFolders = new ArrayList<>();

        private long codeCacheCapacity = CodeCache.DEFAULT_CAPACITY;
        private boolean perfMap;
        private final HostFunctions functions = new HostFunctions();
        private boolean tiered;
        private long hotThreshold = TierPolicy.DEFAULT.threshold();
        private boolean waits;
        private boolean cutsPaths = true;
        private Consumer<Compilation> listener = compilation -> {};

        private Builder() {}

        /** Sets how programs are compiled. */
        public Builder options(CompileOptions newOptions) {
            options = requireNonNull(newOptions);
            return this;
        }

        /** Adds a shared library, named as for a linker's {@code -l}: {@code "z"} for {@code libz.so}. */
        public Builder library(String name) {
            libraries.add(requireNonNull(name));
            return this;
        }

        /** Adds a folder that is searched for libraries before the system's are, as a linker's {@code -L} does. */
        public Builder libraryFolder(Path folder) {
            libraryFolders.add(requireNonNull(folder));
            return this;
        }

        /**
         * Adds a <em>host function</em>: a Java object that programs can call by name, as they call a C function. The
         * name wins over a library's. It runs on the calling thread, and an exception that it throws reaches the Java
         * code that called into the program.
         *
         * @param type an interface such as {@link Code#function} takes, with primitive types only
         * @throws FairwayException if the interface does not suit, or the name has been given before
         */
        public <T> Builder hostFunction(String name, Class<T> type, T implementation) {
            functions.add(name, type, implementation);
            return this;
        }

        /**
         * Turns tiering on or off; by default it is off. With it, a program starts as quick code that counts what it
         * does. A daemon thread compiles what gets hot again, with the program's options and its profile, and running
         * calls move to the new code. What the options' profile shows to be hot is optimised from the start.
         */
        public Builder tiered(boolean enabled) {
            tiered = enabled;
            return this;
        }

        /**
         * Sets after how many calls a function of a tiered program is hot, and after how many iterations a loop. The
         * default, which may change, is 50,000. With {@link Long#MAX_VALUE}, programs only record a profile.
         *
         * @throws IllegalArgumentException if the number is not positive
         */
        public Builder hotThreshold(long count) {
            if (count < 1) {
                throw new IllegalArgumentException("the threshold must be at least 1, not " + count);
            }
            hotThreshold = count;
            return this;
        }

        /**
         * Sets whether code that has become hot waits until it has been compiled and the listener has heard of that.
         * This is slower, but makes a test switch tiers at the same place in every run. By default it does not wait.
         */
        public Builder waitForTiers(boolean enabled) {
            waits = enabled;
            return this;
        }

        /**
         * Sets whether the second tier leaves out the paths that have never run, as it does by default. That needs a
         * further copy of the first tier to go on in, so code that tests few types at run time is ready sooner without
         * it.
         */
        public Builder cutUncommonPaths(boolean enabled) {
            cutsPaths = enabled;
            return this;
        }

        /**
         * Sets the most bytes of machine code that the JIT holds at a time; 1 GiB by default. Data does not count. A
         * program that does not fit is refused.
         *
         * @throws IllegalArgumentException if the number is not positive
         */
        public Builder codeCacheCapacity(long bytes) {
            if (bytes < 1) {
                throw new IllegalArgumentException("the code cache needs at least one byte, not " + bytes);
            }
            codeCacheCapacity = bytes;
            return this;
        }

        /** Sets whether the JIT tells {@code perf} the names of its functions, in {@code /tmp/perf-PID.map}. */
        public Builder perfMap(boolean enabled) {
            perfMap = enabled;
            return this;
        }

        /**
         * Sets what hears of each compilation, once its code is in place. It is called on the thread that compiled,
         * which for hot code is the JIT's own, so calls may overlap. An exception that it throws is logged.
         */
        public Builder listener(Consumer<Compilation> newListener) {
            listener = requireNonNull(newListener);
            return this;
        }

        /**
         * Loads the libraries and returns the JIT.
         *
         * @throws FairwayException if a library cannot be loaded, or Fairway cannot run code on this machine
         */
        public Jit build() {
            Targets.requireHost();
            Platform.requireSupported();
            StackRoom.require();
            return new Jit(this);
        }
    }
}
