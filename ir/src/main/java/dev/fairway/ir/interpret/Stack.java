package dev.fairway.ir.interpret;

import dev.fairway.ir.graph.Passing;
import java.util.List;

/** One thread's stack in the host's memory, for what has an address. It grows downwards. */
final class Stack {
    static final int ALIGNMENT = 16;

    /** Stands for an address when there is no room. */
    static final long FULL = 0;

    private static final long SIZE = 32 << 20;
    private static final int WORD = 8;

    private final Host host;
    private final long bottom;
    long pointer;

    Stack(Host host) {
        this.host = host;
        bottom = host.allocate(SIZE, ALIGNMENT);
        pointer = bottom + SIZE;
    }

    static long alignUp(long value, long alignment) {
        return (value + alignment - 1) & -alignment;
    }

    long allocate(long size, int alignment) {
        long address = (pointer - size) & -(long) Math.max(alignment, ALIGNMENT);
        if (size < 0 || size > SIZE || address < bottom) {
            return FULL;
        }
        pointer = address;
        return address;
    }

    /** Returns a place that stands for the record of a frame which starts at an address. Its two words mean nothing. */
    long record(long top) {
        return Math.max(bottom, top - 2 * WORD);
    }

    /** Returns the address of a copy of an argument that is passed by value. */
    long copy(Passing passing, long original) {
        long copy = allocate(passing.size(), passing.alignment());
        if (copy != FULL) {
            host.move(copy, original, passing.size());
        }
        return copy;
    }

    /** Lays out a call's arguments, from the first variable one on, as C ABIs do once the registers are used up. */
    long spill(List<Passing> passings, long[] arguments, int first) {
        long[] offsets = new long[arguments.length];
        long size = 0;
        int alignment = WORD;
        int groupEnd = 0;
        for (int i = first; i < arguments.length; i++) {
            Passing passing = passings.get(i);
            groupEnd = passing.kind() == Passing.Kind.GROUP ? i + passing.size() : groupEnd;
            boolean packed = i < groupEnd && passing.kind() != Passing.Kind.GROUP;
            offsets[i] = packed ? size : alignUp(size, Math.max(WORD, passing.alignment()));
            size = offsets[i]
                    + (passing.kind() == Passing.Kind.BY_VALUE
                            ? passing.size()
                            : passing.type().bytes());
            alignment = Math.max(alignment, passing.alignment());
        }
        long area = allocate(size + WORD, alignment);
        for (int i = first; i < arguments.length && area != FULL; i++) {
            Passing passing = passings.get(i);
            if (passing.kind() == Passing.Kind.BY_VALUE) {
                host.move(area + offsets[i], arguments[i], passing.size());
            } else {
                // In ascending order, so the next of a packed group overwrites the extension of this one.
                host.store(area + offsets[i], WORD, arguments[i]);
            }
        }
        return area;
    }
}
