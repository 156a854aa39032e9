package dev.fairway.opt.inline;

import dev.fairway.ir.graph.Invocation;
import dev.fairway.opt.phase.CalleeSnapshot;

/**
 * A call that could be inlined.
 *
 * @param frequency how often it runs for each call of the caller
 * @param size the instructions that the body would have here
 */
record CallSite(
        Invocation call,
        CalleeSnapshot callee,
        double frequency,
        int size,
        long frameBytes,
        boolean isForced,
        InlineThreshold threshold) {}
