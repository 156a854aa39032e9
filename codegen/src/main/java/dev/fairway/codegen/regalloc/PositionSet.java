package dev.fairway.codegen.regalloc;

import java.util.Arrays;

/** A set of positions, as bits. Unlike {@link java.util.BitSet}, it can search a range without looking beyond it. */
final class PositionSet {
    static final int NONE = -1;

    private final long[] words;

    /** A bit for each word that is not zero, so that searches cross long gaps quickly. */
    private final long[] summary;

    PositionSet(int limit) {
        words = new long[(limit >> 6) + 1];
        summary = new long[(words.length >> 6) + 1];
    }

    PositionSet(PositionSet original) {
        words = Arrays.copyOf(original.words, original.words.length);
        summary = Arrays.copyOf(original.summary, original.summary.length);
    }

    void add(int position) {
        words[position >> 6] |= 1L << position;
        summary[position >> 12] |= 1L << (position >> 6);
    }

    /** Puts in a range that is not empty. */
    void add(int from, int to) {
        change(words, from, to, -1L);
        change(summary, from >> 6, ((to - 1) >> 6) + 1, -1L);
    }

    /** Takes out a range that is not empty. */
    void remove(int from, int to) {
        int first = from >> 6;
        int last = (to - 1) >> 6;
        change(words, from, to, 0);
        change(summary, words[first] == 0 ? first : first + 1, words[last] == 0 ? last + 1 : last, 0);
    }

    /** Makes a range of bits, which may be empty, all zeros or all ones. */
    private static void change(long[] bits, int from, int to, long filling) {
        if (from < to) {
            int word = from >> 6;
            int last = (to - 1) >> 6;
            long mask = -1L << from;
            for (; word < last; word++, mask = -1L) {
                bits[word] ^= (bits[word] ^ filling) & mask;
            }
            bits[last] ^= (bits[last] ^ filling) & mask & (-1L >>> -to);
        }
    }

    /** Tells whether a range that is not empty has a member. */
    boolean intersects(int from, int to) {
        int first = from >> 6;
        int last = to >> 6;
        long head = words[first] & (-1L << from);
        long tail = ~(-1L << to);
        if (first == last) {
            return (head & tail) != 0;
        }
        return head != 0 || (words[last] & tail) != 0 || firstBit(summary, first + 1, last) != NONE;
    }

    /** Returns the first member in a range, or {@link #NONE}. */
    int first(int from, int to) {
        if (from >= to) {
            return NONE;
        }
        int word = from >> 6;
        long bits = words[word] & (-1L << from);
        if (bits == 0) {
            word = firstBit(summary, word + 1, ((to - 1) >> 6) + 1);
            bits = word == NONE ? 0 : words[word];
        }
        int found = (word << 6) + Long.numberOfTrailingZeros(bits);
        return bits != 0 && found < to ? found : NONE;
    }

    private static int firstBit(long[] bits, int from, int to) {
        for (int at = from; at < to; at = (at | 63) + 1) {
            long rest = bits[at >> 6] >>> at;
            if (rest != 0) {
                int found = at + Long.numberOfTrailingZeros(rest);
                return found < to ? found : NONE;
            }
        }
        return NONE;
    }

    /** Returns the last member that is not after a position. There must be one. */
    int floor(int position) {
        boolean isInWord = (words[position >> 6] << ~position) != 0;
        return lastBit(words, isInWord ? position : (lastBit(summary, (position >> 6) - 1) << 6) | 63);
    }

    private static int lastBit(long[] bits, int notAfter) {
        int at = notAfter;
        while ((bits[at >> 6] << ~at) == 0) {
            at = (at & ~63) - 1;
        }
        return at - Long.numberOfLeadingZeros(bits[at >> 6] << ~at);
    }
}
