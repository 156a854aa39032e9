package dev.fairway.codegen.aarch64.op;

import static dev.fairway.codegen.aarch64.op.MacroAssembler.gpr;
import static dev.fairway.codegen.aarch64.op.MacroAssembler.register;

import dev.fairway.codegen.aarch64.abi.Aapcs;
import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.BranchKind;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.select.BranchTargets;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.ResumePoint;

/** Operations that pass control on, and those on special registers. */
public final class ControlOps {
    private ControlOps() {}

    /** An instruction with no operand. */
    public record Plain(Opcode.Bare instruction) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.bare(instruction);
        }
    }

    /** An instruction on one register, such as an indirect call. */
    public record WithRegister(Opcode.OneRegister instruction, MachineOperand register) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.oneRegister(instruction, gpr(register));
        }
    }

    /** {@code bl} to a symbol, or {@code b} for a tail call. */
    public record Call(boolean isTail, String callee) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            if (isTail) {
                out.asm.jump(callee);
            } else {
                out.asm.call(callee);
            }
        }
    }

    /** Fills in a {@link ResumePoint} for the call that must be the next instruction. */
    public record SaveResumePoint(MachineOperand point) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            Access store = Access.store(Type.I64);
            out.sequences.copy(Gpr.SCRATCH, Gpr.SP);
            out.asm.accessPair(
                    store, Gpr.SCRATCH, Aapcs.FRAME_POINTER, new Address.Offset(gpr(point), ResumePoint.STACK_POINTER));
            out.asm.addressAhead(Gpr.SCRATCH, 3);
            out.asm.access(store, Gpr.SCRATCH, new Address.Offset(gpr(point), ResumePoint.RETURN_ADDRESS));
        }
    }

    /** Goes to a {@link ResumePoint}. */
    public record Resume(MachineOperand point) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            Access load = Access.load(Type.I64);
            out.asm.access(load, Gpr.SECOND_SCRATCH, new Address.Offset(gpr(point), ResumePoint.RETURN_ADDRESS));
            out.asm.accessPair(
                    load, Gpr.SCRATCH, Aapcs.FRAME_POINTER, new Address.Offset(gpr(point), ResumePoint.STACK_POINTER));
            out.sequences.copy(Gpr.SP, Gpr.SCRATCH);
            out.asm.oneRegister(Opcode.OneRegister.BR, Gpr.SECOND_SCRATCH);
        }
    }

    /** A branch on the flags. */
    public record BranchIf(Condition condition, BranchTargets fork) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            branch(out, BranchKind.when(condition), false, fork);
        }
    }

    /** {@code cbz} or {@code cbnz}. */
    public record BranchIfZero(Width width, boolean isNegated, MachineOperand value, BranchTargets fork)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            branch(out, BranchKind.ifZero(width, gpr(value)), isNegated, fork);
        }
    }

    /** {@code tbz} or {@code tbnz}. */
    public record BranchIfBitClear(boolean isNegated, MachineOperand value, int bit, BranchTargets fork)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            branch(out, BranchKind.ifBitClear(gpr(value), bit), isNegated, fork);
        }
    }

    /** The branch on {@link Op#IS_ARMED}. */
    public record BranchIfArmed(String assumption, BranchTargets fork) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.jumpIfArmed(assumption, fork.ifTrue().label());
            if (!fork.ifFalse().fallsThrough()) {
                out.asm.branch(BranchKind.ALWAYS, fork.ifFalse().label());
            }
        }
    }

    private static void branch(MacroAssembler out, BranchKind test, boolean isNegated, BranchTargets fork) {
        out.asm.branch(fork.jumpsIfFalse() != isNegated ? test.negated() : test, fork.target());
        CodeLabel other = fork.otherTarget();
        if (other != null) {
            out.asm.branch(BranchKind.ALWAYS, other);
        }
    }

    /** Takes an entry whose base is the second scratch register, and the start of a table of distances. */
    public record JumpTable(Memory entry, CodeLabel start) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            Gpr table = gpr(entry.base());
            out.asm.addressOf(table, start);
            out.asm.access(Access.LDRSW, Gpr.SCRATCH, out.address(entry));
            out.asm.arithmetic(Arithmetic.ADD, Width.W64, table, table, Gpr.SCRATCH);
            out.asm.oneRegister(Opcode.OneRegister.BR, table);
        }
    }
}
