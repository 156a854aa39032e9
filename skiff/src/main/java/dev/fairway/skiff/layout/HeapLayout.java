package dev.fairway.skiff.layout;

/**
 * The offsets of everything in native memory. An object starts with a header: its size in bytes, a multiple of 8, plus
 * its kind. The kind tells the collector where its references are.
 *
 * <p>A <em>static</em> object lies outside the heap, in the data of a script. Its header is the address of that
 * script's
 * <em>segment</em>, so that the collector can tell which scripts are still in use. Its third word is odd only if it is
 * a string.
 */
public final class HeapLayout {
    public static final int PAYLOAD = 0;
    public static final int TAG = 8;
    public static final int VALUE_BYTES = 16;

    public static final int HEADER = 0;
    public static final int HEADER_BYTES = 8;
    public static final long SIZE_MASK = -8;

    // All kinds are odd. An even header is the address to which the collector has moved the object.
    /** Holds no reference. */
    public static final long RAW = 1;
    /** Holds values. */
    public static final long VECTOR = 3;
    /** Each word is a reference or zero. */
    public static final long REFERENCES = 5;
    /** An array or a map, which keeps its identity while its {@link #STORAGE} is replaced. Only that is a reference. */
    public static final long HANDLE = 7;

    public static final int STORAGE = 8;
    /** A u32 that tells how to read the storage: an array's element type, or a map's {@linkplain Shapes shape}. */
    public static final int FORM = 16;
    /** The u32 length of a string, an array or a map. */
    public static final int LENGTH = 20;

    public static final int HANDLE_SIZE = 24;

    // A string holds valid UTF-8. Its hash is zero until it is needed.
    public static final int STRING_HASH = 8;
    public static final int STATIC_STRING_MARK = 16;
    public static final int STRING_BYTES = 24;

    // While all elements of an array have one tag other than nil, that is its form, and its storage holds bare
    // payloads.
    // Room to grow is filled with zeros.
    /** The form of an array whose storage is a vector. */
    public static final int MIXED = 16;
    /** The form of an array that has no storage yet. */
    public static final int UNTYPED = 17;

    // The storage of a map with a shape is a vector of its values. That of any other is a table: a vector of the next
    // two
    // fields, and of keys and values in the order in which they were added. A removed entry has the key nil.
    /** How many entries there are, removed ones included. */
    public static final int TABLE_USED = element(0);
    /** A hash table with two i32 for each entry: zero, or the number of an entry plus one. */
    public static final int TABLE_INDEX = element(1);

    public static final int TABLE_ENTRIES = element(2);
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

    /** An allocation that may not collect can pass the limit, up to here. */
    public static final int HEAP_END = 16;

    public static final int HASH_SEED = 24;
    public static final int THROWN = 32;

    /** A word that nothing reads, so that a store to it can count as a use. */
    public static final int SINK = 48;

    /** For each shape, the address of a static table of its keys. It is odd until the table's index has been filled. */
    public static final int SHAPE_TABLES = 56;

    public static final int STATE_SIZE = SHAPE_TABLES + Shapes.MAX_COUNT * Long.BYTES;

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

    /** Returns the name of the assumption that the host has not replaced a built-in. */
    public static String isUnreplaced(String builtin) {
        return "skiff.unreplaced." + builtin;
    }
}
