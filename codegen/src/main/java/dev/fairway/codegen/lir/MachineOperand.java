package dev.fairway.codegen.lir;

/**
 * What a {@link MachineOp} works on: an {@link Operand} that the allocator places, a fixed {@link Location}, an
 * {@link Immediate}, or one of a target's addressing modes.
 */
public interface MachineOperand {
    /** A constant that the instruction holds. */
    record Immediate(long value) implements MachineOperand {
        @Override
        public String toString() {
            return Long.toString(value);
        }
    }
}
