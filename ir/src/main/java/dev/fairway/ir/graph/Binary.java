package dev.fairway.ir.graph;

/** Arithmetic on two operands. The result has the type of the left one. */
public final class Binary extends FloatingNode {
    public Binary(Op op, Node left, Node right, boolean noOverflow) {
        super(op, left.type(), noOverflow, NO_NODES);
        describeInputs(left, right);
    }

    private Binary(Binary model) {
        super(model.op(), model.type(), model.noOverflow(), NO_NODES);
    }

    @Override
    Node twin() {
        return new Binary(this);
    }

    public Node left() {
        return input(0);
    }

    public Node right() {
        return input(1);
    }
}
