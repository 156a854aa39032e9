package dev.fairway.codegen.x86_64.asm;

/** The integer operations that share the encodings of {@code add}. */
public enum Arithmetic {
    ADD(0),
    OR(1),
    AND(4),
    SUB(5),
    XOR(6),
    CMP(7);

    final int code;

    Arithmetic(int code) {
        this.code = code;
    }
}
