package dev.fairway.runtime.tier;

/** How a program joins the {@link LoadedPrograms}. */
public enum LoadMode {
    /** It sees no other program, and none sees it. */
    ALONE,
    /** It uses the names of the published programs, and may be published itself. */
    SHARED,
    /** Like {@link #ALONE}, for a program that the optimiser has already worked on. It cannot be tiered. */
    OPTIMIZED
}
