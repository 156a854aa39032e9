package dev.fairway.codegen.x86_64.asm;

import dev.fairway.ir.Type;

/** The width of an integer operation. */
public enum Size {
    BYTE,
    WORD,
    DWORD,
    QWORD;

    /** Returns the width of a type in memory. */
    public static Size of(Type type) {
        return ofBytes(type.bytes());
    }

    public static Size ofBytes(int bytes) {
        return switch (bytes) {
            case 1 -> BYTE;
            case 2 -> WORD;
            case 4 -> DWORD;
            case 8 -> QWORD;
            default -> throw new IllegalArgumentException("no general register has " + bytes + " bytes");
        };
    }

    /** Returns the width in which to compute a type, when the bits above it do not matter. */
    public static Size computing(Type type) {
        return type.bits() > Integer.SIZE ? QWORD : DWORD;
    }

    public Size atLeastDword() {
        return this == QWORD ? QWORD : DWORD;
    }

    public int bytes() {
        return 1 << ordinal();
    }

    /** Returns the size of a full immediate, which 64-bit operations sign-extend. */
    int immediateBytes() {
        return Math.min(bytes(), Integer.BYTES);
    }
}
