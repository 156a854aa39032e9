package dev.fairway.codegen.aarch64.asm;

import static dev.fairway.codegen.aarch64.asm.Neon.Fields.EXTENSION;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.FLOAT;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.FLOAT_LANE;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.HALF;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.LANE;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.LEFT_SHIFT;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.NONE;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.POSITION;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.RIGHT_SHIFT;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.SIZE;
import static dev.fairway.codegen.aarch64.asm.Neon.Fields.SIZE_AND_HALF;

/** The instructions on vectors of 128 bits. What follows an underscore in a name tells forms of one mnemonic apart. */
public enum Neon {
    ADD(0x4E208400, SIZE),
    SUB(0x6E208400, SIZE),
    MUL(0x4E209C00, SIZE),
    MLA(0x4E209400, SIZE),
    MLS(0x6E209400, SIZE),
    NEG(0x6E20B800, SIZE),
    ABS(0x4E20B800, SIZE),
    CNT(0x4E205800, NONE),
    AND(0x4E201C00, NONE),
    BIC(0x4E601C00, NONE),
    ORR(0x4EA01C00, NONE),
    EOR(0x6E201C00, NONE),
    MVN(0x6E205800, NONE),
    BSL(0x6E601C00, NONE),
    BIT(0x6EA01C00, NONE),
    BIF(0x6EE01C00, NONE),
    SMIN(0x4E206C00, SIZE),
    SMAX(0x4E206400, SIZE),
    UMIN(0x6E206C00, SIZE),
    UMAX(0x6E206400, SIZE),
    SQADD(0x4E200C00, SIZE),
    UQADD(0x6E200C00, SIZE),
    SQSUB(0x4E202C00, SIZE),
    UQSUB(0x6E202C00, SIZE),
    URHADD(0x6E201400, SIZE),
    UABD(0x6E207400, SIZE),
    CMEQ(0x6E208C00, SIZE),
    CMGT(0x4E203400, SIZE),
    CMGE(0x4E203C00, SIZE),
    CMHI(0x6E203400, SIZE),
    CMHS(0x6E203C00, SIZE),
    SSHL(0x4E204400, SIZE),
    USHL(0x6E204400, SIZE),
    SHL(0x4F005400, LEFT_SHIFT),
    SSHR(0x4F000400, RIGHT_SHIFT),
    USHR(0x6F000400, RIGHT_SHIFT),
    USRA(0x6F001400, RIGHT_SHIFT),

    FADD(0x4E20D400, FLOAT),
    FSUB(0x4EA0D400, FLOAT),
    FMUL(0x6E20DC00, FLOAT),
    FDIV(0x6E20FC00, FLOAT),
    FMUL_LANE(0x4F809000, FLOAT_LANE),
    FMLA(0x4E20CC00, FLOAT),
    FMIN(0x4EA0F400, FLOAT),
    FMAX(0x4E20F400, FLOAT),
    FNEG(0x6EA0F800, FLOAT),
    FABS(0x4EA0F800, FLOAT),
    FSQRT(0x6EA1F800, FLOAT),
    FRINTN(0x4E218800, FLOAT),
    FRINTM(0x4E219800, FLOAT),
    FRINTP(0x4EA18800, FLOAT),
    FRINTZ(0x4EA19800, FLOAT),
    FCMEQ(0x4E20E400, FLOAT),
    FCMGE(0x6E20E400, FLOAT),
    FCMGT(0x6EA0E400, FLOAT),
    SCVTF(0x4E21D800, FLOAT),
    UCVTF(0x6E21D800, FLOAT),
    FCVTZS(0x4EA1B800, FLOAT),
    FCVTZU(0x6EA1B800, FLOAT),

