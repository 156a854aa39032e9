package dev.fairway.codegen.x86_64.asm;

import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.x86_64.link.X86Relocation;
import org.jspecify.annotations.Nullable;

/** A memory operand. */
public sealed interface Address extends RegisterOrMemory, MachineOperand {
    /** Returns the address some bytes further on. */
    Address plus(int bytes);

    static Address of(Gpr base, int displacement) {
        return new Computed(base, null, 0, displacement);
    }

    /** {@code base + (index << shift) + displacement}. The index cannot be {@code rsp}, and the shift is at most 3. */
    record Computed(@Nullable Gpr base, @Nullable Gpr index, int shift, int displacement) implements Address {
        @Override
        public Address plus(int bytes) {
            return new Computed(base, index, shift, displacement + bytes);
        }

        @Override
        public boolean involves(Gpr register) {
            return base == register || index == register;
        }
    }

    /** A place in this function's code, relative to {@code rip}. */
    record Local(CodeLabel label, int displacement) implements Address {
        @Override
        public Address plus(int bytes) {
            return new Local(label, displacement + bytes);
        }

        @Override
        public String toString() {
            return "[constant]";
        }
    }

    /** A symbol or its entry in the offset table, as the relocation says, relative to {@code rip}. */
    record Symbolic(X86Relocation relocation, String symbol, int displacement) implements Address {
        @Override
        public Address plus(int bytes) {
            return new Symbolic(relocation, symbol, displacement + bytes);
        }
    }
}
