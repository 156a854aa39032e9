package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** The value of an argument, available from the start of the function. */
public final class Parameter extends FloatingNode {
    private final int index;

    Parameter(int index, Type type) {
        super(Op.PARAMETER, type, false);
        this.index = index;
    }

    public int index() {
        return index;
    }

    @Override
    int attributeHash() {
        return index;
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return index == ((Parameter) other).index;
    }
}
