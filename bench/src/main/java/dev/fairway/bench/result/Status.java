package dev.fairway.bench.result;

/** Whether a build has times, and if not, why. */
public enum Status {
    OK,
    NOT_BUILT,
    /** It ended by a signal, or with an exit status other than zero. */
    CRASHED,
    TIMED_OUT,
    OUTPUT_DIFFERS
}
