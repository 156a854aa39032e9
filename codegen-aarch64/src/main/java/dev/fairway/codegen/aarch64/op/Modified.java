package dev.fairway.codegen.aarch64.op;

import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Shift;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineText;

/** A register that the instruction which reads it shifts or extends on the way. */
public sealed interface Modified extends MachineOperand {
    /** As in {@code x1, lsl 3}. */
    record Shifted(MachineOperand register, Shift shift, int count) implements Modified {
        @Override
        public String toString() {
            return MachineText.describe(register) + " " + MachineText.describe(shift) + " " + count;
        }
    }

    /** As in {@code w1, sxtw 2}. */
    record Extended(MachineOperand register, Extension extension, int count) implements Modified {
        @Override
        public String toString() {
            return MachineText.describe(register) + " " + MachineText.describe(extension) + " " + count;
        }
    }
}
