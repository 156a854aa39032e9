package dev.fairway.opt.inline;

/**
 * By how many instructions a body may be larger than its call.
 *
 * @param kindOfCall the reason for that number, as a noun phrase
 */
record InlineThreshold(int size, String kindOfCall) {}
