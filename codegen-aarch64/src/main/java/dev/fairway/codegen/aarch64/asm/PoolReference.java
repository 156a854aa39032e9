package dev.fairway.codegen.aarch64.asm;

import dev.fairway.codegen.buffer.BranchForm;
import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.Register;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Gets the address of a function's jump table, or loads one of its float constants. One instruction reaches 1 MiB.
 * Beyond that the address is the sum of two halves of the distance, and from the cold part it is left to the linker.
 *
 * @param load how to load the constant; null for the address
 */
record PoolReference(Register target, @Nullable Access load) implements BranchForm {
    private static final int ADR = 0x10000000;
    private static final int LOAD_LITERAL_FLOAT = 0x1C000000;

    @Override
    public int size(boolean isLong) {
        return isLong ? 3 * Integer.BYTES : Integer.BYTES;
    }

    @Override
    public boolean shortFormReaches(int distance) {
        return Immediates.fitsSigned(distance, 21);
    }

    @Override
    public void write(ByteBuffer code, boolean isLong, int distance) {
        int number = Assembler.number(target);
        if (isLong) {
            code.put(Assembler.bytesOf(asm -> writeLong(asm, distance)));
        } else if (load == null) {
            code.putInt(ADR | AArch64Relocation.addressField(distance) | number);
        } else {
            code.putInt(LOAD_LITERAL_FLOAT | (load.scale() - 2) << 30 | ((distance >> 2) & 0x7FFFF) << 5 | number);
        }
    }

    private void writeLong(Assembler asm, int distance) {
        Gpr near = load == null ? (Gpr) target : Gpr.SECOND_SCRATCH;
        asm.put(ADR | AArch64Relocation.addressField(distance & 0xFFFF) | near.index());
        asm.moveWide(Opcode.MoveWide.MOVZ, Width.W32, Gpr.SCRATCH, distance >>> 16, 16);
        if (load == null) {
            asm.arithmetic(
                    Arithmetic.ADD, Width.W64, near, near, new SecondOperand.Extended(Gpr.SCRATCH, Extension.SXTW, 0));
        } else {
            asm.access(load, target, new Address.Indexed(near, Gpr.SCRATCH, Extension.SXTW, false));
        }
    }

    @Override
    public void writeFar(CodeBuffer code, CodeLabel place) {
        Assembler asm = new Assembler(code);
        Gpr page = load == null ? (Gpr) target : Gpr.SCRATCH;
        code.refer(AArch64Relocation.PAGE, place, 0);
        asm.put(Assembler.ADRP | page.index());
        if (load == null) {
            code.refer(AArch64Relocation.IN_PAGE, place, 0);
            asm.arithmetic(Arithmetic.ADD, Width.W64, page, page, new SecondOperand.Immediate(0));
        } else {
            code.refer(AArch64Relocation.inPage(load), place, 0);
            asm.access(load, target, new Address.Offset(page, 0));
        }
    }
}
