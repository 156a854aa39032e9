package dev.fairway.codegen.aarch64.asm;

import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.ir.Type;

/** Loads and stores. A load clears the rest of its register, or extends its sign through all 64 bits. */
public enum Access {
    STRB(0, 0x38000000, 0),
    LDRB(0, 0x38400000, 0),
    LDRSB(0, 0x38800000, 0),
    STRH(1, 0x78000000, 0),
    LDRH(1, 0x78400000, 0),
    LDRSH(1, 0x78800000, 0),
    STR_W(2, 0xB8000000, 0x28000000),
    LDR_W(2, 0xB8400000, 0x28400000),
    LDRSW(2, 0xB8800000, 0x68400000),
    STR_X(3, 0xF8000000, 0xA8000000),
    LDR_X(3, 0xF8400000, 0xA8400000),
    STR_S(2, 0xBC000000, 0x2C000000),
    LDR_S(2, 0xBC400000, 0x2C400000),
    STR_D(3, 0xFC000000, 0x6C000000),
    LDR_D(3, 0xFC400000, 0x6C400000),
    STR_Q(4, 0x3C800000, 0xAC000000),
    LDR_Q(4, 0x3CC00000, 0xAC400000),
    /** A prefetch. It is addressed like a load of eight bytes, but cannot advance, and has a hint for a register. */
    PRFM(3, 0xF8800000, 0);

    /** The register whose number is the hint {@code pldl1keep}: to be read, from the first level of the cache. */
    public static final Gpr PLDL1KEEP = Gpr.X0;

    private final int scale;
    final int bits;
    /** The encoding for two registers; zero if there is none. */
    final int pairBits;

    Access(int scale, int bits, int pairBits) {
        this.scale = scale;
        this.bits = bits;
        this.pairBits = pairBits;
    }

    public static Access load(RegisterClass bank, int bytes) {
        boolean isFloat = bank == RegisterClass.FLOAT;
        return switch (bytes) {
            case 1 -> LDRB;
            case 2 -> LDRH;
            case 4 -> isFloat ? LDR_S : LDR_W;
            case 8 -> isFloat ? LDR_D : LDR_X;
            default -> LDR_Q;
        };
    }

    public static Access store(RegisterClass bank, int bytes) {
        boolean isFloat = bank == RegisterClass.FLOAT;
        return switch (bytes) {
            case 1 -> STRB;
            case 2 -> STRH;
            case 4 -> isFloat ? STR_S : STR_W;
            case 8 -> isFloat ? STR_D : STR_X;
            default -> STR_Q;
        };
    }

    public static Access load(Type type) {
        return load(RegisterClass.of(type), type.bytes());
    }

    public static Access store(Type type) {
        return store(RegisterClass.of(type), type.bytes());
    }

    public static Access signedLoad(Type type) {
        return type == Type.I8 ? LDRSB : type == Type.I16 ? LDRSH : LDRSW;
    }

    /** Returns the logarithm of the size. */
    public int scale() {
        return scale;
    }

    public int bytes() {
        return 1 << scale;
    }

    public boolean isLoad() {
        return this != STR_Q && (bits & 0x00C00000) != 0;
    }

    /** Tells whether one instruction can hold an offset: any of 9 signed bits, or up to 4,095 times the size. */
    public boolean reaches(long offset) {
        return Immediates.isStep(offset) || reachesScaled(offset);
    }

    boolean reachesScaled(long offset) {
        return offset % bytes() == 0 && offset >= 0 && offset >> scale < 1 << 12;
    }

    /** Tells whether there is an instruction for two registers, and it can hold an offset. */
    public boolean pairReaches(long offset) {
        return pairBits != 0 && offset % bytes() == 0 && Immediates.fitsSigned(offset >> scale, 7);
    }
}
