package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** A constant of any type but a vector. Its bits are kept sign-extended, except that a bool is 0 or 1. */
public final class Constant extends FloatingNode {
    private final long value;

    Constant(Type type, long bits) {
        super(Op.CONSTANT, type, false, NO_NODES);
        this.value = normalize(type, bits);
    }

    @Override
    Node twin() {
        return new Constant(type(), value);
    }

    /** Cuts bits to the type's width and returns them in the form that constants keep. */
    public static long normalize(Type type, long bits) {
        int unused = Long.SIZE - type.bits();
        return type == Type.BOOL ? bits & 1 : bits << unused >> unused;
    }

    /** Returns the type's width in one bits. */
    public static long mask(Type type) {
        return -1L >>> (Long.SIZE - type.bits());
    }

    /** Returns the signed value, or a float's bits. */
    public long value() {
        return value;
    }

    public long unsigned() {
        return value & mask(type());
    }

    public double floatValue() {
        return type() == Type.F32 ? Float.intBitsToFloat((int) value) : Double.longBitsToDouble(value);
    }

    public boolean isZero() {
        return value == 0;
    }

    public boolean isAllOnes() {
        return unsigned() == mask(type());
    }

    @Override
    int attributeHash() {
        return hash(value);
    }

    static int hash(long value) {
        return Long.hashCode(value * 0x9E3779B97F4A7C15L);
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return value == ((Constant) other).value;
    }

    @Override
    public String toString() {
        return type() + " " + (type().isFloat() ? Double.toString(floatValue()) : Long.toString(value));
    }
}
