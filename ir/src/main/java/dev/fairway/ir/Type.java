package dev.fairway.ir;

import java.util.List;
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
    PTR(64),
    /** A vector of 128 bits, like the next five. Lane 0 has the lowest address in memory. */
    I8X16(I8, 128),
    I16X8(I16, 128),
    I32X4(I32, 128),
    I64X2(I64, 128),
    F32X4(F32, 128),
    F64X2(F64, 128),
    /** A vector of 256 bits, like the next five. */
    I8X32(I8, 256),
    I16X16(I16, 256),
    I32X8(I32, 256),
    I64X4(I64, 256),
    F32X8(F32, 256),
    F64X4(F64, 256);

    private static final Type[] ALL = values();

    private final int bits;
    private final Type lane;

    Type(int bits) {
        this.bits = bits;
        this.lane = this;
    }

    Type(Type lane, int bits) {
        this.bits = bits;
        this.lane = lane;
    }

    /**
     * Returns the vector type with such lanes and so many bits in all.
     *
     * @throws IllegalArgumentException unless the lane is an integer or a float, and the bits are 128 or 256
     */
    public static Type vector(Type lane, int bits) {
        if (!(lane.isInteger() || lane.isFloat()) || (bits != 128 && bits != 256)) {
            throw new IllegalArgumentException("there is no vector of " + lane + " with " + bits + " bits");
        }
        return ALL[(bits == 128 ? I8X16 : I8X32).ordinal() + lane.ordinal() - I8.ordinal()];
    }

    /** Returns the types that are not vectors. */
    public static List<Type> scalars() {
        return List.of(ALL).subList(0, I8X16.ordinal());
    }

    /** Tells whether this is a vector. A vector is neither an integer nor a float, though its lanes are. */
    public boolean isVector() {
        return bits > Long.SIZE;
    }

    /** Returns the type of a vector's lanes. Any other type is its own. */
    public Type lane() {
        return lane;
    }

    /** Returns how many lanes a vector has; 1 for any other type. */
    public int lanes() {
        return bits / lane.bits;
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
