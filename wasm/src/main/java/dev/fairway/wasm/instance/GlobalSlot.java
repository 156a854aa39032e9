package dev.fairway.wasm.instance;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.wasm.module.ValueKind;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.GlobalInstance;
import run.endive.runtime.Instance;

/** The place of a global in an instance's native state. */
final class GlobalSlot {
    private final NativeBuffer state;
    private final long offset;
    private final ValueKind kind;
    private final References references;

    GlobalSlot(NativeBuffer state, long offset, ValueKind kind, References references) {
        this.state = state;
        this.offset = offset;
        this.kind = kind;
        this.references = references;
    }

    long address() {
        return state.address() + offset;
    }

    long low() {
        return switch (kind) {
            case I32, F32 -> state.getInt(offset);
            case FUNCREF, EXTERNREF -> FunctionReference.wordOf(reference());
            default -> state.getLong(offset);
        };
    }

    long high() {
        return state.getLong(offset + Long.BYTES);
    }

    @Nullable
    Object reference() {
        return kind.isReference() ? references.objectOf(state.getLong(offset)) : null;
    }

    /** As in Endive, an externref has no number. */
    void setLow(long word) {
        if (kind == ValueKind.FUNCREF) {
            write(FunctionReference.of(word, null, references.instance()));
        } else if (kind != ValueKind.EXTERNREF) {
            state.putLong(offset, word);
        }
    }

    void setHigh(long word) {
        state.putLong(offset + Long.BYTES, word);
    }

    void setReference(@Nullable Object reference) {
        if (kind == ValueKind.EXTERNREF || (kind == ValueKind.FUNCREF && reference instanceof FunctionReference)) {
            write(reference);
        }
    }

    private void write(@Nullable Object reference) {
        if (reference != reference()) {
            references.sweepIfDue();
            state.putLong(offset, references.wordOf(reference));
        }
    }

    void copyFrom(GlobalInstance global) {
        if (kind == ValueKind.FUNCREF) {
            Instance owner = Objects.requireNonNullElse(global.getInstance(), references.instance());
            write(FunctionReference.of(global.getValueLow(), global.getRefValue(), owner));
        } else {
            setLow(global.getValueLow());
            setHigh(global.getValueHigh());
            setReference(global.getRefValue());
        }
    }

    void copyTo(GlobalInstance global) {
        global.setValueLow(low());
        global.setValueHigh(high());
        global.setRefValue(reference());
    }

    void showReference(LongConsumer mark) {
        if (kind.isReference()) {
            mark.accept(state.getLong(offset));
        }
    }

    Mirror mirrorOf(GlobalInstance global) {
        return new Mirror() {
            @Override
            public void pull() {
                copyFrom(global);
            }

            @Override
            public void push() {
                copyTo(global);
            }
        };
    }
}
