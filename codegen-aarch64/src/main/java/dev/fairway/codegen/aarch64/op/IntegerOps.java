package dev.fairway.codegen.aarch64.op;

import static dev.fairway.codegen.aarch64.op.MacroAssembler.gpr;
import static dev.fairway.codegen.aarch64.op.MacroAssembler.second;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.ir.Type;

/** Operations on the general registers. A right operand may be an immediate, or {@link Modified}. */
public final class IntegerOps {
    private IntegerOps() {}

    /** Copies a register, unless it is the result's already, or makes any constant. */
    public record Move(MachineOperand result, MachineOperand value) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            if (value instanceof Immediate immediate) {
                out.sequences.constant(gpr(result), immediate.value());
            } else {
                out.sequences.copy(gpr(result), gpr(value));
            }
        }
    }

    /** Adds any offset to a base. */
    public record AddressOf(MachineOperand result, Memory place) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            Address.Offset address = out.offset(place);
            out.sequences.add(gpr(result), address.base(), address.offset());
        }
    }

    /** Takes a value that is in a register or a spill slot. */
    public record Extend(Extension extension, MachineOperand result, MachineOperand value) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            MachineOperand source = value instanceof Operand operand ? operand.location() : value;
            if (source instanceof FrameSlot) {
                out.sequences.access(Access.load(Type.I32), gpr(result), out.offset(Memory.at(source)));
                source = result;
            }
            out.sequences.extend(extension, gpr(result), gpr(source));
        }
    }

    /** A sum or a difference, which may set the flags. */
    public record Alu(
            Arithmetic operation, Width width, MachineOperand result, MachineOperand left, MachineOperand right)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.arithmetic(operation, width, gpr(result), gpr(left), second(right));
        }
    }

    /** A logical operation, with a shifted register or a bit mask. */
    public record Bitwise(
            Logic operation, Width width, MachineOperand result, MachineOperand left, MachineOperand right)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.logic(operation, width, gpr(result), gpr(left), second(right));
        }
    }

    /** A bit-field move, which also serves for shifts and extensions. */
    public record MoveBits(
            Opcode.BitField operation, Width width, Operand result, int to, MachineOperand value, int from, int length)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.bitField(operation, width, gpr(result), to, gpr(value), from, length);
        }
    }

    /** {@code ror} by a constant. */
    public record RotateRight(Width width, Operand result, MachineOperand value, int count) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.extract(width, gpr(result), gpr(value), gpr(value), count);
        }
    }

    /** An operation on one register, such as {@code clz}. */
    public record Unary(Opcode.OneSource operation, Width width, Operand result, MachineOperand value)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.oneSource(operation, width, gpr(result), gpr(value));
        }
    }

    /** An operation on two registers, such as a division or a variable shift. */
    public record Binary(
            Opcode.TwoSource operation, Width width, MachineOperand result, MachineOperand left, MachineOperand right)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.twoSource(operation, width, gpr(result), gpr(left), gpr(right));
        }
    }

    /** A product, which may be added to a third value or subtracted from it. */
    public record Product(
            Opcode.Multiply operation,
            Width width,
            MachineOperand result,
            MachineOperand left,
            MachineOperand right,
            MachineOperand addend)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.multiply(operation, width, gpr(result), gpr(left), gpr(right), gpr(addend));
        }
    }

    /** {@code csel} and its kin. */
    public record Choose(
            Opcode.Choice operation,
            Width width,
            Condition condition,
            Operand result,
            MachineOperand ifTrue,
            MachineOperand ifFalse)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.choose(operation, width, gpr(result), gpr(ifTrue), gpr(ifFalse), condition);
        }
    }

    /** Compares if a condition holds, and else sets the flags as given. */
    public record CompareIf(Width width, Condition condition, MachineOperand left, MachineOperand right, int otherFlags)
            implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.compareIf(condition, width, gpr(left), second(right), otherFlags);
        }
    }

    /** Only the vector unit counts ones. */
    public record CountOnes(Width width, Operand result, MachineOperand value) implements AArch64Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.convert(Opcode.Conversion.FMOV_TO_FLOAT, width, width, Fpr.SCRATCH, gpr(value));
            out.asm.countOnesInBytes(Fpr.SCRATCH, Fpr.SCRATCH);
            out.asm.sumBytes(Fpr.SCRATCH, Fpr.SCRATCH);
            out.asm.convert(Opcode.Conversion.FMOV_TO_GENERAL, Width.W32, Width.W32, gpr(result), Fpr.SCRATCH);
        }
    }
}
