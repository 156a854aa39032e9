package dev.fairway.codegen.lir;

import dev.fairway.ir.Type;

/** The two banks of registers. Vectors share that of the floats. */
public enum RegisterClass {
    GENERAL,
    FLOAT;

    public static RegisterClass of(Type type) {
        return type.isFloat() || type.isVector() ? FLOAT : GENERAL;
    }
}
