package dev.fairway.codegen.buffer;

/** A place in a {@link CodeBuffer}, which may be referred to before it is known. */
public final class Label {
    /** The count of plain bytes before this place, and of the parts whose size is not yet known. */
    int bytesBefore = -1;

    int flexiblesBefore;
}
