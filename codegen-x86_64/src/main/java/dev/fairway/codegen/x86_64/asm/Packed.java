package dev.fairway.codegen.x86_64.asm;

import static dev.fairway.codegen.x86_64.asm.Feature.AVX;
import static dev.fairway.codegen.x86_64.asm.Feature.AVX2;
import static dev.fairway.codegen.x86_64.asm.Feature.FMA;
import static dev.fairway.codegen.x86_64.asm.Feature.SSE4_1;
import static dev.fairway.codegen.x86_64.asm.Feature.SSE4_2;
import static dev.fairway.codegen.x86_64.asm.Feature.SSSE3;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.BINARY;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.BLEND;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.BROADCAST;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.COMMUTATIVE;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.FUSED;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.INSERT;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.SHIFT;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.STORE;
import static dev.fairway.codegen.x86_64.asm.Packed.Form.UNARY;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The instructions on vectors, each with its bytes as the manuals list them: any mandatory prefix, and the opcode. What
 * follows an underscore in a name tells forms of one mnemonic apart.
 */
public enum Packed {
    MOVAPS(UNARY, 0x0F28),
    MOVUPS(UNARY, 0x0F10),
    MOVUPS_STORE(STORE, 0x0F11),
    MOVD(UNARY, 0x660F6E),
    MOVQ(UNARY, 0x660F6E),
    MOVD_STORE(STORE, 0x660F7E),
    MOVQ_STORE(STORE, 0x660F7E),
    MASKMOVPS(BINARY, 0x660F382C, AVX),
    MASKMOVPD(BINARY, 0x660F382D, AVX),
    MASKMOVPS_STORE(STORE, 0x660F382E, AVX),
    MASKMOVPD_STORE(STORE, 0x660F382F, AVX),

    PADDB(COMMUTATIVE, 0x660FFC),
    PADDW(COMMUTATIVE, 0x660FFD),
    PADDD(COMMUTATIVE, 0x660FFE),
    PADDQ(COMMUTATIVE, 0x660FD4),
    PSUBB(BINARY, 0x660FF8),
    PSUBW(BINARY, 0x660FF9),
    PSUBD(BINARY, 0x660FFA),
    PSUBQ(BINARY, 0x660FFB),
    PADDSB(COMMUTATIVE, 0x660FEC),
    PADDSW(COMMUTATIVE, 0x660FED),
    PADDUSB(COMMUTATIVE, 0x660FDC),
    PADDUSW(COMMUTATIVE, 0x660FDD),
    PSUBSB(BINARY, 0x660FE8),
    PSUBSW(BINARY, 0x660FE9),
    PSUBUSB(BINARY, 0x660FD8),
    PSUBUSW(BINARY, 0x660FD9),
    PMULLW(COMMUTATIVE, 0x660FD5),
    PMULLD(COMMUTATIVE, 0x660F3840, SSE4_1),
    PMULHW(COMMUTATIVE, 0x660FE5),
    PMULHUW(COMMUTATIVE, 0x660FE4),
    PMULDQ(COMMUTATIVE, 0x660F3828, SSE4_1),
    PMULUDQ(COMMUTATIVE, 0x660FF4),
    PMADDWD(COMMUTATIVE, 0x660FF5),
    PMADDUBSW(BINARY, 0x660F3804, SSSE3),
    PSADBW(COMMUTATIVE, 0x660FF6),
    PAVGB(COMMUTATIVE, 0x660FE0),
    PAVGW(COMMUTATIVE, 0x660FE3),
    PABSB(UNARY, 0x660F381C, SSSE3),
    PABSW(UNARY, 0x660F381D, SSSE3),
    PABSD(UNARY, 0x660F381E, SSSE3),
    PMINSB(COMMUTATIVE, 0x660F3838, SSE4_1),
    PMINSW(COMMUTATIVE, 0x660FEA),
    PMINSD(COMMUTATIVE, 0x660F3839, SSE4_1),
    PMAXSB(COMMUTATIVE, 0x660F383C, SSE4_1),
    PMAXSW(COMMUTATIVE, 0x660FEE),
    PMAXSD(COMMUTATIVE, 0x660F383D, SSE4_1),
    PMINUB(COMMUTATIVE, 0x660FDA),
    PMINUW(COMMUTATIVE, 0x660F383A, SSE4_1),
    PMINUD(COMMUTATIVE, 0x660F383B, SSE4_1),
    PMAXUB(COMMUTATIVE, 0x660FDE),
    PMAXUW(COMMUTATIVE, 0x660F383E, SSE4_1),
    PMAXUD(COMMUTATIVE, 0x660F383F, SSE4_1),
    PAND(COMMUTATIVE, 0x660FDB),
    PANDN(BINARY, 0x660FDF),
    POR(COMMUTATIVE, 0x660FEB),
    PXOR(COMMUTATIVE, 0x660FEF),
    PCMPEQB(COMMUTATIVE, 0x660F74),
    PCMPEQW(COMMUTATIVE, 0x660F75),
    PCMPEQD(COMMUTATIVE, 0x660F76),
    PCMPEQQ(COMMUTATIVE, 0x660F3829, SSE4_1),
    PCMPGTB(BINARY, 0x660F64),
    PCMPGTW(BINARY, 0x660F65),
    PCMPGTD(BINARY, 0x660F66),
    PCMPGTQ(BINARY, 0x660F3837, SSE4_2),

