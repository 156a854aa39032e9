package dev.fairway.skiff.heap;

import org.jspecify.annotations.Nullable;

/** A script's function in Java. It keeps the function alive, unless it is the {@link #OPAQUE} one. */
public final class FunctionHandle {
    /** Stands for any function, where Java can neither call one nor hand it back. */
    static final FunctionHandle OPAQUE = new FunctionHandle();

    @Nullable
    Slot slot;

    FunctionHandle() {}

    @Override
    public String toString() {
        return "<function>";
    }
}
