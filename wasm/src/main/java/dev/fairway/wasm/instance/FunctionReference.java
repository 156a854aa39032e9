package dev.fairway.wasm.instance;

import org.jspecify.annotations.Nullable;
import run.endive.runtime.Instance;

/** A funcref as Java holds it. Endive has only the index, and keeps the instance beside it or loses it. */
record FunctionReference(Instance instance, int index) {
    /** Endive's word for a null reference. */
    static final int NULL = -1;

    /**
     * Takes Endive's word, any object that came with it, and the instance that it belongs to unless that object says.
     */
    static @Nullable FunctionReference of(long word, @Nullable Object beside, Instance owner) {
        if (beside instanceof FunctionReference whole && whole.index == (int) word) {
            return whole;
        }
        return (int) word == NULL ? null : new FunctionReference(owner, (int) word);
    }

    /** Returns Endive's word for a reference of either kind. */
    static int wordOf(@Nullable Object reference) {
        return reference == null ? NULL : reference instanceof FunctionReference function ? function.index : 0;
    }
}
