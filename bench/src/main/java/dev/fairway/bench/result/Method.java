package dev.fairway.bench.result;

/** How times were taken. */
public enum Method {
    /** CPU time, while all builds take turns on one core. */
    SIDE_BY_SIDE,
    /** Time by the clock, of one build after the other. */
    SEQUENTIAL,
    /** Time by the clock for one call of a function, in each of JMH's iterations. */
    JMH
}
