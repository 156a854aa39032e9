package dev.fairway.ir.graph;

/** The product of two floats plus a third, rounded once. */
public final class FusedMultiplyAdd extends FloatingNode {
    public FusedMultiplyAdd(Node left, Node right, Node addend) {
        super(Op.FMA, left.type(), false, left, right, addend);
    }

    public Node left() {
        return input(0);
    }

    public Node right() {
        return input(1);
    }

    public Node addend() {
        return input(2);
    }
}
