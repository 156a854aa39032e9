package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** A value as another type. */
public final class Convert extends FloatingNode {
    public Convert(Op op, Type type, Node value, boolean noOverflow) {
        super(op, type, noOverflow, NO_NODES);
        describeInput(value);
    }

    private Convert(Convert model) {
        super(model.op(), model.type(), model.noOverflow(), NO_NODES);
    }

    @Override
    Node twin() {
        return new Convert(this);
    }

    public Node value() {
        return input(0);
    }
}
