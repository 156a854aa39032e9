package dev.fairway.codegen.aarch64.asm;

import static dev.fairway.codegen.aarch64.asm.Gpr.SCRATCH;
import static dev.fairway.codegen.aarch64.asm.Gpr.SP;
import static dev.fairway.codegen.aarch64.asm.Gpr.ZR;
import static dev.fairway.codegen.aarch64.asm.Width.W32;
import static dev.fairway.codegen.aarch64.asm.Width.W64;

import dev.fairway.codegen.aarch64.asm.Opcode.BitField;
import dev.fairway.codegen.aarch64.asm.Opcode.MoveWide;
import dev.fairway.codegen.aarch64.asm.SecondOperand.Immediate;
import dev.fairway.codegen.lir.Register;
import org.jspecify.annotations.Nullable;

/**
 * Operations with a constant or an offset of any size, in as few instructions as it allows. They leave the flags alone,
 * and may overwrite {@link Gpr#SCRATCH}.
 */
public final class Sequences {
    private static final int HALFWORD = 0xFFFF;
    private static final long MAX_TWO_IMMEDIATES = 0xFFFFFF;

    /** An access that the next may join, if the buffer is still at the given version. */
    private record Lone(Access access, Register value, Address.Offset address, int version) {}

    private final Assembler asm;
    private @Nullable Lone lone;

    public Sequences(Assembler asm) {
        this.asm = asm;
    }

    /** Copies a register, unless the value is there already. */
    public void copy(Gpr to, Gpr from) {
        if (to != from && (to == SP || from == SP)) {
            asm.arithmetic(Arithmetic.ADD, W64, to, from, new Immediate(0));
        } else if (to != from) {
            asm.logic(Logic.ORR, W64, to, ZR, from);
        }
    }

    public void copyVector(Fpr to, Fpr from) {
        if (to != from) {
            asm.neon(Neon.ORR, Byte.SIZE, 0, to, from, from);
        }
    }

    public void extend(Extension extension, Gpr to, Gpr from) {
        if (extension == Extension.UXTW) {
            asm.logic(Logic.ORR, W32, to, ZR, from);
        } else if (extension.isSigned()) {
            asm.bitField(BitField.SBFM, W64, to, 0, from, 0, extension.bits());
        } else {
            asm.bitField(BitField.UBFM, W32, to, 0, from, 0, extension.bits());
        }
    }

    /**
     * Starts from what one instruction can make, which is a halfword among zeros or among ones, or a logical immediate,
     * and then replaces the halfwords that differ.
     */
    public void constant(Gpr to, long value) {
        Width width = value >>> Integer.SIZE == 0 ? W32 : W64;
        long background = differences(value, width.mask()) < differences(value, 0) ? width.mask() : 0;
        long start = differences(value, background) > 1 ? nearestLogical(width, value) : 0;
        if (start != 0 && differences(value, start) + 1 < differences(value, background)) {
            asm.logic(Logic.ORR, width, to, ZR, new Immediate(start));
        } else {
            int shift = Long.numberOfTrailingZeros(value ^ background) & 0x30;
            long halfword = (value ^ background) & ((long) HALFWORD << shift);
            asm.moveWide(background == 0 ? MoveWide.MOVZ : MoveWide.MOVN, width, to, (int) (halfword >>> shift), shift);
            start = background ^ halfword;
        }
        for (int shift = 0; shift < Long.SIZE; shift += Short.SIZE) {
            if ((((value ^ start) >>> shift) & HALFWORD) != 0) {
                asm.moveWide(MoveWide.MOVK, width, to, (int) (value >>> shift), shift);
            }
        }
    }

    /** Returns the value if it is a logical immediate, or one that differs in one halfword, or else zero. */
    private static long nearestLogical(Width width, long value) {
        if (Immediates.isLogical(width, value)) {
            return value;
        }
        for (int shift = 0; width == W64 && shift < Long.SIZE; shift += Short.SIZE) {
            long hole = (long) HALFWORD << shift;
            for (long filling : new long[] {0, -1, Long.rotateLeft(value, Integer.SIZE)}) {
                long candidate = (value & ~hole) | (filling & hole);
                if (Immediates.isLogical(W64, candidate)) {
                    return candidate;
                }
            }
        }
        return 0;
    }

    private static int differences(long value, long other) {
        int count = 0;
        for (long rest = value ^ other; rest != 0; rest >>>= Short.SIZE) {
            count += (rest & HALFWORD) == 0 ? 0 : 1;
        }
        return count;
    }

    /** Adds a constant to a 64-bit register other than the scratch one, or to the stack pointer. */
    public void add(Gpr to, Gpr from, long amount) {
        Arithmetic operation = amount < 0 ? Arithmetic.SUB : Arithmetic.ADD;
        long size = Math.abs(amount);
        if (amount == 0) {
            copy(to, from);
        } else if (Immediates.isArithmetic(size)) {
            asm.arithmetic(operation, W64, to, from, new Immediate(size));
        } else if (size <= MAX_TWO_IMMEDIATES) {
            asm.arithmetic(operation, W64, to, from, new Immediate(size & ~0xFFF));
            asm.arithmetic(operation, W64, to, to, new Immediate(size & 0xFFF));
        } else {
            constant(SCRATCH, size);
            asm.arithmetic(operation, W64, to, from, SCRATCH);
        }
    }

    /** Loads or stores any register but the scratch one, as an instruction of its own. */
    public void accessAlone(Access access, Register value, Address address) {
        asm.access(access, value, withinReach(access, address));
    }

    /**
     * Like {@link #accessAlone}, but two accesses in a row to neighbouring places become one {@code ldp} or
     * {@code stp}.
     */
    public void access(Access access, Register value, Address address) {
        Address near = withinReach(access, address);
        if (near instanceof Address.Offset at && tryJoin(access, value, at)) {
            return;
        }
        asm.access(access, value, near);
        lone = near instanceof Address.Offset at
                ? new Lone(access, value, at, asm.code().version())
                : null;
    }

    private boolean tryJoin(Access access, Register value, Address.Offset address) {
        Lone last = lone;
        if (last == null
                || last.version != asm.code().version()
                || last.access != access
                || last.address.base() != address.base()
                || Math.abs(address.offset() - last.address.offset()) != access.bytes()
                || (access.isLoad() && (last.value == value || last.value == address.base()))) {
            return false;
        }
        boolean ascends = address.offset() > last.address.offset();
        Address.Offset lower = ascends ? last.address : address;
        if (!access.pairReaches(lower.offset())) {
            return false;
        }
        asm.code().retract(Integer.BYTES);
        asm.accessPair(access, ascends ? last.value : value, ascends ? value : last.value, lower);
        return true;
    }

    private Address withinReach(Access access, Address address) {
        if (!(address instanceof Address.Offset at) || access.reaches(at.offset())) {
            return address;
        }
        long low = at.offset() & 0xFFF;
        if (access.reaches(low) && Immediates.isArithmetic(Math.abs(at.offset() - low))) {
            add(SCRATCH, at.base(), at.offset() - low);
            return new Address.Offset(SCRATCH, low);
        }
        constant(SCRATCH, at.offset());
        return new Address.Indexed(at.base(), SCRATCH, Extension.UXTX, false);
    }
}
