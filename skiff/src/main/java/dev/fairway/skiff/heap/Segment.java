package dev.fairway.skiff.heap;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Mark;

/** Java's view of a {@linkplain HeapLayout#SEGMENT_MARK segment}. */
public record Segment(NativeBuffer memory) {
    public Mark mark() {
        return Mark.values()[(int) memory.getLong(HeapLayout.SEGMENT_MARK)];
    }

    public void setMark(Mark mark) {
        memory.putLong(HeapLayout.SEGMENT_MARK, mark.ordinal());
    }

    /** Makes it a root: puts it, as live, in front of a list for the collector, and returns the longer list. */
    public long prependTo(long list) {
        setMark(Mark.LIVE);
        memory.putLong(HeapLayout.SEGMENT_NEXT, list);
        return memory.address();
    }
}
