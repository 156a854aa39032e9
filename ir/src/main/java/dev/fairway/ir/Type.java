package dev.fairway.ir;

import java.util.Locale;

/** The type of a value. Integers have no sign: each operation says how it reads them. */
public enum Type {
    /** True or false. It cannot be loaded or stored. */
    BOOL(1),
    /** An integer of 8 bits. */
    I8(8),
    /** An integer of 16 bits. */
    I16(16),
    /** An integer of 32 bits. */
    I32(32),
    /** An integer of 64 bits. */
    I64(64),
    /** An IEEE 754 float of 32 bits. */
    F32(32),
    /** An IEEE 754 float of 64 bits. */
    F64(64),
    /** An address. */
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
