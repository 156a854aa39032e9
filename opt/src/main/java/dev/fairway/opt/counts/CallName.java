package dev.fairway.opt.counts;

/**
 * Names a direct call within its caller, in a way that other calls' coming and going does not change.
 *
 * @param ordinal how many calls of the same callee come before it, in input order
 */
public record CallName(String callee, int ordinal) {}
