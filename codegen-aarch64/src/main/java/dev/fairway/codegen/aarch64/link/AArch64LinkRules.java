package dev.fairway.codegen.aarch64.link;

import static dev.fairway.codegen.aarch64.asm.Gpr.X0;
import static dev.fairway.codegen.aarch64.asm.Gpr.X1;
import static dev.fairway.codegen.aarch64.asm.Gpr.X2;
import static dev.fairway.codegen.aarch64.asm.Gpr.X3;
import static dev.fairway.codegen.aarch64.asm.Gpr.X4;
import static dev.fairway.codegen.aarch64.asm.Gpr.ZR;
import static dev.fairway.codegen.aarch64.asm.Width.W64;

import dev.fairway.codegen.aarch64.asm.AArch64Relocation;
import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.BranchKind;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Opcode.Bare;
import dev.fairway.codegen.aarch64.asm.Opcode.OneRegister;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.object.MappingSymbols;
import dev.fairway.codegen.object.RelocationKind;
import dev.fairway.codegen.object.UnwindRules;
import dev.fairway.ir.unit.Protection;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** How AArch64 code is linked and loaded. */
public final class AArch64LinkRules implements LinkRules {
    private static final int EM_AARCH64 = 183;
    /** {@code ldr x16, .+8}. */
    private static final int LOAD_ADDRESS_BEHIND_JUMP = 0x58000050;

    // Where ctr_el0 has the logarithm of the words in the smallest line of each kind of cache.
    private static final int DATA_LINE_FIELD = 16;
    private static final int INSTRUCTION_LINE_FIELD = 0;

    @Override
    public String architecture() {
        return "aarch64";
    }

    @Override
    public int elfMachine() {
        return EM_AARCH64;
    }

    @Override
    public RelocationKind dataRelocation(boolean relative) {
        return relative ? AArch64Relocation.RELATIVE_32 : AArch64Relocation.ABSOLUTE_64;
    }

    @Override
    public byte[] farJump(long address) {
        return ByteBuffer.allocate(2 * Integer.BYTES + Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(LOAD_ADDRESS_BEHIND_JUMP)
                .put(Assembler.bytesOf(asm -> asm.oneRegister(OneRegister.BR, Gpr.X16)))
                .putLong(address)
                .array();
    }

    /** A {@code nop}. The architecture lets that and a {@code b} replace each other in running code. */
    @Override
    public byte[] disarmedJump() {
        return new byte[] {0x1F, 0x20, 0x03, (byte) 0xD5};
    }

    /** A word of zeros is permanently undefined. */
    @Override
    public byte padding() {
        return 0;
    }

    @Override
    public long branchReach() {
        return 1 << 27;
    }

    @Override
    public byte[] instructionCacheFlush() {
        return Assembler.bytesOf(asm -> {
            asm.oneRegister(OneRegister.READ_CACHE_TYPE, X2);
            forEachLine(asm, DATA_LINE_FIELD, OneRegister.DC_CVAU);
            forEachLine(asm, INSTRUCTION_LINE_FIELD, OneRegister.IC_IVAU);
            asm.bare(Bare.ISB);
            asm.bare(Bare.RET);
        });
    }

    /** Applies an operation to each line from {@code x0} up to {@code x1}, and waits until all cores have seen it. */
    private static void forEachLine(Assembler asm, int sizeField, OneRegister operation) {
        Gpr lineSize = X3;
        Gpr line = X4;
        asm.bitField(Opcode.BitField.UBFM, W64, lineSize, 0, X2, sizeField, 4);
        asm.moveWide(Opcode.MoveWide.MOVZ, W64, line, Integer.BYTES, 0);
        asm.twoSource(Opcode.TwoSource.LSL, W64, lineSize, line, lineSize);
        asm.arithmetic(Arithmetic.SUB, W64, line, ZR, lineSize);
        asm.logic(Logic.AND, W64, line, line, X0);
        CodeLabel next = new CodeLabel();
        CodeLabel test = new CodeLabel();
        asm.branch(BranchKind.ALWAYS, test);
        asm.bind(next);
        asm.oneRegister(operation, line);
        asm.arithmetic(Arithmetic.ADD, W64, line, line, lineSize);
        asm.bind(test);
        asm.arithmetic(Arithmetic.SUBS, W64, ZR, line, X1);
        asm.branch(BranchKind.when(Condition.LO), next);
        asm.bare(Bare.DSB_ISH);
    }

    @Override
    public Optional<MappingSymbols> mappingSymbols() {
        return Optional.of(new MappingSymbols("$x", "$d"));
    }

    @Override
    public UnwindRules unwindRules() {
        return new UnwindRules(Gpr.SP.index(), Gpr.X29.index(), Gpr.X30.index(), 0);
    }

    @Override
    public int protectionProperty() {
        return 0xC0000000; // GNU_PROPERTY_AARCH64_FEATURE_1_AND
    }

    @Override
    public int protectionBit(Protection protection) {
        return switch (protection) {
            case LANDING_PADS -> 1;
            case SIGNED_RETURNS -> 2;
            case SHADOW_STACK -> 4;
        };
    }

    @Override
    public RelocationKind sectionOffsetRelocation() {
        return AArch64Relocation.ABSOLUTE_32;
    }
}
