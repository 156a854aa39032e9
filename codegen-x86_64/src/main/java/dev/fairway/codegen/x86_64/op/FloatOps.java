package dev.fairway.codegen.x86_64.op;

import static dev.fairway.codegen.x86_64.op.MacroAssembler.gpr;
import static dev.fairway.codegen.x86_64.op.MacroAssembler.xmm;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.ir.Type;

/** Operations on floats, in the low lane of the SSE registers. */
public final class FloatOps {
    private FloatOps() {}

    /** One instruction as it is: a load, a comparison, or an operation whose left operand is also its result. */
    public record Vector(Sse operation, MachineOperand left, MachineOperand right) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.sse(operation, xmm(left), out.place(right));
        }
    }

    /** Without AVX, the right operand must keep out of the result's register, unless the operation commutes. */
    public record FloatBinary(
            Sse operation, Type type, boolean commutes, Operand result, MachineOperand left, MachineOperand right)
            implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            RegisterOrMemory first = out.place(left);
            RegisterOrMemory second = out.place(right);
            if (!out.features.contains(Feature.AVX)) {
                boolean exchange = commutes && second == xmm(result);
                out.copy(type, xmm(result), exchange ? second : first);
                out.asm.sse(operation, xmm(result), exchange ? first : second);
            } else if (first instanceof Xmm register) {
                out.asm.avx(operation, xmm(result), register, second);
            } else if (commutes && second instanceof Xmm register) {
                out.asm.avx(operation, xmm(result), register, first);
            } else {
                out.copy(type, SystemV.SCRATCH, first);
                out.asm.avx(operation, xmm(result), SystemV.SCRATCH, second);
            }
        }
    }

    /**
     * A square root or a change of precision. These keep the upper lanes of their target, and so would wait for
     * whatever wrote it last; naming the input twice avoids that.
     */
    public record FloatUnary(Sse operation, Type from, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (out.features.contains(Feature.AVX) && out.place(value) instanceof Xmm register) {
                out.asm.avx(operation, xmm(result), register, register);
            } else {
                out.copy(from, xmm(result), out.place(value));
                out.asm.sse(operation, xmm(result), xmm(result));
            }
        }
    }

    /** Moves bits between the two classes of registers, or loads them into either. */
    public record Reinterpret(Type to, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            RegisterOrMemory source = out.place(value);
            if (source instanceof Gpr integer) {
                out.asm.movToXmm(Size.of(to), xmm(result), integer);
            } else if (source instanceof Xmm floating) {
                out.asm.movFromXmm(Size.of(to), gpr(result), floating);
            } else if (to.isFloat()) {
                out.copy(to, xmm(result), source);
            } else {
                out.copy(Size.of(to), gpr(result), source);
            }
        }
    }

    /** {@code cvtsi2ss} or {@code cvtsi2sd}. */
    public record ToFloat(Size from, Type to, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            // The conversion keeps the upper lanes, and would wait for whatever wrote them last.
            out.asm.sse(Sse.XORPS, xmm(result), xmm(result));
            out.asm.convertToFloat(to, from, xmm(result), out.place(value));
        }
    }

    /** {@code cvttss2si} or {@code cvttsd2si}. */
    public record ToInteger(Type from, Size to, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.truncateToInteger(to, from, gpr(result), out.place(value));
        }
    }
}
