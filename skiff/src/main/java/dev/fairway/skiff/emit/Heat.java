package dev.fairway.skiff.emit;

/**
 * How often some code may run, as far as the text shows. An operation that is <em>written out</em> has its quick cases
 * in place, with a profile of their own. Otherwise it calls a routine, which takes a tenth of the time and memory to
 * compile, and is inlined if it gets hot after all. So each script writes out only so many.
 */
public enum Heat {
    /** At the top level, where the routines are imported. */
    ONCE(0),
    /** At the top level of a script that has its own routines, which a few operations do not pay for. */
    ONCE_IN_FILE(40),
    IN_FUNCTION(400),
    IN_LOOP(600),
    IN_ROUTINE(Integer.MAX_VALUE);

    final int maxWrittenOut;

    Heat(int maxWrittenOut) {
        this.maxWrittenOut = maxWrittenOut;
    }
}
