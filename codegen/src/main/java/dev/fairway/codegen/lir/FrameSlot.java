package dev.fairway.codegen.lir;

import java.util.Locale;

/** Bytes on the stack. A value that is narrower than its slot takes the first of them. */
public final class FrameSlot implements Location {
    /** The parts of the stack that a function addresses. */
    public enum Area {
        /** Arguments from the caller. Offsets count from the first. */
        INCOMING,
        /** The function's own slots. Offsets count from the bottom of the frame. */
        LOCAL,
        /** Arguments to a callee. Offsets count from the stack pointer. */
        OUTGOING
    }

    private final int index;
    private final Area area;
    int size;
    int alignment;
    int offset;

    FrameSlot(int index, Area area, int size, int alignment, int offset) {
        this.index = index;
        this.area = area;
        this.size = size;
        this.alignment = alignment;
        this.offset = offset;
    }

    /** Makes a local slot large enough to serve as another too. */
    public void cover(int otherSize, int otherAlignment) {
        size = Math.max(size, otherSize);
        alignment = Math.max(alignment, otherAlignment);
    }

    /** Returns a number below {@link Frame#slotCount} that no other slot of the frame has. */
    public int index() {
        return index;
    }

    public Area area() {
        return area;
    }

    /** Returns the offset in the area. That of a local slot is known once the frame is laid out. */
    public int offset() {
        return offset;
    }

    @Override
    public String toString() {
        return area.name().toLowerCase(Locale.ROOT) + index;
    }
}
