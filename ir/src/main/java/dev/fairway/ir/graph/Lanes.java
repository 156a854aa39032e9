package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** Types that are related to a vector's, and to a lane's. */
public final class Lanes {
    /** The bits of the smaller vectors. */
    public static final int NARROW = 128;

    /** The bits of the larger ones. */
    public static final int WIDE = 256;

    private Lanes() {}

    public static Type integer(int bits) {
        return switch (bits) {
            case 8 -> Type.I8;
            case 16 -> Type.I16;
            case 32 -> Type.I32;
            case 64 -> Type.I64;
            default -> throw new IllegalArgumentException("no integer has " + bits + " bits");
        };
    }

    /** Returns the vector of the same size with other lanes. */
    public static Type with(Type vector, Type lane) {
        return Type.vector(lane, vector.bits());
    }

    /** Returns the vector of the same size with integer lanes of a width. */
    public static Type with(Type vector, int laneBits) {
        return with(vector, integer(laneBits));
    }

    /** Returns the type of a vector's masks: integers of the same width. */
    public static Type mask(Type vector) {
        return with(vector, vector.lane().bits());
    }

    /** Returns the vector of the same lanes and 128 bits. */
    public static Type half(Type vector) {
        return Type.vector(vector.lane(), NARROW);
    }
}
