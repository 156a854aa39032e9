package dev.fairway.ir.graph;

/** Arithmetic on two operands. The result has the type of the left one. */
public final class Binary extends FloatingNode {
    public Binary(Op op, Node left, Node right, boolean noOverflow) {
        super(op, left.type(), noOverflow, left, right);
    }

    public Node left() {
        return input(0);
    }

    public Node right() {
        return input(1);
    }
}
