package dev.fairway.codegen.object;

import java.nio.ByteBuffer;

/** A way to write an address into code or data. Each target has its own. */
public interface RelocationKind {
    /** Which address stands in for the symbol. */
    enum Reach {
        /** The symbol's own. */
        DIRECT,
        /** The symbol's own if it is in range, and otherwise that of a stub that jumps there. */
        CALL,
        /** That of a table entry that holds the symbol's address. */
        TABLE_ENTRY,
        /** That of a table entry that leads to a thread's copy of the symbol. Only an object has such a reference. */
        THREAD_ENTRY,
        /**
         * None: the place is that of a jump which may be disarmed while the symbol's byte is zero. Only the JIT has
         * these.
         */
        ASSUMPTION
    }

    /** A relocation's number in the target's ELF ABI, and the address that it takes. */
    record Definition(int elfType, Reach reach) {}

    Definition definition();

    default Reach reach() {
        return definition().reach();
    }

    default int elfType() {
        return definition().elfType();
    }

    /** Tells whether the field at address {@code place} can express {@code value}: an address plus the addend. */
    boolean fits(long place, long value);

    /** Fills in the field at an offset of a little-endian buffer. The field will run at address {@code place}. */
    void apply(ByteBuffer buffer, int offset, long place, long value);
}
