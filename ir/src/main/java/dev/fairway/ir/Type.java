package dev.fairway.ir;

import java.util.Locale;

/** The type of a value. Integers have no sign: each operation says how it reads them. */
public enum Type {
    BOOL(1),
    I8(8),
    I16(16),
    I32(32),
    I64(64),
    F32(32),
    F64(64),
    PTR(64);

    private final int bits;

    Type(int bits) {
        this.bits = bits;
    }

    /** Returns the width in bits. */
    public int bits() {
        return bits;
    }

    /** Returns the size in memory. */
    public int bytes() {
        return (bits + 7) / 8;
    }

    /** Tells whether this is one of {@code I8} to {@code I64}. */
    public boolean isInteger() {
        return this == I8 || this == I16 || this == I32 || this == I64;
    }

    /** Tells whether this is {@code F32} or {@code F64}. */
    public boolean isFloat() {
        return this == F32 || this == F64;
    }

    /** Returns the name that the text form uses, such as {@code i32}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
