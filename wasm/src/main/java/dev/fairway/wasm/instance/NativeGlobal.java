package dev.fairway.wasm.instance;

import org.jspecify.annotations.Nullable;
import run.endive.runtime.GlobalInstance;
import run.endive.runtime.Instance;
import run.endive.wasm.types.MutabilityType;
import run.endive.wasm.types.ValType;

/**
 * A global that a module defines. It is a plain one of Endive's, except from its instance's first call until that is
 * closed.
 */
final class NativeGlobal extends GlobalInstance {
    private @Nullable GlobalSlot slot;

    NativeGlobal(long low, long high, ValType type, MutabilityType mutability) {
        super(type, mutability, low, high);
    }

    void moveTo(GlobalSlot place) {
        place.copyFrom(this);
        slot = place;
    }

    void moveBack() {
        GlobalSlot place = slot;
        slot = null;
        if (place != null) {
            place.copyTo(this);
        }
    }

    @Override
    public long getValueLow() {
        return slot == null ? super.getValueLow() : slot.low();
    }

    @Override
    public long getValueHigh() {
        return slot == null ? super.getValueHigh() : slot.high();
    }

    @Override
    public long getValue() {
        return getValueLow();
    }

    @Override
    public @Nullable Object getRefValue() {
        return slot == null ? super.getRefValue() : slot.reference();
    }

    /** Endive asks this for the instance to which a funcref belongs. */
    @Override
    public Instance getInstance() {
        return getRefValue() instanceof FunctionReference function && function.index() == getValueLow()
                ? function.instance()
                : super.getInstance();
    }

    @Override
    public void setValue(run.endive.wasm.types.Value value) {
        checkType(value);
        setValueLow(value.raw());
    }

    @Override
    public void setValue(long value) {
        setValueLow(value);
    }

    @Override
    public void setValueLow(long value) {
        if (slot == null) {
            super.setValueLow(value);
        } else {
            slot.setLow(value);
        }
    }

    @Override
    public void setValueHigh(long value) {
        if (slot == null) {
            super.setValueHigh(value);
        } else {
            slot.setHigh(value);
        }
    }

    @Override
    public void setRefValue(@Nullable Object reference) {
        if (slot == null) {
            super.setRefValue(reference);
        } else {
            slot.setReference(reference);
        }
    }
}
