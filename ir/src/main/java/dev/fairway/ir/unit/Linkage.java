package dev.fairway.ir.unit;

/** Who can see a definition, and who can replace it. */
public enum Linkage {
    /** Seen by this program alone, so it may be changed or dropped. */
    INTERNAL,
    /** Seen from outside. If it ends up in a shared library, its address is the one that the dynamic linker picks. */
    EXPORTED,
    /** Seen from outside, but always addressed directly, as in an executable. */
    EXPORTED_DIRECT,
    /** Seen by the other objects of one executable or shared library, and no further. */
    HIDDEN,
    /** Gives way to another definition of the same name, so nothing may be assumed about its content. */
    WEAK
}
