package dev.fairway.skiff.layout;

/** What the collector knows of a {@linkplain HeapLayout#SEGMENT_MARK segment}. It is held as the ordinal. */
public enum Mark {
    /** It is in use. That is zero, so a segment which nobody unmarks stays. */
    LIVE,
    /** Nothing refers to it. */
    UNREACHED,
    /** Only string literals of its script are in use. */
    LITERALS_REACHED,
    /** Those literals are to be copied into the heap, so that the script can go. */
    EVACUATING
}
