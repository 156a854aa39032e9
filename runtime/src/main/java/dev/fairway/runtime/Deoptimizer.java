package dev.fairway.runtime;

import java.util.List;

/**
 * Finishes a call whose {@linkplain dev.fairway.ir.builder.FunctionBuilder#guard guard} has failed, as an interpreter
 * in Java does. It runs as a host function, so it may call compiled code, and what it throws reaches the Java caller.
 */
@FunctionalInterface
public interface Deoptimizer {
    /**
     * Takes the frames of the state from the innermost on, and returns a word for each of the function's results: an
     * integer, a ptr, 0 or 1 for a bool, or for either float {@link Double#doubleToRawLongBits}.
     */
    long[] resume(List<ExitFrame> frames);
}
