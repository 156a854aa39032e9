package dev.fairway.skiff.compile;

/** What a script's top-level names stand for. */
public enum Scope {
    /**
     * Nothing can see what the script declares. Its top-level functions are called directly, and a top-level variable
     * that no function uses is a local. It has its own copy of the routines, so that it is optimised as a whole.
     */
    CLOSED,
    /** Each is a global that later scripts can read and assign, as at the prompt. */
    OPEN,
    /** Each is a global that Java binds when a run first uses it, so the script can run against any bindings. */
    LATE
}
