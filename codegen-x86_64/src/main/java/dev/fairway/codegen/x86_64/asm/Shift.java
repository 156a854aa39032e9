package dev.fairway.codegen.x86_64.asm;

/** Shifts and rotations. */
public enum Shift {
    ROL(0),
    SHL(4),
    SHR(5),
    SAR(7);

    final int code;

    Shift(int code) {
        this.code = code;
    }
}
