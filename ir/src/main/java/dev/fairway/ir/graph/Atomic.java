package dev.fairway.ir.graph;

/** A sequentially consistent update of an aligned integer or pointer. Its value is what the memory held before. */
public final class Atomic extends FixedNode {
    private Atomic(Op op, Node... inputs) {
        super(op, inputs[1].type(), inputs);
    }

    /** Makes an {@link Op#ATOMIC_SWAP} or an {@link Op#ATOMIC_ADD}. */
    public static Atomic update(Op op, Node address, Node value) {
        return new Atomic(op, address, value);
    }

    /** Makes an update that stores the value only if the memory holds the expected one. */
    public static Atomic compareAndSwap(Node address, Node expected, Node value) {
        return new Atomic(Op.COMPARE_AND_SWAP, address, value, expected);
    }

    public Node address() {
        return input(0);
    }

    public Node value() {
        return input(1);
    }

    public Node expected() {
        return input(2);
    }

    @Override
    public boolean mayWriteMemory() {
        return true;
    }
}
