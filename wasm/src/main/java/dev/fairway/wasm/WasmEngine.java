package dev.fairway.wasm;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.runtime.Cancellation;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.LazyFunction;
import dev.fairway.runtime.NativeBuffer;
import dev.fairway.wasm.instance.ModuleCode;
import dev.fairway.wasm.instance.NativeMachine;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.translate.ModuleTranslator;
import java.lang.ref.Cleaner;
import java.util.List;
import java.util.function.Consumer;
import run.endive.runtime.Memory;
import run.endive.wasm.WasmModule;
import run.endive.wasm.types.MemoryLimits;

/**
 * Compiles modules with one set of choices, in one JIT. Any number of threads may use it. It ends when it is closed, or
 * when neither it nor any of its modules or instances is reachable.
 */
public final class WasmEngine implements AutoCloseable {
    private static final Cleaner CLEANER = Cleaner.create();

    /** Compiled languages do little in a call or an iteration, so this is some milliseconds of the first tier. */
    private static final long HOT_THRESHOLD = 200_000;

    private final Jit jit;
    private final CompileOptions options;
    private final boolean isTiered;
    private final ModuleCode.Settings settings;

    private WasmEngine(Builder builder) {
        isTiered = builder.isTiered;
        options = builder.options.withCancellable(builder.isCancellable);
        // With one processor, the first tier would only take time from the compiler.
        Jit.Builder choices = Jit.builder()
                .hotThreshold(HOT_THRESHOLD)
                .cutUncommonPaths(false)
                .waitForTiers(Runtime.getRuntime().availableProcessors() == 1);
        builder.jit.accept(choices);
        jit = choices.tiered(isTiered).build();
        CLEANER.register(this, jit::close);
        NativeMachine.serve(jit);
        settings = new ModuleCode.Settings(
                builder.memoryLimit, builder.wantsGuardPages && NativeBuffer.canGuard(), builder.isCancellable);
    }

    /** Returns an engine that is tiered and cancellable, and uses guard pages where it can. */
    public static WasmEngine create() {
        return builder().build();
    }

    /** Starts to describe an engine with other choices. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Compiles a module. With tiers, that leaves each function to its first call.
     *
     * @throws FairwayException if the module is {@linkplain CompiledWasm#refusal refused}
     * @throws IllegalStateException if this engine has been closed
     */
    public CompiledWasm compile(WasmModule module) {
        return compile(module, options.profile());
    }

    /**
     * Like {@link #compile(WasmModule)}, with the profile of an earlier run. What was hot there is optimised at once.
     */
    public CompiledWasm compile(WasmModule module, Profile profile) {
        ModuleInfo info = new ModuleInfo(module);
        ModuleTranslator translator = new ModuleTranslator(info, settings.isGuarded());
        List<LazyFunction> lazy = translator.thunks();
        if (isTiered) {
            lazy.addAll(translator.functions());
        }
        Code code = jit.compileLazily(
                isTiered ? new ProgramBuilder().build() : translator.whole(), lazy, options.withProfile(profile));
        ModuleCode shared = new ModuleCode(info, translator.layout(), code, settings, this);
        CLEANER.register(shared, code::close);
        return new CompiledWasm(shared);
    }

    /**
     * Returns a memory for instances to import. Compiled code uses it as it is, while one of Endive's own has to be
     * copied at each call. It is freed once it is unreachable.
     *
     * @throws run.endive.wasm.UninstantiableException if it starts larger than this engine's limit
     */
    public Memory newMemory(MemoryLimits limits) {
        return settings.newHostMemory(limits);
    }

    /** Tells whether guard pages take the place of bounds checks. */
    public boolean usesGuardPages() {
        return settings.isGuarded();
    }

    /** Closes all its modules, and ends its thread. */
    @Override
    public void close() {
        jit.close();
    }

    /** The choices for a new engine. One thread at a time may use a builder. */
    public static final class Builder {
        private Consumer<Jit.Builder> jit = choices -> {};
        private CompileOptions options = CompileOptions.defaults();
        private boolean isTiered = true;
        private boolean isCancellable = true;
        private boolean wantsGuardPages = true;
        private long memoryLimit = 4L << 30;

        private Builder() {}

        /**
         * Sets what changes the JIT's threshold, listener and the like. This builder decides its tiering and its
         * options.
         */
        public Builder jit(Consumer<Jit.Builder> change) {
            jit = requireNonNull(change);
            return this;
        }

        /** Sets how modules are compiled, but for {@link #cancellable}. */
        public Builder options(CompileOptions newOptions) {
            options = requireNonNull(newOptions);
            return this;
        }

        /** Turns tiering on, as it is by default, or off. Without it, a whole module is optimised before it runs. */
        public Builder tiered(boolean enabled) {
            isTiered = enabled;
            return this;
        }

        /**
         * Sets whether an interrupt or a {@link Cancellation} stops a module, as by default. That costs a test in each
         * loop.
         */
        public Builder cancellable(boolean enabled) {
            isCancellable = enabled;
            return this;
        }

        /**
         * Sets whether to use guard pages {@linkplain NativeBuffer#canGuard where the process can}, as by default. They
         * take a handler of SIGSEGV, and 6 GiB of address space for each memory. Without them, each access is checked.
         */
        public Builder guardPages(boolean enabled) {
            wantsGuardPages = enabled;
            return this;
        }

        /**
         * Sets the most bytes in the memory of one instance, 4 GiB by default. Its table may take as many again, and
         * several of either get equal shares. Growing beyond that fails as the specification says, and starting beyond
         * it fails the instance.
         *
         * @throws IllegalArgumentException if the number is negative
         */
        public Builder memoryLimit(long bytes) {
            if (bytes < 0) {
                throw new IllegalArgumentException("a limit of memory cannot be " + bytes);
            }
            memoryLimit = bytes;
            return this;
        }

        /**
         * Returns the engine.
         *
         * @throws FairwayException if Fairway cannot run code on this machine
         */
        public WasmEngine build() {
            return new WasmEngine(this);
        }
    }
}
