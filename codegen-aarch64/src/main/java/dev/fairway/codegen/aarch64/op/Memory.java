package dev.fairway.codegen.aarch64.op;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineText;
import org.jspecify.annotations.Nullable;

/**
 * An addressing mode: a base with an offset, which may be out of one instruction's range, or with an index.
 *
 * @param base a value, a register, a frame slot or a near symbol's leaf
 * @param index one whose count is not zero is scaled by the size of the access
 */
public record Memory(MachineOperand base, Modified.@Nullable Extended index, long offset) implements MachineOperand {
    public static Memory at(MachineOperand base) {
        return new Memory(base, null, 0);
    }

    public Memory plus(long bytes) {
        return new Memory(base, index, offset + bytes);
    }

    @Override
    public String toString() {
        return "[" + MachineText.describe(base) + (index == null ? "" : " + " + index)
                + (offset == 0 ? "" : " + " + offset) + "]";
    }
}
