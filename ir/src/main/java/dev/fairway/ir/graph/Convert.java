package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** A value as another type. */
public final class Convert extends FloatingNode {
    public Convert(Op op, Type type, Node value, boolean noOverflow) {
        super(op, type, noOverflow, value);
    }

    public Node value() {
        return input(0);
    }
}
