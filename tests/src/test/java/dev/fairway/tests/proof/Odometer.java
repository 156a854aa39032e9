package dev.fairway.tests.proof;

import java.util.ArrayList;
import java.util.List;

/** Runs through all sequences of choices, also where one choice decides which others follow. */
final class Odometer {
    private final List<int[]> digits = new ArrayList<>();
    private int position;

    /** Returns the present value of the next choice, which is below a count. */
    int next(int count) {
        if (position == digits.size()) {
            digits.add(new int[] {0, count});
        }
        return digits.get(position++)[0];
    }

    /** Lets the same choices be made again. */
    void rewind() {
        position = 0;
    }

    /** Moves on to the next sequence, and tells whether there is one. */
    boolean advance() {
        rewind();
        while (!digits.isEmpty()) {
            int[] last = digits.get(digits.size() - 1);
            if (++last[0] < last[1]) {
                return true;
            }
            digits.remove(digits.size() - 1);
        }
        return false;
    }
}
