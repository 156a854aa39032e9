package dev.fairway.codegen.buffer;

import org.jspecify.annotations.Nullable;

/** A place in a {@link CodeBuffer}, which may be referred to before it is known. */
public final class CodeLabel {
    /** The part of the function in which the place lies, once that is known. */
    @Nullable
    CodeFragment fragment;

    /** The count of plain bytes before this place, and of the parts whose size is not yet known. */
    int bytesBefore = -1;

    int flexiblesBefore;

    /** A jump to this place at the end of the other part, if a branch has asked for one. */
    @Nullable
    CodeLabel island;
}
