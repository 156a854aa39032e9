package dev.fairway.codegen.x86_64.asm;

import dev.fairway.codegen.buffer.BranchForm;
import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.x86_64.link.X86Relocation;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A jump with an 8-bit or a 32-bit distance; unconditional if it has no condition. */
record JumpForm(@Nullable Condition condition) implements BranchForm {
    private static final int SHORT_SIZE = 2;

    @Override
    public int size(boolean isLong) {
        return !isLong ? SHORT_SIZE : condition == null ? 5 : 6;
    }

    @Override
    public boolean shortFormReaches(int distance) {
        return (byte) (distance - SHORT_SIZE) == distance - SHORT_SIZE;
    }

    @Override
    public void write(ByteBuffer code, boolean isLong, int distance) {
        int fromEnd = distance - size(isLong);
        if (!isLong) {
            code.put((byte) (condition == null ? 0xEB : 0x70 + condition.ordinal()))
                    .put((byte) fromEnd);
        } else if (condition == null) {
            code.put((byte) 0xE9).putInt(fromEnd);
        } else {
            code.put((byte) 0x0F).put((byte) (0x80 + condition.ordinal())).putInt(fromEnd);
        }
    }

    @Override
    public void writeFar(CodeBuffer code, CodeLabel target) {
        if (condition == null) {
            code.put8(0xE9);
        } else {
            code.put8(0x0F);
            code.put8(0x80 + condition.ordinal());
        }
        code.refer(X86Relocation.RELATIVE_32, target, -Integer.BYTES);
        code.put(Integer.BYTES, 0);
    }
}
