package dev.fairway.examples.query;

import java.util.Arrays;

/**
 * The build side of a hash join: a map from int keys to numbers, with linear probing, in an array that code can read.
 */
final class HashIndex {
    /** No int has this value. */
    static final long EMPTY = Long.MIN_VALUE;

    /** Fibonacci hashing: the upper half of a key times this is its hash. */
    static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** Each key is followed by its payload. The length is a power of two, and at least half of the slots are empty. */
    final long[] slots;

    /** Takes a payload for each key. Of equal keys, the last counts. */
    HashIndex(int[] keys, long[] payloads) {
        slots = new long[Math.multiplyExact(8, Integer.highestOneBit(keys.length | 1))];
        Arrays.fill(slots, EMPTY);
        for (int i = 0; i < keys.length; i++) {
            int slot = find(keys[i]);
            slots[slot] = keys[i];
            slots[slot + 1] = payloads[i];
        }
    }

    /** Returns the index of a key, or else that of the empty slot at which the search ends. */
    int find(long key) {
        int mask = slots.length - 2;
        int slot = (int) ((key * MULTIPLIER) >>> Integer.SIZE) & mask;
        while (slots[slot] != EMPTY && slots[slot] != key) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }
}
