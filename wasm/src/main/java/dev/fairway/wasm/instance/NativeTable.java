package dev.fairway.wasm.instance;

import dev.fairway.wasm.module.TrapCause;
import dev.fairway.wasm.module.ValueKind;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.Instance;
import run.endive.runtime.TableInstance;
import run.endive.wasm.UninstantiableException;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.types.TableLimits;

/** A table that a module defines. It is a plain one of Endive's until its instance's first call. */
final class NativeTable extends TableInstance {
    private @Nullable TableStorage storage;

    /** Endive changes the limits of a table that grows, so each instance needs its own. */
    NativeTable(run.endive.wasm.types.Table table, int initial) {
        super(
                new run.endive.wasm.types.Table(
                        table.elementType(),
                        new TableLimits(table.limits().min(), table.limits().max())),
                initial);
    }

    void moveTo(TableStorage place) {
        place.copyFrom(this);
        storage = place;
    }

    /** Returns a number that differs after any change; -1 if nobody counts them. */
    static long versionOf(TableInstance table) {
        return table instanceof NativeTable own && own.storage != null ? own.storage.version() : -1;
    }

    @Override
    public int size() {
        return storage == null ? super.size() : storage.size();
    }

    @Override
    public TableLimits limits() {
        return storage == null
                ? super.limits()
                : new TableLimits(size(), super.limits().max());
    }

    @Override
    public int grow(int count, int index, Instance owner) {
        return storage == null
                ? super.grow(count, index, owner)
                : storage.grow(count, storage.kind == ValueKind.FUNCREF ? storage.functionOf(index, owner) : null);
    }

    @Override
    public int growWithRef(int count, @Nullable Object reference, Instance owner) {
        return storage == null ? super.growWithRef(count, reference, owner) : storage.grow(count, reference);
    }

    @Override
    public int ref(int index) {
        if (storage == null) {
            return super.ref(index);
        }
        if (!has(index)) {
            throw new WasmEngineException(TrapCause.UNDEFINED_ELEMENT.words());
        }
        return FunctionReference.wordOf(storage.get(index));
    }

    @Override
    public @Nullable Object objRef(int index) {
        return storage == null ? super.objRef(index) : storage.get(checked(index));
    }

    @Override
    public Instance instance(int index) {
        return storage == null ? super.instance(index) : storage.ownerOf(storage.get(checked(index)));
    }

    @Override
    public void setRef(int index, int function, Instance owner) {
        if (storage == null) {
            super.setRef(index, function, owner);
        } else {
            storage.set(checked(index), storage.kind == ValueKind.FUNCREF ? storage.functionOf(function, owner) : null);
        }
    }

    @Override
    public void setObjRef(int index, @Nullable Object reference, Instance owner) {
        if (storage == null) {
            super.setObjRef(index, reference, owner);
        } else {
            storage.set(checked(index), reference);
        }
    }

    @Override
    public void reset() {
        super.reset();
        for (int i = 0; storage != null && i < size(); i++) {
            storage.set(i, null);
        }
    }

    private boolean has(int index) {
        return index >= 0 && index < size();
    }

    private int checked(int index) {
        if (!has(index)) {
            throw new UninstantiableException(TrapCause.TABLE_BOUNDS.words());
        }
        return index;
    }
}
