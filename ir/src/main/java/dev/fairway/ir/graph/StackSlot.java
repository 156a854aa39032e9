package dev.fairway.ir.graph;

import dev.fairway.ir.Type;

/** The address of memory that lasts as long as the call. What it holds before the first store is unspecified. */
public final class StackSlot extends FloatingNode {
    private final int size;
    private final int alignment;
    private int overlay;

    StackSlot(int size, int alignment) {
        super(Op.SLOT, Type.PTR, false, NO_NODES);
        this.size = size;
        this.alignment = alignment;
    }

    @Override
    Node twin() {
        StackSlot copy = new StackSlot(size, alignment);
        copy.overlay = overlay;
        return copy;
    }

    public int size() {
        return size;
    }

    public int alignment() {
        return alignment;
    }

    /**
     * Returns a positive number that this slot shares with others whose contents are never needed at the same time, so
     * that they may all lie at one address; zero if there are none.
     */
    public int overlay() {
        return overlay;
    }

    /** Must be called before any phase has seen the slot. */
    public void setOverlay(int number) {
        overlay = number;
    }

    @Override
    boolean hasAttributesOf(FloatingNode other) {
        return this == other;
    }
}
