package dev.fairway.opt.phase;

/**
 * The executions of a call that no longer enter its callee.
 *
 * @param isRecursive whether the call was part of a cycle
 */
public record InlinedCalls(String callee, double count, boolean isRecursive) {}
