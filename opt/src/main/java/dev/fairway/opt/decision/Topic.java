package dev.fairway.opt.decision;

/** What a decision is about. */
public enum Topic {
    LAYOUT,
    COLD_REGION,
    TAIL_COPIES,
    INLINING,
    DUPLICATION,
    ALLOCATIONS,
    SELECTS,
    UNROLLING,
    VECTORS,
    SWITCHES
}
