package dev.fairway.opt;

/** How much work the compiler spends on better code. */
public enum OptimizationLevel {
    /** The least that yields code. */
    O0,
    /** The quick tier: the cheap phases that gain most. */
    O1,
    /** Everything. */
    O2
}
