package dev.fairway.ir;

/** How a function is called. */
public enum Convention {
    /** Carries a hidden context, through which a trap reaches the Java caller. */
    MANAGED,
    /** The platform's plain C ABI. */
    C
}
