package dev.fairway.codegen.aarch64.asm;

import dev.fairway.codegen.buffer.BranchForm;
import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import java.nio.ByteBuffer;

/**
 * A jump within a function. A conditional one reaches 1 MiB, or 32 KiB if it tests a bit; beyond that, the opposite
 * test skips an unconditional jump, which reaches 128 MiB.
 *
 * @param bits the instruction without its distance
 * @param distanceBits how many bits it has for the distance, which counts instructions
 */
public record BranchKind(int bits, int distanceBits) implements BranchForm {
    static final int JUMP_BITS = 0x14000000;
    private static final int JUMP_DISTANCE_BITS = 26;
    private static final int ON_FLAGS = 0x54000000;

    public static final BranchKind ALWAYS = new BranchKind(JUMP_BITS, JUMP_DISTANCE_BITS);

    public static BranchKind when(Condition condition) {
        return new BranchKind(ON_FLAGS | condition.ordinal(), 19);
    }

    public static BranchKind ifZero(Width width, Gpr value) {
        return new BranchKind(0x34000000 | width.integerBit() | value.index(), 19);
    }

    public static BranchKind ifBitClear(Gpr value, int bit) {
        return new BranchKind(0x36000000 | (bit >> 5) << 31 | (bit & 31) << 19 | value.index(), 14);
    }

    /** Returns the conditional branch that is taken just when this one is not. */
    public BranchKind negated() {
        return new BranchKind(bits ^ ((bits & 0xFF000000) == ON_FLAGS ? 1 : 1 << 24), distanceBits);
    }

    private boolean isConditional() {
        return bits != JUMP_BITS;
    }

    @Override
    public int size(boolean isLong) {
        return isLong && isConditional() ? 2 * Integer.BYTES : Integer.BYTES;
    }

    @Override
    public boolean shortFormReaches(int distance) {
        return Immediates.fitsSigned(distance >> 2, distanceBits);
    }

    @Override
    public boolean longFormReaches(int distance) {
        return ALWAYS.shortFormReaches(distance - size(true) + Integer.BYTES);
    }

    @Override
    public void write(ByteBuffer code, boolean isLong, int distance) {
        if (isLong && isConditional()) {
            negated().write(code, false, size(true));
            ALWAYS.write(code, false, distance - Integer.BYTES);
        } else {
            int field = (distance >> 2) & ((1 << distanceBits) - 1);
            code.putInt(bits | (isConditional() ? field << 5 : field));
        }
    }

    /** A linker extends only unconditional jumps. Going by way of an island keeps the likely path falling through. */
    @Override
    public void writeFar(CodeBuffer code, CodeLabel target) {
        if (isConditional()) {
            code.branch(this, code.islandFor(target));
        } else {
            code.refer(AArch64Relocation.JUMP_26, target, 0);
            code.put(Integer.BYTES, bits);
        }
    }
}
