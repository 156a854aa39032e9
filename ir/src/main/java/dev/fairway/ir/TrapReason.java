package dev.fairway.ir;

/** Why a function stopped instead of returning. New reasons go at the end: compiled code holds the ordinals. */
public enum TrapReason {
    /** The program asked for it. */
    EXPLICIT,
    /** A checked division or remainder had a zero divisor. */
    DIVISION_BY_ZERO,
    /** Calls were nested too deeply for the thread's stack. */
    STACK_OVERFLOW
}
