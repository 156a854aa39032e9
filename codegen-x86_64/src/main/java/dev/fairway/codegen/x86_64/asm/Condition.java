package dev.fairway.codegen.x86_64.asm;

/** The conditions on the flags, in the order of their encoding, in which each is next to its opposite. */
public enum Condition {
    O,
    NO,
    B,
    AE,
    E,
    NE,
    BE,
    A,
    S,
    NS,
    P,
    NP,
    L,
    GE,
    LE,
    G;

    private static final Condition[] ALL = values();

    public Condition negated() {
        return ALL[ordinal() ^ 1];
    }
}
