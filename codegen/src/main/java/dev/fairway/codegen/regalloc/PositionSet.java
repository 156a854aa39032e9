package dev.fairway.codegen.regalloc;

/** A set of positions, as bits. Unlike {@link java.util.BitSet}, it can search a range without looking beyond it. */
final class PositionSet {
    static final int NONE = -1;

    private final long[] words;

    PositionSet(int limit) {
        words = new long[(limit >> 6) + 1];
    }

    boolean contains(int position) {
        return (words[position >> 6] >>> position & 1) != 0;
    }

    void set(int from, int to, boolean present) {
        int last = (to - 1) >> 6;
        for (int word = from >> 6; word <= last; word++) {
            long mask = (word == from >> 6 ? -1L << from : -1L) & (word == last ? -1L >>> -to : -1L);
            words[word] = present ? words[word] | mask : words[word] & ~mask;
        }
    }

    /** Returns the first member in a range, or {@link #NONE}. */
    int first(int from, int to) {
        if (from >= to) {
            return NONE;
        }
        int word = from >> 6;
        int last = (to - 1) >> 6;
        long bits = words[word] & (-1L << from);
        while (bits == 0 && word < last) {
            bits = words[++word];
        }
        int found = (word << 6) + Long.numberOfTrailingZeros(bits);
        return bits != 0 && found < to ? found : NONE;
    }

    /** Returns the last member that is not after a position. There must be one. */
    int floor(int position) {
        int word = position >> 6;
        long bits = words[word] & (-1L >>> ~position);
        while (bits == 0) {
            bits = words[--word];
        }
        return (word << 6) + Long.SIZE - 1 - Long.numberOfLeadingZeros(bits);
    }
}
