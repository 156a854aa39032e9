package dev.fairway.wasm;

import dev.fairway.ir.FairwayException;
import dev.fairway.opt.Profile;
import dev.fairway.wasm.instance.ModuleCode;
import dev.fairway.wasm.module.BinaryScan;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.module.Refusal;
import java.lang.ref.WeakReference;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.Instance;
import run.endive.wasm.InvalidException;
import run.endive.wasm.Parser;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.WasmModule;

/**
 * A module as native code, for any number of instances on any threads. It takes the place of {@code Instance.builder}:
 *
 * <pre>{@code
 * Instance instance = CompiledWasm.of(module).instanceBuilder().withImportValues(imports).build();
 * }</pre>
 *
 * <p>The code is freed when this is closed, or when neither this nor any of its instances is reachable.
 */
public final class CompiledWasm implements AutoCloseable {
    /** Weak, so that its thread ends once no module needs it. */
    private static WeakReference<@Nullable WasmEngine> defaultEngine = new WeakReference<>(null);

    private final ModuleCode code;

    CompiledWasm(ModuleCode code) {
        this.code = code;
    }

    /**
     * Compiles a module with the {@linkplain WasmEngine#create default choices}.
     *
     * @throws FairwayException if it is {@linkplain #refusal refused}
     */
    public static CompiledWasm of(WasmModule module) {
        return defaultEngine().compile(module);
    }

    private static synchronized WasmEngine defaultEngine() {
        WasmEngine engine = defaultEngine.get();
        if (engine == null) {
            engine = WasmEngine.create();
            defaultEngine = new WeakReference<>(engine);
        }
        return engine;
    }

    /**
     * Parses and validates a module with Endive, after a quick check of its lengths and of Fairway's limits. Use it for
     * bytes that you do not trust.
     *
     * @throws FairwayException if it exceeds a limit, or uses a feature that Endive cannot read
     * @throws WasmEngineException if it is malformed or invalid
     */
    public static WasmModule parse(byte[] bytes) {
        BinaryScan.check(bytes);
        try {
            return Parser.parse(bytes);
        } catch (WasmEngineException understood) {
            throw understood;
        } catch (RuntimeException unexpected) {
            throw new InvalidException("the validator cannot follow it: " + unexpected, unexpected);
        }
    }

    /**
     * Returns why Fairway would refuse a module: a feature that it does not cover, or a limit. Nothing if it can run
     * it.
     */
    public static Optional<String> refusal(WasmModule module) {
        try {
            new ModuleInfo(module);
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.ofNullable(refusal.getMessage());
        }
    }

    /** Returns Endive's builder for the module, with its machine, memories, tables and globals set to Fairway's. */
    public Instance.Builder instanceBuilder() {
        return code.instanceBuilder();
    }

    /**
     * Returns what the first tier has counted in all instances, for {@link WasmEngine#compile(WasmModule, Profile)}.
     */
    public Profile profile() {
        return code.code().profile();
    }

    /**
     * Frees the code once its last call has returned. Later calls of its instances throw {@link IllegalStateException}.
     */
    @Override
    public void close() {
        code.code().close();
    }
}
