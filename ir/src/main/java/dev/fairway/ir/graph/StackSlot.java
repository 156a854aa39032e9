package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** The address of memory that lasts as long as the call. What it holds before the first store is unspecified. */
public final class StackSlot extends FloatingNode {
    private final int size;
    private final int alignment;

    StackSlot(int size, int alignment) {
        super(Op.SLOT, Type.PTR, false);
        this.size = size;
        this.alignment = alignment;
    }

    public int size() {
        return size;
    }

    public int alignment() {
        return alignment;
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return this == other;
    }
}
