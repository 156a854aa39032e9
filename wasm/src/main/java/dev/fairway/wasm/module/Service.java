package dev.fairway.wasm.module;

/**
 * What compiled code asks Java for, besides imported functions. All of it goes through the one host function {@link
 * #HOST_FUNCTION}, which takes a selector and four words. The comments give those.
 */
public enum Service {
    /** Memory, pages. */
    GROW_MEMORY,
    /** Memory and segment, destination, source, count. */
    INIT_MEMORY,
    /** Segment. */
    DROP_DATA,
    /** Table, reference, count. */
    GROW_TABLE,
    /** Table and segment, destination, source, count. */
    INIT_TABLE,
    /** Segment. */
    DROP_ELEMENTS,
    /** Table, index, id of a type. Traps unless the entry has that type, and gives its target. */
    RESOLVE,
    /** Those of a call, like an import. The callee belongs to another instance, and has just been resolved. */
    CALL_FOREIGN;

    public static final String HOST_FUNCTION = "fairway.wasm.host";

    private static final Service[] ALL = values();

    /** The selector of an import is its index. */
    public int selector() {
        return ~ordinal();
    }

    public static Service of(int selector) {
        return ALL[~selector];
    }

    /** Puts two indices into one word. */
    public static long pair(long high, long low) {
        return high << Integer.SIZE | low;
    }
}
