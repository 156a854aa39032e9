package dev.fairway.ir.unit;

import org.jspecify.annotations.Nullable;

/** Something that has a name and an address. */
public sealed interface Definition permits FunctionDefinition, DataDefinition, Alias {
    String name();

    Linkage linkage();

    /** Returns the section in which the definition must lie, beside the others that name it; null if any will do. */
    default @Nullable String section() {
        return null;
    }
}
