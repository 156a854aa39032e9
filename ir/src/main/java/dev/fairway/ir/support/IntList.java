package dev.fairway.ir.support;

import java.util.Arrays;

/** A growable list of unboxed ints, also used as a stack. */
public final class IntList {
    private static final int[] NONE = {};

    private int[] values = NONE;
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            grow();
        }
        values[size++] = value;
    }

    private void grow() {
        values = size == 0 ? new int[8] : Arrays.copyOf(values, size * 2);
    }

    public int last() {
        return values[size - 1];
    }

    public int removeLast() {
        return values[--size];
    }

    /** Keeps the first so many values. */
    public void truncate(int count) {
        size = count;
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
