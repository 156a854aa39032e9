package dev.fairway.codegen.aarch64.op;

import static dev.fairway.codegen.aarch64.op.MacroAssembler.fpr;
import static dev.fairway.codegen.aarch64.op.MacroAssembler.register;

import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import org.jspecify.annotations.Nullable;

/** Operations on the registers for floats. */
public final class FloatOps {
    private FloatOps() {}

    /** An operation on one float, which may change its width. */
    public record FloatUnary(Opcode.FloatUnary operation, Width from, Operand result, Operand value)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.floatUnary(operation, from, fpr(result), fpr(value));
        }
    }

    /** Arithmetic on two floats. */
    public record FloatBinary(Opcode.FloatBinary operation, Width width, Operand result, Operand left, Operand right)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.floatBinary(operation, width, fpr(result), fpr(left), fpr(right));
        }
    }

    /** {@code fmadd}. */
    public record FloatMultiplyAdd(Width width, Operand result, Operand left, Operand right, Operand addend)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.floatMultiplyAdd(width, fpr(result), fpr(left), fpr(right), fpr(addend));
        }
    }

    /** Compares with zero if there is no right operand. */
    public record FloatCompare(
            Width width, Operand left, @Nullable Operand right) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.floatCompare(width, fpr(left), right == null ? null : fpr(right));
        }
    }

    /** {@code fccmp}: compares if the condition holds, and else sets the other flags. */
    public record FloatCompareIf(Width width, Condition condition, Operand left, Operand right, int otherFlags)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.floatCompareIf(condition, width, fpr(left), fpr(right), otherFlags);
        }
    }

    /** {@code fcsel}. */
    public record FloatChoose(Width width, Condition condition, Operand result, Operand ifTrue, Operand ifFalse)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.floatChoose(width, fpr(result), fpr(ifTrue), fpr(ifFalse), condition);
        }
    }

    /** A conversion or a move between a general and a float register. */
    public record Convert(
            Opcode.Conversion operation, Width integer, Width floating, MachineOperand result, MachineOperand value)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.convert(operation, integer, floating, register(result), register(value));
        }
    }

    /** {@code movi}: one byte in every lane. */
    public record FillBytes(Fpr result, int value) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.fillBytes(result, value);
        }
    }
}
