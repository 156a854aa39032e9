package dev.fairway.codegen.lir;

import java.util.List;

/** A machine register. Sets of registers are masks with one bit for each index. */
public non-sealed interface Register extends Location {
    int LIMIT = Long.SIZE;

    /** Stands in place of an index, for no register. */
    int NONE = -1;

    /** Returns a number below {@link #LIMIT} that no other register of the target has. */
    int index();

    RegisterClass registerClass();

    default long mask() {
        return 1L << index();
    }

    static long maskOf(List<? extends Register> registers) {
        long mask = 0;
        for (Register register : registers) {
            mask |= register.mask();
        }
        return mask;
    }
}
