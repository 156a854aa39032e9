package dev.fairway.skiff.emit;

/** The host functions through which compiled code reaches Java. Each tells whether it has succeeded. */
public final class Callbacks {
    /** Makes room: {@code (bytes)}. */
    public static final String COLLECT = "skiff.collect";

    /** Calls a Java function: {@code (number, values, count)}. The result replaces the first value. */
    public static final String CALL = "skiff.call";

    /** Makes a value of what was caught: {@code (error, detail, result)}. */
    public static final String CAUGHT = "skiff.caught";

    /** Gives an unbound global its meaning: {@code (global, access)}. */
    public static final String BIND = "skiff.bind";

    /** Writes one more than the shape that a map has with another key, as a u16: {@code (shape, key, place)}. */
    public static final String EXTEND_SHAPE = "skiff.extend_shape";

    /** The number of the Java function that makes text of any value. It has no name, so nothing replaces it. */
    public static final int TO_TEXT = 0;

    /** Likewise for the one that fails, given the name of a built-in and the counts of its parameters and arguments. */
    public static final int WRONG_ARITY = 1;

    private Callbacks() {}

    /** Turns a global's number into that of the Java function which is bound to it, and back. */
    public static int boundFunction(int global) {
        return ~global;
    }
}
