package dev.fairway.codegen.x86_64.asm;

import java.util.HexFormat;

/** The instructions with no explicit operand. */
public enum Bare {
    RET("c3"),
    UD2("0f0b"),
    CDQ("99"),
    CQO("4899"),
    MFENCE("0faef0"),
    REP_MOVSB("f3a4");

    private final String encoding;

    Bare(String encoding) {
        this.encoding = encoding;
    }

    byte[] bytes() {
        return HexFormat.of().parseHex(encoding);
    }
}
