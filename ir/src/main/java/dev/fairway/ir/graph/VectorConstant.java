package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** A constant vector. It is no {@link Constant}, so that rules for scalars never meet one. */
public final class VectorConstant extends FloatingNode {
    private final long[] words;

    /** Takes the 64-bit words, from the lowest on. The array must not change. */
    VectorConstant(Type type, long[] words) {
        super(Op.VECTOR_CONSTANT, type, false, NO_NODES);
        this.words = words;
    }

    static long[] pack(Type type, IntToLongFunction lanes) {
        long[] words = new long[type.bytes() / Long.BYTES];
        int bits = type.lane().bits();
        for (int i = 0; i < type.lanes(); i++) {
            words[i * bits / Long.SIZE] |= (lanes.applyAsLong(i) & Constant.mask(type.lane())) << (i * bits);
        }
        return words;
    }

    public long word(int index) {
        return words[index];
    }

    /** Returns a lane in the form that constants keep. */
    public long lane(int index) {
        return lane(type().lane(), index);
    }

    /** Likewise, as if the lanes had another type. */
    public long lane(Type lane, int index) {
        return Constant.normalize(lane, words[index * lane.bits() / Long.SIZE] >>> (index * lane.bits()));
    }

    /** Tells whether all lanes are the same, if they had a type. */
    public boolean isSplat(Type lane) {
        boolean isSplat = true;
        for (int i = 1; isSplat && i < type().bits() / lane.bits(); i++) {
            isSplat = lane(lane, i) == lane(lane, 0);
        }
        return isSplat;
    }

    /** Tells whether a node is a constant vector with a value in every lane. */
    public static boolean isSplatOf(Node node, long value) {
        return node instanceof VectorConstant constant
                && constant.lane(0) == value
                && constant.isSplat(node.type().lane());
    }

    @Override
    int attributeHash() {
        return Arrays.hashCode(words);
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return Arrays.equals(words, ((VectorConstant) other).words);
    }

    @Override
    public String toString() {
        return type() + " "
                + Arrays.toString(
                        IntStream.range(0, type().lanes()).mapToLong(this::lane).toArray());
    }
}
