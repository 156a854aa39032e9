package dev.fairway.codegen.x86_64.op;

import static dev.fairway.codegen.x86_64.op.MacroAssembler.xmm;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Xmm;
import org.jspecify.annotations.Nullable;

/** Operations on vectors. */
public final class VectorOps {
    private VectorOps() {}

    /**
     * One instruction. Without AVX it overwrites its left operand, so the right one must keep out of the result's
     * register, unless the two commute.
     *
     * @param left null if there is only one source
     * @param control an immediate, or the mask of a blend
     */
    public record Simd(
            Packed instruction,
            boolean isWide,
            MachineOperand result,
            @Nullable MachineOperand left,
            MachineOperand right,
            @Nullable MachineOperand control)
            implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            RegisterOrMemory to = out.place(result);
            RegisterOrMemory last = out.place(right);
            Xmm first = left == null ? null : xmm(left);
            if (!out.features.contains(Feature.AVX) || !instruction.hasVexForm()) {
                if (first != null && to == last && instruction.form() == Packed.Form.COMMUTATIVE) {
                    last = first;
                } else if (first != null) {
                    out.asm.moveVector(false, to, first);
                } else if (instruction.form() == Packed.Form.SHIFT) {
                    out.asm.moveVector(false, to, last);
                    last = to;
                }
            }
            int immediate = control == null
                    ? 0
                    : control instanceof Immediate constant
                            ? (int) constant.value()
                            : xmm(control).ordinal() << 4;
            if (instruction != Packed.MOVAPS || to != last) {
                out.asm.packed(instruction, isWide, to, first, last, immediate);
            }
        }
    }
}
