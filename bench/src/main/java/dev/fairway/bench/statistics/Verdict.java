package dev.fairway.bench.statistics;

/** What measurements show about one time against another. */
public enum Verdict {
    FASTER,
    NO_DIFFERENCE,
    SLOWER
}