    PSLLW(BINARY, 0x660FF1),
    PSLLD(BINARY, 0x660FF2),
    PSLLQ(BINARY, 0x660FF3),
    PSRLW(BINARY, 0x660FD1),
    PSRLD(BINARY, 0x660FD2),
    PSRLQ(BINARY, 0x660FD3),
    PSRAW(BINARY, 0x660FE1),
    PSRAD(BINARY, 0x660FE2),
    PSLLW_IMMEDIATE(0x660F71, 6),
    PSLLD_IMMEDIATE(0x660F72, 6),
    PSLLQ_IMMEDIATE(0x660F73, 6),
    PSRLW_IMMEDIATE(0x660F71, 2),
    PSRLD_IMMEDIATE(0x660F72, 2),
    PSRLQ_IMMEDIATE(0x660F73, 2),
    PSRAW_IMMEDIATE(0x660F71, 4),
    PSRAD_IMMEDIATE(0x660F72, 4),
    PSLLDQ(0x660F73, 7),
    PSRLDQ(0x660F73, 3),
    PSLLVD(BINARY, 0x660F3847, AVX2),
    PSLLVQ(BINARY, 0x660F3847, AVX2),
    PSRLVD(BINARY, 0x660F3845, AVX2),
    PSRLVQ(BINARY, 0x660F3845, AVX2),
    PSRAVD(BINARY, 0x660F3846, AVX2),

    ADDPS(COMMUTATIVE, 0x0F58),
    ADDPD(COMMUTATIVE, 0x660F58),
    SUBPS(BINARY, 0x0F5C),
    SUBPD(BINARY, 0x660F5C),
    MULPS(COMMUTATIVE, 0x0F59),
    MULPD(COMMUTATIVE, 0x660F59),
    DIVPS(BINARY, 0x0F5E),
    DIVPD(BINARY, 0x660F5E),
    MINPS(BINARY, 0x0F5D),
    MINPD(BINARY, 0x660F5D),
    MAXPS(BINARY, 0x0F5F),
    MAXPD(BINARY, 0x660F5F),
    SQRTPS(UNARY, 0x0F51),
    SQRTPD(UNARY, 0x660F51),
    ROUNDPS(UNARY, 0x660F3A08, SSE4_1),
    ROUNDPD(UNARY, 0x660F3A09, SSE4_1),
    CMPPS(BINARY, 0x0FC2),
    CMPPD(BINARY, 0x660FC2),
    /** Stands for whichever form of the fused multiply-add suits the registers. */
    FMADD231PS(FUSED, 0x660F38B8, FMA),

    CVTDQ2PS(UNARY, 0x0F5B),
    CVTTPS2DQ(UNARY, 0xF30F5B),
    CVTDQ2PD(UNARY, 0xF30FE6),
    CVTTPD2DQ(UNARY, 0x660FE6),
    CVTPS2PD(UNARY, 0x0F5A),
    CVTPD2PS(UNARY, 0x660F5A),
    PMOVSXBW(UNARY, 0x660F3820, SSE4_1),
    PMOVSXWD(UNARY, 0x660F3823, SSE4_1),
    PMOVSXDQ(UNARY, 0x660F3825, SSE4_1),
    PMOVZXBW(UNARY, 0x660F3830, SSE4_1),
    PMOVZXWD(UNARY, 0x660F3833, SSE4_1),
    PMOVZXDQ(UNARY, 0x660F3835, SSE4_1),
    PACKSSWB(BINARY, 0x660F63),
    PACKSSDW(BINARY, 0x660F6B),
    PACKUSWB(BINARY, 0x660F67),
    PACKUSDW(BINARY, 0x660F382B, SSE4_1),
    PMOVMSKB(UNARY, 0x660FD7),
    MOVMSKPS(UNARY, 0x0F50),
    MOVMSKPD(UNARY, 0x660F50),

