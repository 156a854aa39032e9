package dev.fairway.tests.scale;

import dev.fairway.runtime.Jit;

/** A program of any size that runs in the JIT, and sums the numbers below that size. */
interface JitShape {
    /** Compiles and runs it, and returns the sum. */
    long run(int size, Jit.Builder jit);

    static long sumBelow(int size) {
        return (long) size * (size - 1) / 2;
    }
}
