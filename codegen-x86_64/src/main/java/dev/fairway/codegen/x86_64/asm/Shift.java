package dev.fairway.codegen.x86_64.asm;

/** Shifts and rotations. */
public enum Shift {
    ROL(0, 0),
    SHL(4, 0x66),
    SHR(5, 0xF2),
    SAR(7, 0xF3);

    final int code;

    /** The prefix that picks this shift among those of BMI2. */
    final int prefix;

    Shift(int code, int prefix) {
        this.prefix = prefix;
        this.code = code;
    }
}