    SSHLL(0x0F00A400, EXTENSION),
    USHLL(0x2F00A400, EXTENSION),
    FCVTL(0x0E617800, HALF),
    FCVTN(0x0E616800, HALF),
    FCVTN2(0x4E616800, NONE),
    XTN(0x0E212800, SIZE_AND_HALF),
    SQXTN(0x0E214800, SIZE_AND_HALF),
    SQXTN2(0x4E214800, SIZE),
    SQXTUN(0x2E212800, SIZE_AND_HALF),
    SQXTUN2(0x6E212800, SIZE),
    SADDW(0x0E201000, SIZE_AND_HALF),
    UADDW(0x2E201000, SIZE_AND_HALF),
    SMULL(0x0E20C000, SIZE_AND_HALF),
    UMULL(0x2E20C000, SIZE_AND_HALF),
    SMLAL(0x0E208000, SIZE_AND_HALF),
    UMLAL(0x2E208000, SIZE_AND_HALF),
    SADDLP(0x4E202800, SIZE),
    UADDLP(0x6E202800, SIZE),
    SADALP(0x4E206800, SIZE),
    UADALP(0x6E206800, SIZE),
    ADDP(0x4E20BC00, SIZE),
    UMAXP(0x6E20A400, SIZE),
    ADDV(0x4E31B800, SIZE),
    SMINV(0x4E31A800, SIZE),
    SMAXV(0x4E30A800, SIZE),
    UMINV(0x6E31A800, SIZE),
    UMAXV(0x6E30A800, SIZE),

    ZIP1(0x4E003800, SIZE),
    ZIP2(0x4E007800, SIZE),
    UZP1(0x4E001800, SIZE),
    UZP2(0x4E005800, SIZE),
    TRN1(0x4E002800, SIZE),
    TRN2(0x4E006800, SIZE),
    REV16(0x4E201800, SIZE),
    REV32(0x6E200800, SIZE),
    REV64(0x4E200800, SIZE),
    EXT(0x6E000000, POSITION),
    TBL(0x4E000000, NONE),
    TBX(0x4E001000, NONE),
    DUP(0x4E000400, LANE),
    DUP_GENERAL(0x4E000C00, LANE),
    DUP_SCALAR(0x5E000400, LANE),
    INS(0x6E000400, LANE),
    INS_GENERAL(0x4E001C00, LANE),
    UMOV(0x0E003C00, LANE);

    /** Where an instruction has the width of its lanes, and its one number. For two widths, the narrower counts. */
    enum Fields {
        NONE,
        SIZE,
        FLOAT,
        /** The number is 1 for the upper half of the narrower operand. */
        HALF,
        SIZE_AND_HALF,
        EXTENSION,
        LEFT_SHIFT,
        RIGHT_SHIFT,
        LANE,
        FLOAT_LANE,
        /** The number counts bytes. */
        POSITION
    }

    private static final int WHOLE_REGISTER = 1 << 30;

    private final int bits;
    private final Fields fields;

    Neon(int bits, Fields fields) {
        this.bits = bits;
        this.fields = fields;
    }

    /** Tells whether the result's register is also the first input. */
    public boolean accumulates() {
        return switch (this) {
            case MLA, MLS, FMLA, SMLAL, UMLAL, SADALP, UADALP, USRA, FCVTN2, SQXTN2, SQXTUN2, TBX, INS, INS_GENERAL ->
                true;
            default -> false;
        };
    }

    /** Returns the instruction without its registers. */
    int encode(int laneBits, int number) {
        int size = Integer.numberOfTrailingZeros(laneBits / Byte.SIZE);
        return bits
                | switch (fields) {
                    case NONE -> 0;
                    case SIZE -> size << 22;
                    case FLOAT -> (size & 1) << 22;
                    case HALF -> number * WHOLE_REGISTER;
                    case SIZE_AND_HALF -> size << 22 | number * WHOLE_REGISTER;
                    case EXTENSION -> laneBits << 16 | number * WHOLE_REGISTER;
                    case LEFT_SHIFT -> (laneBits + number) << 16;
                    case RIGHT_SHIFT -> (2 * laneBits - number) << 16;
                    case LANE ->
                        (2 * number + 1) << (16 + size) | (this == UMOV && laneBits == Long.SIZE ? WHOLE_REGISTER : 0);
                    case FLOAT_LANE ->
                        laneBits == Long.SIZE ? (1 << 22 | number << 11) : ((number & 1) << 21 | (number >> 1) << 11);
                    case POSITION -> number << 11;
                };
    }
}
