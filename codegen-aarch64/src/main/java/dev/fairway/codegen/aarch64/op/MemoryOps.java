package dev.fairway.codegen.aarch64.op;

import static dev.fairway.codegen.aarch64.op.MacroAssembler.gpr;
import static dev.fairway.codegen.aarch64.op.MacroAssembler.register;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.BranchKind;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.SecondOperand;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Op;
import org.jspecify.annotations.Nullable;

/** Loads, stores and atomic updates, and the growth of the stack. */
public final class MemoryOps {
    private MemoryOps() {}

    /** A load or a store. Unless it must stay alone, it joins its neighbour into a pair where it can. */
    public record Transfer(Access access, boolean isAlone, MachineOperand value, Memory place) implements AArch64Op {
        public Transfer(Access access, MachineOperand value, Memory place) {
            this(access, false, value, place);
        }

        @Override
        public void emit(MacroAssembler out) {
            if (isAlone) {
                out.sequences.accessAlone(access, register(value), out.address(place));
            } else {
                out.sequences.access(access, register(value), out.address(place));
            }
        }
    }

    /** {@code prfm pldl1keep}. */
    public record Prefetch(Memory place) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.sequences.accessAlone(Access.PRFM, Access.PLDL1KEEP, out.address(place));
        }
    }

    /** {@code ldp}. */
    public record LoadPair(Access access, Operand low, Operand high, Memory place) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            Address.Offset address = out.offset(place);
            // Only a place in the frame can be out of reach, and no load overwrites the base of that.
            if (access.pairReaches(address.offset())) {
                out.asm.accessPair(access, register(low), register(high), address);
            } else {
                out.sequences.access(access, register(low), address);
                out.sequences.access(access, register(high), address.plus(access.bytes()));
            }
        }
    }

    /** An access that also steps its pointer. If that changes its register, neither instruction loses an input. */
    public record Advance(Access access, MachineOperand value, Operand next, Operand pointer, int step)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            Register data = register(value);
            Address.Offset place = new Address.Offset(gpr(pointer), 0);
            if (gpr(next) == gpr(pointer) && data != gpr(pointer)) {
                out.asm.access(access, data, new Address.Advancing(gpr(pointer), step, false));
            } else if (access.isLoad()) {
                out.sequences.add(gpr(next), gpr(pointer), step);
                out.asm.access(access, data, place);
            } else {
                out.asm.access(access, data, place);
                out.sequences.add(gpr(next), gpr(pointer), step);
            }
        }
    }

    /** Copies some chunks, at least one, and leaves both pointers behind them. */
    public record CopyChunks(Operand to, Operand from, int count) implements AArch64Op {
        public static final int BYTES = 32;

        @Override
        public void emit(MacroAssembler out) {
            CodeLabel again = new CodeLabel();
            out.sequences.constant(Gpr.SCRATCH, count);
            out.asm.bind(again);
            out.asm.accessPair(
                    Access.LDR_Q, Fpr.SECOND_SCRATCH, Fpr.SCRATCH, new Address.Advancing(gpr(from), BYTES, false));
            out.asm.accessPair(
                    Access.STR_Q, Fpr.SECOND_SCRATCH, Fpr.SCRATCH, new Address.Advancing(gpr(to), BYTES, false));
            out.asm.arithmetic(Arithmetic.SUB, Width.W32, Gpr.SCRATCH, Gpr.SCRATCH, new SecondOperand.Immediate(1));
            out.asm.branch(BranchKind.ifZero(Width.W32, Gpr.SCRATCH).negated(), again);
        }
    }

    /** A load that acquires, or a store that releases. */
    public record Ordered(Opcode.Ordered operation, Type type, MachineOperand value, MachineOperand address)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.ordered(operation, type.bytes(), gpr(value), gpr(address));
        }
    }

    /** An atomic update: a loop around an exclusive pair of accesses, with no spill between the two. */
    public record Exclusive(
            Op operation,
            Type type,
            Operand old,
            Operand address,
            Operand value,
            @Nullable Operand expected) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            Assembler asm = out.asm;
            CodeLabel again = new CodeLabel();
            CodeLabel done = new CodeLabel();
            asm.bind(again);
            asm.ordered(Opcode.Ordered.LDAXR, type.bytes(), gpr(old), gpr(address));
            if (expected != null) {
                SecondOperand wanted = new SecondOperand.Extended(gpr(expected), Extension.of(type.bytes(), false), 0);
                asm.arithmetic(Arithmetic.SUBS, Width.of(type), Gpr.ZR, gpr(old), wanted);
                asm.branch(BranchKind.when(Condition.NE), done);
            } else if (operation == Op.ATOMIC_ADD) {
                asm.arithmetic(Arithmetic.ADD, Width.of(type), Gpr.SCRATCH, gpr(old), gpr(value));
            }
            Gpr stored = operation == Op.ATOMIC_ADD ? Gpr.SCRATCH : gpr(value);
            asm.storeExclusive(type.bytes(), Gpr.SECOND_SCRATCH, stored, gpr(address));
            asm.branch(BranchKind.ifZero(Width.W32, Gpr.SECOND_SCRATCH).negated(), again);
            asm.bind(done);
        }
    }

    /** The area for outgoing arguments stays at the bottom. */
    public record GrowStack(Operand result, MachineOperand bytes) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.arithmetic(Arithmetic.SUB, Width.W64, Gpr.SCRATCH, Gpr.SP, gpr(bytes));
            out.asm.logic(Logic.AND, Width.W64, Gpr.SP, Gpr.SCRATCH, new SecondOperand.Immediate(-Frame.ALIGNMENT));
            out.sequences.add(gpr(result), Gpr.SP, out.frame.outgoingSize());
        }
    }
}
