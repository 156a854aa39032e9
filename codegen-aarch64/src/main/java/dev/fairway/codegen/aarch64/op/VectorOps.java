package dev.fairway.codegen.aarch64.op;

import static dev.fairway.codegen.aarch64.op.MacroAssembler.fpr;
import static dev.fairway.codegen.aarch64.op.MacroAssembler.register;

import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Neon;
import dev.fairway.codegen.lir.Operand;
import org.jspecify.annotations.Nullable;

/** Operations on vectors. */
public final class VectorOps {
    private VectorOps() {}

    /**
     * One instruction.
     *
     * @param accumulator what the result's register must hold beforehand; the other inputs then keep out of it
     */
    public record Simd(
            Neon instruction,
            Operand result,
            @Nullable Operand accumulator,
            Operand first,
            @Nullable Operand second,
            int laneBits,
            int number)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            if (accumulator != null) {
                out.sequences.copyVector(fpr(result), fpr(accumulator));
            }
            if (instruction != Neon.DUP_SCALAR || number != 0 || register(result) != register(first)) {
                out.asm.neon(
                        instruction,
                        laneBits,
                        number,
                        register(result),
                        register(first),
                        second == null ? null : register(second));
            }
        }
    }

    /** A choice of bits, in the form that overwrites whichever operand shares the result's register. */
    public record BitSelect(Operand result, Operand mask, Operand ifSet, Operand ifClear) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            Fpr to = fpr(result);
            if (to == fpr(ifClear)) {
                out.asm.neon(Neon.BIT, Byte.SIZE, 0, to, fpr(ifSet), fpr(mask));
            } else if (to == fpr(ifSet)) {
                out.asm.neon(Neon.BIF, Byte.SIZE, 0, to, fpr(ifClear), fpr(mask));
            } else {
                out.sequences.copyVector(to, fpr(mask));
                out.asm.neon(Neon.BSL, Byte.SIZE, 0, to, fpr(ifSet), fpr(ifClear));
            }
        }
    }
}
