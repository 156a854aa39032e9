package dev.fairway.bench.result;

import java.util.List;

/** The ways to compile a program. */
public enum Build {
    CLANG,
    CLANG_PGO,
    GCC,
    FAIRWAY,
    FAIRWAY_PGO,
    /** With the profile, but with blocks in source order. */
    FAIRWAY_PGO_SOURCE;

    public static final List<Build> OTHER_COMPILERS = List.of(CLANG, CLANG_PGO, GCC);
    public static final List<Build> OWN = List.of(FAIRWAY, FAIRWAY_PGO, FAIRWAY_PGO_SOURCE);

    @Override
    public String toString() {
        return EnumNames.of(this);
    }
}
