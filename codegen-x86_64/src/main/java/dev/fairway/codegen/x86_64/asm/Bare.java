package dev.fairway.codegen.x86_64.asm;

import java.util.HexFormat;

/** The instructions with no explicit operand. */
public enum Bare {
    RET("c3"),
    UD2("0f0b"),
    CDQ("99"),
    CQO("4899"),
    MFENCE("0faef0"),
    ENDBR64("f30f1efa"),
    CPUID("0fa2"),
    XGETBV("0f01d0"),
    RDTSC("0f31"),
    RDTSCP("0f01f9"),
    PAUSE("f390"),
    /** Like the next three, replaces the two top values of the x87 stack by the lower one combined with the upper. */
    FADDP("dec1"),
    FSUBP("dee9"),
    FMULP("dec9"),
    FDIVP("def9"),
    FSQRT("d9fa"),
    REP_MOVSB("f3a4"),
    VZEROUPPER("c5f877");

    @SuppressWarnings("ImmutableEnumChecker") // Only the assembler sees it, and only reads it.
    private final byte[] bytes;

    Bare(String encoding) {
        bytes = HexFormat.of().parseHex(encoding);
    }

    byte[] bytes() {
        return bytes;
    }
}
