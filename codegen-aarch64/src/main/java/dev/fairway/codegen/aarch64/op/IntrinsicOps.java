package dev.fairway.codegen.aarch64.op;

import static dev.fairway.codegen.aarch64.op.MacroAssembler.fpr;
import static dev.fairway.codegen.aarch64.op.MacroAssembler.gpr;
import static dev.fairway.codegen.aarch64.op.MacroAssembler.register;

import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Crypto;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.ir.unit.TlsModel;
import java.util.List;

/** Operations that only target intrinsics and thread-local variables need. */
public final class IntrinsicOps {
    private IntrinsicOps() {}

    /** If the instruction overwrites its first source, the others must keep out of the result's register. */
    public record Cipher(Crypto instruction, Operand result, List<Operand> sources) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            int first = instruction.overwritesFirst() ? 1 : 0;
            if (first > 0) {
                out.sequences.copyVector(fpr(result), fpr(sources.get(0)));
            }
            out.asm.crypto(
                    instruction,
                    register(result),
                    register(sources.get(first)),
                    first + 1 < sources.size() ? register(sources.get(first + 1)) : null);
        }
    }

    /** The address of a thread-local variable. By the dynamic model, the result is in {@code x0}. */
    public record ThreadAddress(TlsModel model, Operand result, String symbol) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            if (model == TlsModel.DYNAMIC) {
                out.asm.threadOffsetFromDescriptor(symbol);
            } else {
                out.asm.threadOffsetFromTable(gpr(result), symbol);
            }
            out.asm.oneRegister(Opcode.OneRegister.READ_THREAD_POINTER, Gpr.SCRATCH);
            out.asm.arithmetic(Arithmetic.ADD, Width.W64, gpr(result), gpr(result), Gpr.SCRATCH);
        }
    }
}
