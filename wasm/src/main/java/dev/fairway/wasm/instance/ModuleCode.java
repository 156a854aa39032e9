package dev.fairway.wasm.instance;

import dev.fairway.runtime.Cancellation;
import dev.fairway.runtime.Code;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.InstanceLayout;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.translate.ModuleTranslator;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.Instance;
import run.endive.runtime.Memory;
import run.endive.wasm.UninstantiableException;
import run.endive.wasm.types.MemoryLimits;
import run.endive.wasm.types.TableLimits;

/** The code of one module, which all its instances share. Any number of threads may use it. */
public final class ModuleCode {
    interface InRegisters {
        long call(long instance, long a, long b, long c, long d);
    }

    interface InArray {
        void call(long instance, long[] words);
    }

    /** What an engine has decided for its modules. */
    public record Settings(long memoryLimit, boolean isGuarded, boolean isCancellable) {
        /** Returns a memory that stays until it is unreachable, whichever instances are closed. */
        public Memory newHostMemory(MemoryLimits limits) {
            LinearMemory memory = new LinearMemory(limits, memoryLimit, isGuarded, -InstanceLayout.SIZE);
            memory.addUser();
            return memory;
        }
    }

    final ModuleInfo info;
    final InstanceLayout layout;
    final Settings settings;
    private final Code code;

    /** Keeps the JIT open. */
    @SuppressWarnings({"unused", "UnusedVariable"})
    private final Object engine;

    // By function, and filled in on demand.
    private final AtomicReferenceArray<@Nullable Object> entries;
    private final AtomicLongArray targets;

    private final AtomicBoolean hasWarned = new AtomicBoolean();

    public ModuleCode(ModuleInfo info, InstanceLayout layout, Code code, Settings settings, Object engine) {
        this.info = info;
        this.layout = layout;
        this.code = code;
        this.settings = settings;
        this.engine = engine;
        entries = new AtomicReferenceArray<>(info.functions().size());
        targets = new AtomicLongArray(info.functions().size());
    }

    public Code code() {
        return code;
    }

    public Instance.Builder instanceBuilder() {
        return Instance.builder(info.module())
                .withMachineFactory(instance -> new NativeMachine(instance, this))
                .withMemoryFactory(this::newMemory)
                .withTableFactory(this::newTable)
                .withGlobalFactory(NativeGlobal::new);
    }

    /** The limit is for all the memories of an instance, so each of several gets its share. */
    LinearMemory newMemory(MemoryLimits limits) {
        return new LinearMemory(
                limits, settings.memoryLimit / Math.max(1, info.memoryCount()), settings.isGuarded, layout.bytes());
    }

    private NativeTable newTable(run.endive.wasm.types.Table table, int initial) {
        if (table.limits().min() > mostTableElements()) {
            throw new UninstantiableException("a table of " + table.limits().min() + " elements exceeds the limit of "
                    + settings.memoryLimit + " bytes");
        }
        return new NativeTable(table, initial);
    }

    long mostTableElements() {
        return Math.min(settings.memoryLimit / InstanceLayout.ENTRY_BYTES, TableLimits.LIMIT_MAX)
                / info.tables().size();
    }

    void warnOfCopying() {
        if (!hasWarned.getAndSet(true)) {
            System.getLogger(ModuleCode.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "a memory that is not Fairway's is copied at each call between Java and the module;"
                                    + " leave out withMemoryFactory, and import one from WasmEngine.newMemory");
        }
    }

    /** Takes at least as many words as fit registers, and leaves the results in them. */
    void call(int function, long instance, long[] words) {
        Object entry = entry(function);
        if (!settings.isCancellable) {
            call(entry, instance, words);
        } else if (Thread.currentThread().isInterrupted()) {
            throw Traps.interrupted();
        } else {
            Cancellation.onInterrupt(() -> call(entry, instance, words));
        }
    }

    private static long[] call(Object entry, long instance, long[] words) {
        if (entry instanceof InRegisters quick) {
            words[0] = quick.call(instance, words[0], words[1], words[2], words[3]);
        } else {
            ((InArray) entry).call(instance, words);
        }
        return words;
    }

    private Object entry(int function) {
        Object entry = entries.get(function);
        if (entry == null) {
            Class<?> type = info.functions().get(function).fitsRegisters() ? InRegisters.class : InArray.class;
            entry = code.function(ModuleTranslator.entryName(function), type);
            entries.set(function, entry);
        }
        return entry;
    }

    /** Returns what a table's entry holds for a function. */
    long target(int function) {
        if (targets.get(function) == 0) {
            targets.set(function, target(info.name(function), info.functions().get(function)));
        }
        return targets.get(function);
    }

    long foreignTarget(FunctionShape type) {
        return target(ModuleTranslator.foreignName(type), type);
    }

    private long target(String name, FunctionShape type) {
        return code.address(name) << InstanceLayout.TYPE_ID_BITS | type.id();
    }
}
