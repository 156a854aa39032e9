package dev.fairway.codegen.x86_64.op;

import static dev.fairway.codegen.x86_64.op.MacroAssembler.gpr;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.BitCount;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Shift;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;

/** Operations on integers. Each of 32 bits ends by writing them, which clears the upper half of the register. */
public final class IntegerOps {
    private IntegerOps() {}

    /** Does nothing if the value is there already. An immediate sets all 64 bits. */
    public record Move(Size size, MachineOperand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (value instanceof Immediate immediate) {
                out.asm.mov(gpr(result), immediate.value());
            } else {
                out.copy(size, gpr(result), out.place(value));
            }
        }
    }

    /** Reads a value of a size, and clears all bits above it. */
    public record ZeroExtend(Size from, MachineOperand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (from.bytes() < Integer.BYTES) {
                out.asm.movzx(from, gpr(result), out.place(value));
            } else {
                out.asm.mov(from, gpr(result), out.place(value));
            }
        }
    }

    /** {@code movsx}. */
    public record SignExtend(Size from, Size to, MachineOperand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.movsx(to, from, gpr(result), out.place(value));
        }
    }

    /** Computes an address, and leaves the flags alone. */
    public record Lea(Size size, MachineOperand result, Memory address) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.lea(size, gpr(result), out.address(address));
        }
    }

    /** A sum whose flags nothing reads, so that a {@code lea} can save the move. */
    public record Add(Size size, Operand result, MachineOperand left, MachineOperand right) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            Gpr target = gpr(result);
            if (out.place(left) instanceof Gpr base && base != target) {
                if (right instanceof Immediate amount) {
                    out.asm.lea(size, target, Address.of(base, (int) amount.value()));
                    return;
                }
                if (out.place(right) instanceof Gpr index && index != target) {
                    out.asm.lea(size, target, new Address.Computed(base, index, 0, 0));
                    return;
                }
            }
            if (right instanceof Immediate amount && Math.abs(amount.value()) == 1) {
                out.copy(size, target, out.place(left));
                out.asm.step(size, target, amount.value() < 0);
            } else {
                Alu.emit(out, Arithmetic.ADD, size, target, left, right);
            }
        }
    }

    /** The right operand of a subtraction must keep out of the result's register. */
    public record Alu(Arithmetic operation, Size size, MachineOperand result, MachineOperand left, MachineOperand right)
            implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            emit(out, operation, size, gpr(result), left, right);
        }

        private static void emit(
                MacroAssembler out,
                Arithmetic operation,
                Size size,
                Gpr result,
                MachineOperand left,
                MachineOperand right) {
            if (right instanceof Immediate immediate) {
                out.copy(size, result, out.place(left));
                out.asm.arithmetic(operation, size, result, (int) immediate.value());
            } else {
                out.asm.arithmetic(
                        operation, size, result, out.copyOne(size, result, out.place(left), out.place(right)));
            }
        }
    }

    /** {@code imul}, for the low half of a product. */
    public record Multiply(Size size, Operand result, MachineOperand left, MachineOperand right) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (right instanceof Immediate factor) {
                out.asm.imul(size, gpr(result), out.place(left), (int) factor.value());
            } else {
                out.asm.imul(size, gpr(result), out.copyOne(size, gpr(result), out.place(left), out.place(right)));
            }
        }
    }

    /** {@code andn}, of BMI1. */
    public record AndNot(Size size, Operand result, Operand inverted, MachineOperand other) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.andn(size, gpr(result), gpr(inverted), out.place(other));
        }
    }

    /** {@code neg} or {@code not}. */
    public record Invert(SingleOperand operation, Size size, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.copy(size, gpr(result), out.place(value));
            out.asm.single(operation, size, gpr(result));
        }
    }

    /** A product in {@code rdx:rax}, or a division of that. */
    public record Wide(SingleOperand operation, Size size, MachineOperand operand) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.single(operation, size, out.place(operand));
        }
    }

    /** A shift or a rotation by an immediate. */
    public record ShiftByConstant(Shift operation, Size size, Operand result, MachineOperand value, int count)
            implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            Gpr target = gpr(result);
            RegisterOrMemory source = out.place(value);
            if (count == 0) {
                out.asm.mov(size.atLeastDword(), target, source);
            } else if (operation == Shift.ROL
                    && source != target
                    && size == size.atLeastDword()
                    && out.features.contains(Feature.BMI2)) {
                out.asm.rorx(size, target, source, size.bytes() * Byte.SIZE - count);
            } else if (operation == Shift.SHL && count <= 3 && source instanceof Gpr from && from != target) {
                out.asm.lea(
                        size, target, new Address.Computed(count == 1 ? from : null, from, count == 1 ? 0 : count, 0));
            } else {
                out.copy(size.atLeastDword(), target, source);
                out.asm.shift(operation, size, target, count);
            }
        }
    }

    /** A shift or a rotation whose count has been fixed to {@code cl}. */
    public record ShiftByCl(Shift operation, Size size, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.copy(size.atLeastDword(), gpr(result), out.place(value));
            out.asm.shiftByCl(operation, size, gpr(result));
        }
    }

    /** One of BMI2's shifts. */
    public record ShiftByRegister(Shift operation, Size size, Operand result, MachineOperand value, Operand count)
            implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.shiftx(operation, size, gpr(result), out.place(value), gpr(count));
        }
    }

    /** Counts ones, or leading or trailing zeros. */
    public record CountBits(BitCount operation, Size size, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            // Many of Intel's processors wait for the old value of the result's register.
            if (!out.place(value).involves(gpr(result))) {
                out.asm.arithmetic(Arithmetic.XOR, Size.DWORD, gpr(result), gpr(result));
            }
            out.asm.count(operation, size, gpr(result), out.place(value));
        }
    }

    /** {@code bsr}, or {@code rep bsf}. */
    public record ScanBits(boolean isReverse, Size size, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (isReverse) {
                out.asm.bsr(size, gpr(result), out.place(value));
            } else {
                out.asm.count(BitCount.TZCNT, size, gpr(result), out.place(value));
            }
        }
    }

    /** {@code bswap}, in place. */
    public record SwapBytes(Size size, Operand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.bswap(size, gpr(value));
        }
    }

    /** {@code cmp}. */
    public record Compare(Size size, MachineOperand left, MachineOperand right) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            RegisterOrMemory first = out.place(left);
            if (!(right instanceof Immediate immediate)) {
                out.asm.arithmetic(Arithmetic.CMP, size, (Gpr) first, out.place(right));
            } else if (immediate.value() == 0 && first instanceof Gpr register) {
                out.asm.test(size, register, register); // The same flags, in fewer bytes.
            } else {
                out.asm.arithmetic(Arithmetic.CMP, size, first, (int) immediate.value());
            }
        }
    }

    /** Extends an i16 into a register of its own, and compares that. */
    public record CompareWidened(boolean isSigned, Operand wide, MachineOperand value, int bound) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (isSigned) {
                out.asm.movsx(Size.DWORD, Size.WORD, gpr(wide), out.place(value));
            } else {
                out.asm.movzx(Size.WORD, gpr(wide), out.place(value));
            }
            out.asm.arithmetic(Arithmetic.CMP, Size.DWORD, gpr(wide), bound);
        }
    }

    /** Sets the flags by the bits that a mask leaves. */
    public record Test(Size size, MachineOperand value, MachineOperand mask) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (mask instanceof Immediate immediate) {
                out.asm.test(size, out.place(value), (int) immediate.value());
            } else {
                out.asm.test(size, out.place(value), gpr(mask));
            }
        }
    }

    /** {@code bt}: puts one bit into the carry flag. */
    public record BitTest(Size size, Operand bits, Operand index) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.bt(size, gpr(bits), gpr(index));
        }
    }

    /** {@code cmov}. */
    public record MoveIf(Condition condition, Size size, Operand result, Operand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.cmov(condition, size, gpr(result), gpr(value));
        }
    }
}
