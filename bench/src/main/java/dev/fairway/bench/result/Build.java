package dev.fairway.bench.result;

import java.util.List;

/** The ways to compile a program. */
public enum Build {
    CLANG,
    CLANG_PGO,
    /** With {@code -O3 -march=native}. */
    CLANG_NATIVE,
    /** With link-time optimisation. */
    CLANG_LTO,
    /** With all of that, and a profile. */
    CLANG_BEST,
    GCC,
    FAIRWAY,
    FAIRWAY_PGO,
    /** With the profile, but with blocks in source order. */
    FAIRWAY_PGO_SOURCE;

    public static final List<Build> OTHER_COMPILERS =
            List.of(CLANG, CLANG_PGO, CLANG_NATIVE, CLANG_LTO, CLANG_BEST, GCC);
    public static final List<Build> OWN = List.of(FAIRWAY, FAIRWAY_PGO, FAIRWAY_PGO_SOURCE);

    @Override
    public String toString() {
        return EnumNames.of(this);
    }
}
