package dev.fairway.skiff.heap;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;

/** The place of one value outside the heap. The collector updates it only if it comes from {@link Slots}. */
public final class Slot {
    private final NativeBuffer memory;
    private final long offset;
    final int number;

    Slot(NativeBuffer memory, long offset, int number) {
        this.memory = memory;
        this.offset = offset;
        this.number = number;
    }

    public static Slot at(NativeBuffer memory, long offset) {
        return new Slot(memory, offset, -1);
    }

    /** Returns the number by which compiled code knows it as a global. */
    public int number() {
        return number;
    }

    public long address() {
        return memory.address() + offset;
    }

    public Tag tag() {
        return Tag.of(memory.getLong(offset + HeapLayout.TAG));
    }

    public long payload() {
        return memory.getLong(offset + HeapLayout.PAYLOAD);
    }

    public void set(Tag tag, long payload) {
        memory.putLong(offset + HeapLayout.PAYLOAD, payload);
        memory.putLong(offset + HeapLayout.TAG, tag.ordinal());
    }

    public void copyFrom(Slot other) {
        set(other.tag(), other.payload());
    }

    /** Tells whether both have the same bits, and so the very same object if they have any. */
    public boolean holdsSameAs(Slot other) {
        return tag() == other.tag() && payload() == other.payload();
    }
}
