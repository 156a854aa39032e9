package dev.fairway.opt;

/** What decides the order of blocks in memory. */
public enum Layout {
    /** Branch probabilities: the likely successor falls through. */
    PROFILE,
    /** The order of the input, with inlined bodies at their call. It serves to show what layout gains. */
    SOURCE
}
