package dev.fairway.ir.graph;

/** Arithmetic on one operand, which keeps its type. */
public final class Unary extends FloatingNode {
    public Unary(Op op, Node value) {
        super(op, value.type(), false, value);
    }

    public Node value() {
        return input(0);
    }
}
