package dev.fairway.skiff.layout;

/**
 * The offsets of everything in native memory. An object starts with a header: its size in bytes, a multiple of 8, plus
 * its kind. The collector knows just two kinds: raw bytes, and a <em>vector</em> of values. Everything but a string and
 * a map's index is a vector, so a length too is a value with a tag.
 *
 * <p>A <em>static</em> object lies outside the heap, in the data of a script. Its header is the address of that
 * script's
 * <em>segment</em>, so that the collector can tell which scripts are still in use.
 */
public final class HeapLayout {
    public static final int PAYLOAD = 0;
    public static final int TAG = 8;
    public static final int VALUE_BYTES = 16;

    public static final int HEADER = 0;
    public static final int HEADER_BYTES = 8;
    public static final long SIZE_MASK = -8;

    // Both kinds are odd. An even header is the address to which the collector has moved the object.
    public static final long RAW = 1;
    public static final long VECTOR = 3;

    // A string holds valid UTF-8. Its hash is zero until it is needed.
    public static final int STRING_LENGTH = 8;
    public static final int STRING_HASH = 16;
    public static final int STRING_BYTES = 24;

    // An array's elements are a vector with room to grow, which is filled with nil.
    public static final int ARRAY_LENGTH = element(0);
    public static final int ARRAY_ELEMENTS = element(1);
    public static final int ARRAY_SIZE = element(2);

    // A map's entries are a vector of keys and values, in the order in which they were added; a removed one has the key
    // nil. Its index is a hash table with two i32 for each entry: zero, or the number of an entry plus one.
    public static final int MAP_COUNT = element(0);
    public static final int MAP_USED = element(1);
    public static final int MAP_ENTRIES = element(2);
    public static final int MAP_INDEX = element(3);
    public static final int MAP_SIZE = element(4);
    public static final int ENTRY_BYTES = 2 * VALUE_BYTES;
    public static final int INDEX_BYTES_PER_ENTRY = 2 * Integer.BYTES;

    public static final int FUNCTION_CODE = element(0);
    public static final int FUNCTION_ARITY = element(1);
    /** The segment of the script that has the code. */
    public static final int FUNCTION_SEGMENT = element(2);

    public static final int FIRST_CAPTURE = 3;

    // A segment is a static object that holds variables: a script's own, or some of those that scripts share. They are
    // roots if the segment is live. The collector links those that it has yet to scan.
    public static final int SEGMENT_MARK = 8;
    public static final int SEGMENT_NEXT = 16;
    public static final int SEGMENT_COUNT = 24;
    public static final int SEGMENT_VALUES = 32;

    /** The name of the data that all scripts of one engine share. Its fields follow. */
    public static final String STATE = "skiff.state";

    public static final int HEAP_TOP = 0;
    public static final int HEAP_LIMIT = 8;

    /**
     * The place in a script that called a routine last. An error in the routine is reported there. The high half is the
     * number of the script, and the low half that of the place.
     */
    public static final int SITE = 16;

    public static final int HASH_SEED = 24;
    public static final int THROWN = 32;

    /** A word that nothing reads, so that a store to it can count as a use. */
    public static final int SINK = 48;

    public static final int STATE_SIZE = 56;

    public static final int GLOBALS_PER_SEGMENT = 1 << 16;

    private HeapLayout() {}

    /** Returns the offset of a vector's element, which is also the size of a vector with that many. */
    public static int element(int index) {
        return HEADER_BYTES + index * VALUE_BYTES;
    }

    /** Returns the offset of a segment's variable, which is also the size of a segment with that many. */
    public static int variable(int index) {
        return SEGMENT_VALUES + index * VALUE_BYTES;
    }

    /** Returns the name of the segment that has a shared global. */
    public static String segmentOf(int global) {
        return "skiff.globals." + global / GLOBALS_PER_SEGMENT;
    }

    /** Returns the offset of a shared global in its segment. */
    public static int offsetOf(int global) {
        return variable(global % GLOBALS_PER_SEGMENT);
    }

    public static long stringSize(long length) {
        return (STRING_BYTES + length + 7) & SIZE_MASK;
    }
}