    PUNPCKLBW(BINARY, 0x660F60),
    PUNPCKLWD(BINARY, 0x660F61),
    PUNPCKLDQ(BINARY, 0x660F62),
    PUNPCKLQDQ(BINARY, 0x660F6C),
    PUNPCKHBW(BINARY, 0x660F68),
    PUNPCKHWD(BINARY, 0x660F69),
    PUNPCKHDQ(BINARY, 0x660F6A),
    PUNPCKHQDQ(BINARY, 0x660F6D),
    PSHUFB(BINARY, 0x660F3800, SSSE3),
    PSHUFD(UNARY, 0x660F70),
    PSHUFLW(UNARY, 0xF20F70),
    PSHUFHW(UNARY, 0xF30F70),
    SHUFPS(BINARY, 0x0FC6),
    PALIGNR(BINARY, 0x660F3A0F, SSSE3),
    PBLENDW(BINARY, 0x660F3A0E, SSE4_1),
    BLENDPS(BINARY, 0x660F3A0C, SSE4_1),
    PBLENDVB(BLEND, 0x660F3A4C, AVX),
    PERMD(BINARY, 0x660F3836, AVX2),
    PERMQ(UNARY, 0x660F3A00, AVX2),
    PERM2F128(BINARY, 0x660F3A06, AVX),
    EXTRACTF128(STORE, 0x660F3A19, AVX),
    INSERTF128(BINARY, 0x660F3A18, AVX),
    PBROADCASTB(BROADCAST, 0x660F3878, AVX2),
    PBROADCASTW(BROADCAST, 0x660F3879, AVX2),
    PBROADCASTD(BROADCAST, 0x660F3858, AVX2),
    PBROADCASTQ(BROADCAST, 0x660F3859, AVX2),
    PEXTRB(STORE, 0x660F3A14, SSE4_1),
    PEXTRW(UNARY, 0x660FC5),
    PEXTRD(STORE, 0x660F3A16, SSE4_1),
    PEXTRQ(STORE, 0x660F3A16, SSE4_1),
    PINSRB(INSERT, 0x660F3A20, SSE4_1),
    PINSRW(INSERT, 0x660FC4),
    PINSRD(INSERT, 0x660F3A22, SSE4_1),
    PINSRQ(INSERT, 0x660F3A22, SSE4_1),
    INSERTPS(INSERT, 0x660F3A21, SSE4_1),

    // Only a program's own intrinsics ask for the rest, so it is the program that knows whether they are there.
    PCLMULQDQ(BINARY, 0x660F3A44),
    AESENC(BINARY, 0x660F38DC),
    AESENCLAST(BINARY, 0x660F38DD),
    AESDEC(BINARY, 0x660F38DE),
    AESDECLAST(BINARY, 0x660F38DF),
    AESIMC(UNARY, 0x660F38DB),
    AESKEYGENASSIST(UNARY, 0x660F3ADF),
    SHA1NEXTE(BINARY, 0x0F38C8),
    SHA1MSG1(BINARY, 0x0F38C9),
    SHA1MSG2(BINARY, 0x0F38CA),
    SHA1RNDS4(BINARY, 0x0F3ACC),
    SHA256MSG1(BINARY, 0x0F38CC),
    SHA256MSG2(BINARY, 0x0F38CD),
    /** Has a third source in {@code xmm0}. */
    SHA256RNDS2(BINARY, 0x0F38CB);

    /** What the operands are. */
    public enum Form {
        UNARY,
        BINARY,
        COMMUTATIVE,
        /** A register and a constant count. */
        SHIFT,
        /** The result is the operand that could be memory. */
        STORE,
        /** A vector, and a scalar that may be in memory. */
        INSERT,
        /** A scalar in a vector register or in memory. */
        BROADCAST,
        /** Two vectors, and a mask in the register that the immediate names. */
        BLEND,
        FUSED
    }

    private final Form form;
    private final @Nullable Feature feature;
    final int prefix;
    final int opcode;
    final int digit;

    Packed(Form form, int bytes) {
        this(form, bytes, null, 0);
    }

    Packed(Form form, int bytes, Feature feature) {
        this(form, bytes, feature, 0);
    }

    Packed(int bytes, int digit) {
        this(SHIFT, bytes, null, digit);
    }

    Packed(Form form, int bytes, @Nullable Feature feature, int digit) {
        int below = bytes >>> 24 != 0 || bytes >>> 16 == 0x0F ? 24 : 16;
        this.form = form;
        this.feature = feature;
        this.prefix = bytes >>> below;
        this.opcode = bytes & ((1 << below) - 1);
        this.digit = digit;
    }

    public Form form() {
        return form;
    }

    public boolean isAvailableWith(Set<Feature> features) {
        return feature == null || features.contains(feature);
    }

    public boolean hasVexForm() {
        return compareTo(SHA1NEXTE) < 0;
    }

    public boolean hasImmediate() {
        return opcode >> 8 == 0x0F3A
                || (opcode >= 0x0F70 && opcode <= 0x0F73)
                || (opcode >= 0x0FC2 && opcode <= 0x0FC6);
    }

    /** Tells whether the W bit is set. */
    boolean isQuad() {
        return switch (this) {
            case MOVQ, MOVQ_STORE, PEXTRQ, PINSRQ, PSLLVQ, PSRLVQ, PERMQ -> true;
            default -> false;
        };
    }
}
