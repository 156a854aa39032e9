package dev.fairway.ir.unit;

/** Something that has a name and an address. */
public sealed interface Definition permits FunctionDefinition, DataDefinition, Alias {
    String name();

    Linkage linkage();
}
