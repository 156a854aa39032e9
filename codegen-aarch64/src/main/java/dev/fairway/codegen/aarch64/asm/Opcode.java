package dev.fairway.codegen.aarch64.asm;

/** The instructions whose operands are all registers, but for an immediate or a condition that a method adds. */
public final class Opcode {
    private Opcode() {}

    /** Integer instructions with one input. */
    public enum OneSource {
        RBIT(0x5AC00000),
        REV16(0x5AC00400),
        REV(0x5AC00800),
        CLZ(0x5AC01000);

        final int bits;

        OneSource(int bits) {
            this.bits = bits;
        }
    }

    /** Integer instructions with two inputs. The high halves of products are of 64 bits only. */
    public enum TwoSource {
        UDIV(0x1AC00800),
        SDIV(0x1AC00C00),
        LSL(0x1AC02000),
        LSR(0x1AC02400),
        ASR(0x1AC02800),
        ROR(0x1AC02C00),
        SMULH(0x1B407C00),
        UMULH(0x1BC07C00);

        final int bits;

        TwoSource(int bits) {
            this.bits = bits;
        }
    }

    /** A product added to a register or subtracted from it. The long forms make 64 bits of two 32-bit factors. */
    public enum Multiply {
        MADD(0x1B000000),
        MSUB(0x1B008000),
        SMADDL(0x1B200000),
        SMSUBL(0x1B208000),
        UMADDL(0x1BA00000),
        UMSUBL(0x1BA08000);

        final int bits;

        Multiply(int bits) {
            this.bits = bits;
        }
    }

    /** The first input if a condition holds, and else the second: as it is, plus one, inverted or negated. */
    public enum Choice {
        CSEL(0x1A800000),
        CSINC(0x1A800400),
        CSINV(0x5A800000),
        CSNEG(0x5A800400);

        final int bits;

        Choice(int bits) {
            this.bits = bits;
        }
    }

    /** Moves of a run of bits, which extend its sign, keep the target's other bits, or clear them. */
    public enum BitField {
        SBFM,
        BFM,
        UBFM
    }

    /** Moves of 16 bits, which set, clear or keep the target's other bits. */
    public enum MoveWide {
        MOVN(0x12800000),
        MOVZ(0x52800000),
        MOVK(0x72800000);

        final int bits;

        MoveWide(int bits) {
            this.bits = bits;
        }
    }

    /** Float instructions with one input. {@code FCVT} goes from the given width to the other. */
    public enum FloatUnary {
        FMOV(0),
        FABS(1),
        FNEG(2),
        FSQRT(3),
        FCVT(5),
        FRINTN(8),
        FRINTP(9),
        FRINTM(10),
        FRINTZ(11);

        final int code;

        FloatUnary(int code) {
            this.code = code;
        }
    }

    /** Float instructions with two inputs, in the order of their encoding. */
    public enum FloatBinary {
        FMUL,
        FDIV,
        FADD,
        FSUB,
        FMAX,
        FMIN
    }

    /** Instructions that go from one bank of registers to the other. Those that give integers saturate. */
    public enum Conversion {
        SCVTF(0x1E220000),
        UCVTF(0x1E230000),
        FCVTZS(0x1E380000),
        FCVTZU(0x1E390000),
        FMOV_TO_GENERAL(0x1E260000),
        FMOV_TO_FLOAT(0x1E270000);

        final int bits;

        Conversion(int bits) {
            this.bits = bits;
        }
    }

    /** Accesses that order others, or that watch an address. */
    public enum Ordered {
        LDAR(0x08DFFC00),
        STLR(0x089FFC00),
        LDAXR(0x085FFC00);

        final int bits;

        Ordered(int bits) {
            this.bits = bits;
        }
    }

    /** Instructions with one register. */
    public enum OneRegister {
        BR(0xD61F0000, 5),
        BLR(0xD63F0000, 5),
        /** Reads {@code ctr_el0}, which has the sizes of cache lines. */
        READ_CACHE_TYPE(0xD53B0020, 0),
        /** Reads {@code tpidr_el0}. */
        READ_THREAD_POINTER(0xD53BD040, 0),
        /** Reads {@code cntvct_el0}, which counts time. */
        READ_COUNTER(0xD53BE040, 0),
        /** Reads {@code cntfrq_el0}, that counter's steps in a second. */
        READ_COUNTER_FREQUENCY(0xD53BE000, 0),
        /** Reads {@code fpcr}. */
        READ_FLOAT_CONTROL(0xD53B4400, 0),
        /** Writes a line of the data cache back to where instructions are fetched from. */
        DC_CVAU(0xD50B7B20, 0),
        /** Drops a line from the instruction caches of all cores. */
        IC_IVAU(0xD50B7520, 0);

        final int bits;
        final int position;

        OneRegister(int bits, int position) {
            this.bits = bits;
            this.position = position;
        }
    }

    /** Instructions without operands. */
    public enum Bare {
        RET(0xD65F03C0),
        NOP(0xD503201F),
        YIELD(0xD503203F),
        UDF(0),
        DMB_ISH(0xD5033BBF),
        DSB_ISH(0xD5033B9F),
        ISB(0xD5033FDF),
        // The rest do nothing on a processor that lacks them.
        BTI_C(0xD503245F),
        BTI_J(0xD503249F),
        PACIASP(0xD503233F),
        AUTIASP(0xD50323BF);

        final int bits;

        Bare(int bits) {
            this.bits = bits;
        }
    }
}
