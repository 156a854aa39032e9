package dev.fairway.codegen.x86_64.op;

import static dev.fairway.codegen.x86_64.op.MacroAssembler.gpr;
import static dev.fairway.codegen.x86_64.op.MacroAssembler.xmm;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.ir.graph.Op;

/**
 * Operations that write memory or special registers, and prefetches. A load is an extension, or a move, from a {@link
 * Memory}.
 */
public final class MemoryOps {
    private MemoryOps() {}

    /** Stores a general register or an immediate. */
    public record Write(Size size, Memory to, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (value instanceof Immediate immediate) {
                out.asm.store(size, out.address(to), (int) immediate.value());
            } else {
                out.asm.store(size, out.address(to), gpr(value));
            }
        }
    }

    /** Stores an SSE register, or a part of it. */
    public record WriteVector(Sse move, Memory to, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.store(move, out.address(to), xmm(value));
        }
    }

    /** Asks for a line in every level of the cache. */
    public record Prefetch(Memory place) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.prefetcht0(out.address(place));
        }
    }

    /** Reads, changes and writes memory in one instruction. */
    public record Update(Arithmetic operation, Size size, Memory place, MachineOperand change) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (change instanceof Immediate immediate) {
                out.asm.arithmetic(operation, size, out.address(place), (int) immediate.value());
            } else {
                out.asm.arithmeticInMemory(operation, size, out.address(place), gpr(change));
            }
        }
    }

    /** An atomic operation, which leaves the old content in the value's register, or in {@code rax} if it compares. */
    public record Locked(Op operation, Size size, Memory place, Operand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            switch (operation) {
                case ATOMIC_SWAP -> out.asm.xchg(size, out.address(place), gpr(value));
                case ATOMIC_ADD -> out.asm.lockXadd(size, out.address(place), gpr(value));
                default -> out.asm.lockCmpxchg(size, out.address(place), gpr(value));
            }
        }
    }

    /** The area for outgoing arguments stays at the bottom. */
    public record GrowStack(Operand result, MachineOperand bytes) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.arithmetic(Arithmetic.SUB, Size.QWORD, Gpr.RSP, out.place(bytes));
            out.asm.arithmetic(Arithmetic.AND, Size.QWORD, Gpr.RSP, -out.frame.outgoingAlignment());
            out.asm.lea(Size.QWORD, gpr(result), Address.of(Gpr.RSP, out.frame.outgoingSize()));
        }
    }

    /** Loads the word at {@code fs:0}. */
    public record ReadThreadPointer(Operand result) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.loadThreadPointer(gpr(result));
        }
    }

    /** {@code stmxcsr}. */
    public record SaveFloatControl(Memory to) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.stmxcsr(out.address(to));
        }
    }
}
