package dev.fairway.ir.support;

/** The switch for self-checks that are too slow for everyday use. Tests turn it on. */
public final class Verification {
    /** With {@code -Dfairway.verify=true}, every phase's graph and every register allocation is checked. */
    public static final boolean ENABLED = Boolean.getBoolean("fairway.verify");

    private Verification() {}
}
