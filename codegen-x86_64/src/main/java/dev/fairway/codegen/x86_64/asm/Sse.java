package dev.fairway.codegen.x86_64.asm;

import dev.fairway.ir.Type;

/** The SSE instructions that take an SSE register, and another or memory. Each has a mandatory prefix or none. */
public enum Sse {
    MOVSS(0xF3, 0x10),
    MOVSD(0xF2, 0x10),
    MOVUPS(0, 0x10),
    MOVAPS(0, 0x28),
    ADDSS(0xF3, 0x58),
    ADDSD(0xF2, 0x58),
    SUBSS(0xF3, 0x5C),
    SUBSD(0xF2, 0x5C),
    MULSS(0xF3, 0x59),
    MULSD(0xF2, 0x59),
    DIVSS(0xF3, 0x5E),
    DIVSD(0xF2, 0x5E),
    MINSS(0xF3, 0x5D),
    MINSD(0xF2, 0x5D),
    MAXSS(0xF3, 0x5F),
    MAXSD(0xF2, 0x5F),
    SQRTSS(0xF3, 0x51),
    SQRTSD(0xF2, 0x51),
    UCOMISS(0, 0x2E),
    UCOMISD(0x66, 0x2E),
    CVTSS2SD(0xF3, 0x5A),
    CVTSD2SS(0xF2, 0x5A),
    ANDPS(0, 0x54),
    ORPS(0, 0x56),
    XORPS(0, 0x57);

    final int prefix;
    final int opcode;

    Sse(int prefix, int opcode) {
        this.prefix = prefix;
        this.opcode = opcode;
    }

    /** Returns the instruction that loads a float of the given type, or with {@link Assembler#store} stores it. */
    public static Sse move(Type type) {
        return type == Type.F32 ? MOVSS : MOVSD;
    }

    /** Tells whether the instruction reads two values or keeps lanes of one, and so has a third operand in AVX. */
    public boolean hasTwoSources(RegisterOrMemory last) {
        return switch (this) {
            case MOVUPS, MOVAPS, UCOMISS, UCOMISD -> false;
            case MOVSS, MOVSD -> last instanceof Xmm;
            default -> true;
        };
    }
}
