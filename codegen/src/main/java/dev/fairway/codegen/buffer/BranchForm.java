package dev.fairway.codegen.buffer;

import java.nio.ByteBuffer;

/** A branch with a short encoding of limited range, and a long one. Distances count from the branch's first byte. */
public interface BranchForm {
    int size(boolean isLong);

    boolean shortFormReaches(int distance);

    default boolean longFormReaches(int distance) {
        return true;
    }

    void write(ByteBuffer code, boolean isLong, int distance);

    /** Emits the branch to a label in the other region, which it must {@linkplain CodeBuffer#refer refer} to. */
    void writeFar(CodeBuffer code, CodeLabel target);
}
