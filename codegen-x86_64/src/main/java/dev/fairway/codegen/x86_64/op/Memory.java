package dev.fairway.codegen.x86_64.op;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineText;
import org.jspecify.annotations.Nullable;

/**
 * The addressing mode {@code base + (index << shift) + displacement}.
 *
 * @param base a value, a register, a frame slot or a near symbol's leaf; null for an absolute address
 */
public record Memory(
        @Nullable MachineOperand base, @Nullable MachineOperand index, int shift, int displacement)
        implements MachineOperand {
    public static Memory at(MachineOperand base) {
        return new Memory(base, null, 0, 0);
    }

    public Memory plus(int bytes) {
        return new Memory(base, index, shift, displacement + bytes);
    }

    @Override
    public String toString() {
        return "[" + (base == null ? "0" : MachineText.describe(base))
                + (index == null ? "" : " + " + MachineText.describe(index) + " * " + (1 << shift))
                + (displacement == 0 ? "" : " + " + displacement) + "]";
    }
}
