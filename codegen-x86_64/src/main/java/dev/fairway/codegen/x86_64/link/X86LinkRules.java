package dev.fairway.codegen.x86_64.link;

import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.object.RelocationKind;
import dev.fairway.codegen.object.UnwindRules;
import dev.fairway.ir.unit.Protection;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** How x86-64 code is linked. */
public final class X86LinkRules implements LinkRules {
    private static final int DWARF_FRAME_POINTER = 6;
    private static final int DWARF_STACK_POINTER = 7;
    private static final int EM_X86_64 = 62;
    private static final int RETURN_ADDRESS_COLUMN = 16;
    private static final byte INT3 = (byte) 0xCC;

    /** {@code jmp [rip + 2]}, and padding up to the address that it reads. */
    private static final byte[] JUMP_THROUGH_NEXT_WORD = {(byte) 0xFF, 0x25, 2, 0, 0, 0, INT3, INT3};

    @Override
    public String architecture() {
        return "x86_64";
    }

    @Override
    public int elfMachine() {
        return EM_X86_64;
    }

    @Override
    public RelocationKind dataRelocation(boolean relative) {
        return relative ? X86Relocation.RELATIVE_32 : X86Relocation.ABSOLUTE_64;
    }

    @Override
    public byte[] farJump(long address) {
        return ByteBuffer.allocate(JUMP_THROUGH_NEXT_WORD.length + Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(JUMP_THROUGH_NEXT_WORD)
                .putLong(address)
                .array();
    }

    /** The opcode of {@code test eax, imm32}, which takes the jump's distance for its immediate. */
    @Override
    public byte[] disarmedJump() {
        return new byte[] {(byte) 0xA9};
    }

    @Override
    public byte padding() {
        return INT3;
    }

    @Override
    public UnwindRules unwindRules() {
        return new UnwindRules(DWARF_STACK_POINTER, DWARF_FRAME_POINTER, RETURN_ADDRESS_COLUMN, Long.BYTES);
    }

    @Override
    public long branchReach() {
        return Integer.MAX_VALUE;
    }

    @Override
    public byte[] instructionCacheFlush() {
        return new byte[0];
    }

    @Override
    public int protectionProperty() {
        return 0xC0000002; // GNU_PROPERTY_X86_FEATURE_1_AND
    }

    @Override
    public int protectionBit(Protection protection) {
        return switch (protection) {
            case LANDING_PADS -> 1;
            case SHADOW_STACK -> 2;
            case SIGNED_RETURNS -> 0;
        };
    }

    @Override
    public RelocationKind sectionOffsetRelocation() {
        return X86Relocation.ABSOLUTE_32;
    }
}
