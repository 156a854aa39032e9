package dev.fairway.opt.phase;

import dev.fairway.ir.unit.FunctionDefinition;

/**
 * A function as its callers may see it. Nobody changes its graph while they look.
 *
 * @param isFinished false for a copy from before the function had its turn, which recursion makes necessary
 * @param hasOneCaller whether the function is internal and the program names it just once, so that it can be dropped
 *     once that call is inlined
 * @param nodesBeforeInlining the size that its graph had before it took in its own callees
 */
public record CalleeSnapshot(
        FunctionDefinition definition, boolean isFinished, boolean hasOneCaller, int nodesBeforeInlining) {}
