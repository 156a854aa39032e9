package dev.fairway.wasm.instance;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.wasm.module.Exports;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.Service;
import dev.fairway.wasm.module.TrapCause;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.CallResult;
import run.endive.runtime.ImportFunction;
import run.endive.runtime.Instance;
import run.endive.runtime.WasmFunctionHandle;
import run.endive.wasm.WasmEngineException;

/** The Java side of all that an instance's code calls: its imports, and the {@link Service}s. */
final class HostCalls {
    private final Instance instance;
    private final ModuleCode code;
    private final InstanceState state;
    private final References references;
    private final Marshalling marshalling;
    private final Segments segments;

    /** For the imports that take or give references; filled in on demand. */
    private final @Nullable WasmFunctionHandle[] handles;

    /** The function of another instance that has just been resolved, and the type by which it will be called. */
    private @Nullable FunctionReference foreign;

    private @Nullable FunctionShape foreignType;

    HostCalls(Instance instance, ModuleCode code, InstanceState state, References references) {
        this.instance = instance;
        this.code = code;
        this.state = state;
        this.references = references;
        marshalling = new Marshalling(references);
        segments = new Segments(instance, state);
        handles = new WasmFunctionHandle[code.info.importedFunctions()];
    }

    long call(int selector, long a, long b, long c, long d) {
        if (selector >= 0) {
            return callImport(selector, a, b, c, d);
        }
        int high = (int) (a >>> Integer.SIZE);
        switch (Service.of(selector)) {
            case GROW_MEMORY -> {
                return state.growMemory((int) a, b);
            }
            case GROW_TABLE -> {
                return state.growTable((int) a, c, references.objectOf(b));
            }
            case RESOLVE -> {
                return resolve(
                        state.table((int) a), (int) b, code.info.distinctTypes().get((int) c - 1));
            }
            case CALL_FOREIGN -> {
                FunctionReference callee = requireNonNull(foreign);
                foreign = null;
                return leave(requireNonNull(foreignType), handleOf(callee), callee.instance(), a, b, c, d);
            }
            case INIT_MEMORY -> segments.initMemory(high, (int) a, b, c, d);
            case INIT_TABLE -> segments.initTable(high, (int) a, b, c, d);
            case DROP_DATA -> segments.dropData((int) a);
            case DROP_ELEMENTS -> segments.dropElements((int) a);
        }
        return 0;
    }

    private long callImport(int index, long a, long b, long c, long d) {
        ImportFunction function = instance.imports().function(index);
        FunctionShape type = code.info.functions().get(index);
        if (!type.hasReferences()) {
            return leave(type, function.handle(), instance, a, b, c, d);
        }
        WasmFunctionHandle handle = handles[index];
        if (handle == null) {
            handle = handleWithReferences(function, type);
            handles[index] = handle;
        }
        return leave(type, handle, requireNonNullElse(function.sourceInstance(), instance), a, b, c, d);
    }

    /** An entry keeps the target of one of the instance's own functions. Any other is resolved for each call. */
    private long resolve(TableStorage table, int index, FunctionShape type) {
        if (!(table.get(index) instanceof FunctionReference callee)) {
            throw Traps.raise(TrapCause.UNINITIALIZED_ELEMENT, index);
        }
        Instance owner = callee.instance();
        if (callee.index() < 0
                || callee.index() >= owner.functionCount()
                || !(owner == instance
                        ? code.info.functions().get(callee.index()).id() == type.id()
                        : type.matches(owner.type(owner.functionType(callee.index()))))) {
            throw Traps.raise(TrapCause.TYPE_MISMATCH, index);
        }
        if (owner != instance) {
            foreign = callee;
            foreignType = type;
            return code.foreignTarget(type);
        }
        long target = code.target(callee.index());
        table.setTarget(index, target);
        return target;
    }

    /** The handle that Endive makes for another instance's export passes no objects, so such a call goes around it. */
    private static WasmFunctionHandle handleWithReferences(ImportFunction function, FunctionShape type) {
        Instance owner = function.sourceInstance();
        Integer index = owner == null ? null : Exports.functions(owner.module()).get(function.name());
        return owner != null && index != null && type.matches(owner.exportType(function.name()))
                ? handleOf(new FunctionReference(owner, index))
                : function.handle();
    }

    private static WasmFunctionHandle handleOf(FunctionReference callee) {
        return new WasmFunctionHandle() {
            @Override
            public long[] apply(Instance caller, long... arguments) {
                return callee.instance().getMachine().call(callee.index(), arguments);
            }

            @Override
            public CallResult applyWithRefs(Instance caller, long[] arguments, Object[] objects) {
                return callee.instance().getMachine().callWithRefs(callee.index(), arguments, objects);
            }
        };
    }

    /** Calls out of the instance. The words are the arguments or, if those do not fit, the address of their array. */
    private long leave(FunctionShape type, WasmFunctionHandle handle, Instance owner, long a, long b, long c, long d) {
        NativeBuffer array = type.fitsRegisters() ? null : NativeBuffer.view(a, (long) type.arrayWords() * Long.BYTES);
        long[] arguments = new long[type.parameterWords()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] =
                    array != null ? array.getLong((long) i * Long.BYTES) : i == 0 ? a : i == 1 ? b : i == 2 ? c : d;
        }
        long[] results;
        CallResult withObjects = null;
        state.push();
        try {
            if (type.hasReferences()) {
                withObjects =
                        handle.applyWithRefs(instance, arguments, marshalling.toJava(type.parameters(), arguments));
                // One that gives only objects need give no words.
                results = Arrays.copyOf(
                        withObjects == null || withObjects.longs() == null ? new long[0] : withObjects.longs(),
                        type.resultWords());
            } else {
                results = handle.apply(instance, arguments);
            }
        } finally {
            state.pull();
        }
        if (type.resultWords() == 0) {
            return 0;
        }
        if (results == null || results.length < type.resultWords()) {
            throw new WasmEngineException("a host function gave too few results for " + type.results());
        }
        if (type.hasReferences()) {
            marshalling.toNative(type.results(), results, withObjects == null ? null : withObjects.refs(), owner);
        }
        for (int i = 0; array != null && i < type.resultWords(); i++) {
            array.putLong((long) i * Long.BYTES, results[i]);
        }
        return results[0];
    }
}
