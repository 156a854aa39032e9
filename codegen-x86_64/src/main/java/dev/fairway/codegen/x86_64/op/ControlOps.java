package dev.fairway.codegen.x86_64.op;

import static dev.fairway.codegen.x86_64.op.MacroAssembler.gpr;

import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.select.BranchTargets;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.ResumePoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Operations that pass control on, or use the flags. Each of the latter holds its test, but for {@link KeptFlags}. */
public final class ControlOps {
    private ControlOps() {}

    /** An instruction with no operand. */
    public record Plain(Bare instruction) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.bare(instruction);
        }
    }

    /** Goes to the address in {@code r11} if there is no callee. */
    public record Call(boolean isTail, @Nullable String callee) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (callee == null && isTail) {
                out.asm.jump(Gpr.R11);
            } else if (callee == null) {
                out.asm.call(Gpr.R11);
            } else if (isTail) {
                out.asm.jump(callee);
            } else {
                out.asm.call(callee);
            }
        }
    }

    /** A call that first fills in the {@link ResumePoint} in {@code r10}. It has no variable arguments. */
    public record Resumable(X86Op call) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            CodeLabel after = new CodeLabel();
            out.asm.lea(Size.QWORD, Gpr.RAX, new Address.Local(after, 0));
            out.asm.store(Size.QWORD, Address.of(Gpr.R10, ResumePoint.STACK_POINTER), Gpr.RSP);
            out.asm.store(Size.QWORD, Address.of(Gpr.R10, ResumePoint.FRAME_POINTER), Gpr.RBP);
            out.asm.store(Size.QWORD, Address.of(Gpr.R10, ResumePoint.RETURN_ADDRESS), Gpr.RAX);
            call.emit(out);
            out.asm.bind(after);
        }
    }

    /** Goes to the {@link ResumePoint} in {@code r10}. */
    public record Resume() implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.mov(Size.QWORD, Gpr.R11, Address.of(Gpr.R10, ResumePoint.RETURN_ADDRESS));
            out.asm.mov(Size.QWORD, Gpr.RBP, Address.of(Gpr.R10, ResumePoint.FRAME_POINTER));
            out.asm.mov(Size.QWORD, Gpr.RSP, Address.of(Gpr.R10, ResumePoint.STACK_POINTER));
            out.asm.jump(Gpr.R11);
        }
    }

    /** Arithmetic whose flags are for the next instruction. Until then, moves leave them alone. */
    public record KeepFlags(X86Op arithmetic) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            arithmetic.emit(out);
            out.keepFlags(true);
        }
    }

    /** Stands for the test that the instruction before has made. */
    public record KeptFlags() implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.keepFlags(false);
        }
    }

    /** Sets the flags, and jumps by them. */
    public record Branch(Flags flags, BranchTargets fork) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            CodeLabel end = out.asm.keepOffBoundaries();
            flags.test().emit(out);
            (fork.jumpsIfFalse() ? flags.negated() : flags).jumpTo(fork.target(), out.asm);
            CodeLabel other = fork.otherTarget();
            if (other != null) {
                out.asm.jump(other);
            }
            out.asm.bind(end);
        }
    }

    /** The branch on {@link Op#IS_ARMED}. */
    public record BranchIfArmed(String assumption, BranchTargets fork) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.jumpIfArmed(assumption, fork.ifTrue().label());
            if (!fork.ifFalse().fallsThrough()) {
                out.asm.jump(fork.ifFalse().label());
            }
        }
    }

    /** Takes two registers for its own use, and the start of a table of distances. */
    public record JumpTable(Operand index, Operand table, Operand target, CodeLabel start) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.lea(Size.QWORD, gpr(table), new Address.Local(start, 0));
            out.asm.movsx(Size.QWORD, Size.DWORD, gpr(target), new Address.Computed(gpr(table), gpr(index), 2, 0));
            out.asm.arithmetic(Arithmetic.ADD, Size.QWORD, gpr(target), gpr(table));
            CodeLabel end = out.asm.keepOffBoundaries();
            out.asm.jump(gpr(target));
            out.asm.bind(end);
        }
    }

    /**
     * Gives 0 or 1.
     *
     * @param unordered a register for the parity flag, if that counts
     * @param operands all of the instruction's
     */
    public record SetIf(
            Operand result, Flags flags, @Nullable Operand unordered, List<Operand> operands) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            // Writing a byte waits for the register's old value, unless the register was cleared first.
            boolean clearFirst = true;
            for (Operand each : operands) {
                clearFirst &= each == result || each.location() != gpr(result);
            }
            if (clearFirst) {
                out.asm.arithmetic(Arithmetic.XOR, Size.DWORD, gpr(result), gpr(result));
            }
            flags.test().emit(out);
            out.asm.set(flags.condition(), gpr(result));
            if (unordered != null) {
                boolean makesTrue = flags.parity() == Flags.Parity.MAKES_TRUE;
                out.asm.set(makesTrue ? Condition.P : Condition.NP, gpr(unordered));
                out.asm.arithmetic(makesTrue ? Arithmetic.OR : Arithmetic.AND, Size.BYTE, gpr(result), gpr(unordered));
            }
            if (!clearFirst) {
                out.asm.movzx(Size.BYTE, gpr(result), gpr(result));
            }
        }
    }

    /** A conditional move of an integer. */
    public record Choose(Type type, Operand result, Flags flags, Operand ifTrue, Operand ifFalse) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            flags.test().emit(out);
            boolean negate = ifTrue.location() == result.location();
            RegisterOrMemory kept = out.place(negate ? ifTrue : ifFalse);
            RegisterOrMemory moved = out.place(negate ? ifFalse : ifTrue);
            Flags when = negate ? flags.negated() : flags;
            out.copy(Size.computing(type), gpr(result), kept);
            out.asm.cmov(when.condition(), Size.computing(type), gpr(result), moved);
        }
    }
}
