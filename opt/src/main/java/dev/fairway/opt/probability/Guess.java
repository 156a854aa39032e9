package dev.fairway.opt.probability;

import dev.fairway.ir.graph.Expect;
import org.jspecify.annotations.Nullable;

/**
 * What a node's value is likely to be on some of the paths that lead to it.
 *
 * @param share how many of all executions come along those paths
 * @param origin the hint that says so; null for a constant
 */
record Guess(long value, double share, @Nullable Expect origin) {
    double confidence() {
        return origin == null ? 1 : origin.probability();
    }
}
