package dev.fairway.codegen.x86_64.op;

import static dev.fairway.codegen.x86_64.op.MacroAssembler.gpr;

import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.X87Transfer;
import dev.fairway.codegen.x86_64.link.X86Relocation;

/** Operations that only target intrinsics and thread-local variables need. */
public final class IntrinsicOps {
    private IntrinsicOps() {}

    /** A load or a store of the x87 stack. */
    public record X87(X87Transfer instruction, Memory place) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.x87(instruction, out.address(place));
        }
    }

    /** {@code ldmxcsr}. */
    public record LoadFloatControl(Memory from) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.ldmxcsr(out.address(from));
        }
    }

    /** {@code crc32}. The data must keep out of the result's register. */
    public record Crc32(Size size, Operand result, Operand sum, Operand data) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.copy(Size.DWORD, gpr(result), gpr(sum));
            out.asm.crc32(size, gpr(result), gpr(data));
        }
    }

    /** {@code pdep}, or else {@code pext}. */
    public record MoveBits(boolean scatters, Size size, Operand result, Operand value, Operand mask) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.scatterOrGatherBits(scatters, size, gpr(result), gpr(value), gpr(mask));
        }
    }

    /** The address of a thread-local variable, by the general dynamic model: a call, with its result in {@code rax}. */
    public record DynamicThreadAddress(String symbol) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.callForThreadAddress(symbol, LinkRules.TLS_RESOLVER);
        }
    }

    /** The same by the initial exec model. */
    public record FixedThreadAddress(Operand result, String symbol) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.loadThreadPointer(gpr(result));
            out.asm.arithmetic(
                    Arithmetic.ADD,
                    Size.QWORD,
                    gpr(result),
                    new Address.Symbolic(X86Relocation.THREAD_OFFSET_32, symbol, 0));
        }
    }
}
