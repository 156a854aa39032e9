package dev.fairway.ir.graph;

/** What the front end says about a function, or about the function that a call reaches. */
public enum Trait {
    /** Touches no memory that the caller can see, and returns. */
    PURE,
    /** Writes no memory that the caller can see, and returns. */
    READ_ONLY,
    NO_RETURN,
    /** May return again later, as {@code setjmp} does. */
    RETURNS_TWICE,
    COLD,
    INLINE_HINT,
    ALWAYS_INLINE,
    NO_INLINE
}
