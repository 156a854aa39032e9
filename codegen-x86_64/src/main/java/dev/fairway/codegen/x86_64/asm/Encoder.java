package dev.fairway.codegen.x86_64.asm;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.x86_64.link.X86Relocation;
import org.jspecify.annotations.Nullable;

/** Writes the parts that instructions share: prefixes, the opcode, ModRM, SIB, displacement and immediate. */
final class Encoder {
    // Options.
    static final int WIDE = 1;
    static final int BYTE_REGISTER = 2;
    static final int BYTE_OPERAND = 4;
    static final int VECTOR_256 = 8;

    private static final int REX = 0x40;
    private static final int REX_W = REX | 8;
    private static final int REX_R = REX | 4;
    private static final int REX_X = REX | 2;
    private static final int REX_B = REX | 1;

    private static final int SHORT_VEX = 0xC5;
    private static final int LONG_VEX = 0xC4;

    private static final int NO_DISPLACEMENT = 0;
    private static final int DISPLACEMENT_8 = 1;
    private static final int DISPLACEMENT_32 = 2;
    private static final int DIRECT = 3;

    /** In the r/m field this calls for a SIB byte; as the index there, it means none. */
    private static final int SIB = 4;

    /** With no displacement, this r/m means relative to rip, and this base means none. */
    private static final int NO_BASE = 5;

    private final CodeBuffer code;

    Encoder(CodeBuffer code) {
        this.code = code;
    }

    /**
     * Writes an instruction with a ModRM byte.
     *
     * @param prefix the operand-size prefix or a mandatory one, or zero
     * @param opcode a byte, alone or behind 0x0F, 0x0F38 or 0x0F3A
     * @param register a register's number, or the digit that extends the opcode
     */
    void encode(
            int prefix,
            int options,
            int opcode,
            int register,
            RegisterOrMemory operand,
            int immediateBytes,
            long immediate) {
        int rex = ((options & WIDE) != 0 ? REX_W : 0) | (register >= 8 ? REX_R : 0) | rexFor(operand, options);
        rex |= (options & BYTE_REGISTER) != 0 && register >= Gpr.RSP.ordinal() ? REX : 0;
        start(prefix, rex, opcode);
        operands(register, operand, immediateBytes, immediate);
    }

    /**
     * Writes an instruction with a VEX prefix.
     *
     * @param prefix the mandatory prefix that it stands for, or zero
     * @param opcode a byte, behind 0x0F, 0x0F38 or 0x0F3A
     * @param extra the number of the third register; zero if there is none
     */
    void encodeVex(
            int prefix,
            int options,
            int opcode,
            int register,
            int extra,
            RegisterOrMemory operand,
            int immediateBytes,
            long immediate) {
        int extensions = ((register >= 8 ? REX_R : 0) | rexFor(operand, 0)) & 7;
        int map = opcode >> 8 == 0x0F ? 1 : opcode >> 8 == 0x0F38 ? 2 : 3;
        int last = (~extra & 15) << 3
                | ((options & VECTOR_256) != 0 ? 4 : 0)
                | (prefix == 0 ? 0 : prefix == 0x66 ? 1 : prefix == 0xF3 ? 2 : 3);
        boolean isWide = (options & WIDE) != 0;
        if (map == 1 && !isWide && rexFor(operand, 0) == 0) {
            code.put8(SHORT_VEX);
            code.put8((register >= 8 ? 0 : 0x80) | last);
        } else {
            code.put8(LONG_VEX);
            code.put8(~extensions << 5 | map);
            code.put8((isWide ? 0x80 : 0) | last);
        }
        code.put8(opcode);
        operands(register, operand, immediateBytes, immediate);
    }

    private void operands(int register, RegisterOrMemory operand, int immediateBytes, long immediate) {
        if (operand instanceof Address.Computed address) {
            computed(register, address);
        } else if (operand instanceof Enum<?> direct) {
            modRm(DIRECT, register, direct.ordinal());
        } else {
            relative(register, (Address) operand, immediateBytes);
        }
        code.put(immediateBytes, immediate);
    }

    /** Writes an instruction that has its register in the low bits of the opcode. */
    void encodeInOpcode(int options, int opcode, Gpr register) {
        start(0, ((options & WIDE) != 0 ? REX_W : 0) | rexFor(register, options), opcode + (register.ordinal() & 7));
    }

    private void start(int prefix, int rex, int opcode) {
        if (prefix != 0) {
            code.put8(prefix);
        }
        if (rex != 0) {
            code.put8(rex);
        }
        if (opcode > 0xFFFF) {
            code.put8(opcode >> 16);
        }
        if (opcode > 0xFF) {
            code.put8(opcode >> 8);
        }
        code.put8(opcode);
    }

    private static int rexFor(RegisterOrMemory operand, int options) {
        if (operand instanceof Address.Computed address) {
            return (number(address.base()) >= 8 ? REX_B : 0) | (number(address.index()) >= 8 ? REX_X : 0);
        }
        boolean needsRex = (options & BYTE_OPERAND) != 0 && operand instanceof Gpr gpr && gpr.byteNeedsRex();
        return (number(operand) >= 8 ? REX_B : 0) | (needsRex ? REX : 0);
    }

    private static int number(@Nullable RegisterOrMemory operand) {
        return operand instanceof Enum<?> register ? register.ordinal() : 0;
    }

    private void computed(int register, Address.Computed address) {
        int displacement = address.displacement();
        int index = address.index() == null ? SIB : number(address.index());
        if (address.base() == null) {
            modRm(NO_DISPLACEMENT, register, SIB);
            modRm(address.shift(), index, NO_BASE);
            code.put(Integer.BYTES, displacement);
            return;
        }
        int base = number(address.base()) & 7;
        int mode = displacement == 0 && base != NO_BASE
                ? NO_DISPLACEMENT
                : displacement == (byte) displacement ? DISPLACEMENT_8 : DISPLACEMENT_32;
        if (address.index() != null || base == SIB) {
            modRm(mode, register, SIB);
            modRm(address.shift(), index, base);
        } else {
            modRm(mode, register, base);
        }
        code.put(mode == DISPLACEMENT_32 ? Integer.BYTES : mode, displacement);
    }

    /** The processor counts from the end of the instruction, and a relocation from the start of its field. */
    private void relative(int register, Address address, int immediateBytes) {
        modRm(NO_DISPLACEMENT, register, NO_BASE);
        long toEnd = (long) Integer.BYTES + immediateBytes;
        if (address instanceof Address.Local local) {
            code.refer(X86Relocation.RELATIVE_32, local.label(), local.displacement() - toEnd);
        } else if (address instanceof Address.Symbolic symbolic) {
            code.refer(symbolic.relocation(), symbolic.symbol(), symbolic.displacement() - toEnd);
        }
        code.put(Integer.BYTES, 0);
    }

    /** Writes a ModRM byte, or a SIB byte, which has the same layout. */
    private void modRm(int top, int middle, int bottom) {
        code.put8(top << 6 | (middle & 7) << 3 | (bottom & 7));
    }
}
