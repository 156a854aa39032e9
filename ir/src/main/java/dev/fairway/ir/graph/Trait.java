package dev.fairway.ir.graph;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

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
    NO_INLINE,
    /** Neither reads nor updates roots, and calls nothing that does. */
    NO_COLLECT,
    /** For a managed function: its body may be replaced while the program runs, so callers know only its name. */
    REDEFINABLE,
    /** For a call in a managed function: a trap ends here, and is told by each {@link CatchResult}. */
    CATCHING,
    /** Of a call: it has one more result, a bool that may be true if the callee was inlined and has taken an exit. */
    REPORTS_EXIT,
    /** Of a call: it makes an {@link Allocation}. */
    ALLOCATES,
    /** Of a call: the callee's name says nothing. Of a function: so for all its calls, and no loop becomes one. */
    NO_BUILTIN,
    /** Of a call: it does not become a jump. Of a function: none of its calls does. */
    NO_TAIL_CALLS,
    /** Of a function: if it has a frame, that is linked to its caller's. */
    FRAME_POINTER,
    /** Of a function: it touches each page of stack as it takes it, so it cannot step over a guard page. */
    STACK_PROBES,
    /** Of a function: if it has memory on the stack, it checks a canary above that before it returns. */
    STACK_PROTECTOR,
    /** Of a function: it checks a canary in any case. */
    STACK_PROTECTOR_ALWAYS,
    /** Of a C function: if its recursion becomes a loop, that still traps instead of running for ever. */
    BOUNDED_RECURSION,
    /** Of a function, like the next four: it runs only on a processor that has this extension, and those before it. */
    SSSE3,
    SSE4_1,
    SSE4_2,
    AVX,
    AVX2,
    /** Of a function: it runs only on a processor that has AVX and the fused multiply-add. */
    FMA;

    /** The traits that promise something of the processor. */
    public static final Set<Trait> EXTENSIONS = Collections.unmodifiableSet(EnumSet.range(SSSE3, FMA));

    /** The traits that concern a function's code wherever that goes, as when it is inlined. */
    public static final Set<Trait> INHERITED =
            Set.of(NO_BUILTIN, NO_TAIL_CALLS, STACK_PROBES, STACK_PROTECTOR, STACK_PROTECTOR_ALWAYS);
}
