package dev.fairway.codegen.x86_64.op;

import static dev.fairway.codegen.x86_64.op.MacroAssembler.gpr;
import static dev.fairway.codegen.x86_64.op.MacroAssembler.xmm;

import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Rounding;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Predicate;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** Rounds to a whole number. Like {@link FloatUnary}, it does not wait for the result's old value. */
    public record Round(Rounding direction, Type type, Operand result, MachineOperand value) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            if (out.features.contains(Feature.AVX) && out.place(value) instanceof Xmm register) {
                out.asm.round(direction, type, xmm(result), register);
            } else {
                out.copy(type, xmm(result), out.place(value));
                out.asm.round(direction, type, xmm(result), xmm(result));
            }
        }
    }

    /**
     * IEEE 754's minimum or maximum. {@code minsd} and {@code maxsd} give their second operand for a NaN and for two
     * zeros, so they run both ways round. Or-ing the two answers keeps a NaN, and prefers -0. A maximum then subtracts
     * their exclusive or, which is -0 for zeros of both signs, and +0 for any other numbers. A NaN is then made
     * canonical.
     *
     * @param payload has the bits of a NaN below its quiet bit
     */
    public record MinMax(Sse operation, Type type, Operand result, Operand left, Operand right, Address payload)
            implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            Xmm target = xmm(result);
            Xmm first = xmm(target == xmm(right) ? right : left);
            Xmm second = xmm(target == xmm(right) ? left : right);
            out.copy(type, SystemV.SCRATCH, second);
            out.asm.sse(operation, SystemV.SCRATCH, first);
            out.copy(type, target, first);
            out.asm.sse(operation, target, second);
            if (operation == Sse.MINSS || operation == Sse.MINSD) {
                out.asm.sse(Sse.ORPS, target, SystemV.SCRATCH);
            } else {
                out.asm.sse(Sse.XORPS, SystemV.SCRATCH, target);
                out.asm.sse(Sse.ORPS, target, SystemV.SCRATCH);
                out.asm.sse(type == Type.F32 ? Sse.SUBSS : Sse.SUBSD, target, SystemV.SCRATCH);
            }
            out.copy(type, SystemV.SCRATCH, target);
            out.asm.compareToMask(type, SystemV.SCRATCH, target, CompareToMask.PREDICATES.indexOf(Predicate.FUNO));
            out.asm.sse(Sse.ORPS, target, SystemV.SCRATCH);
            out.asm.sse(Sse.ANDPS, SystemV.SCRATCH, payload);
            out.asm.sse(Sse.XORPS, target, SystemV.SCRATCH);
        }
    }

    /** A fused multiply-add, in the form that overwrites whichever operand shares the result's register. */
    public record MultiplyAdd(Type type, Operand result, Operand left, MachineOperand right, MachineOperand addend)
            implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            Xmm target = xmm(result);
            RegisterOrMemory factor = out.place(right);
            RegisterOrMemory term = out.place(addend);
            if (term == target || (xmm(left) != target && factor != target)) {
                out.copy(type, target, term);
                out.asm.vfmadd231(type, target, xmm(left), factor);
            } else {
                Xmm register = term instanceof Xmm own ? own : SystemV.SCRATCH;
                out.copy(type, register, term);
                out.asm.vfmadd132(type, target, register, xmm(left) == target ? factor : xmm(left));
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

    /** Fills the low lane of the scratch register with the answer. There is no form that asks for "greater". */
    public record CompareToMask(Predicate predicate, Type type, Operand left, Operand right) implements X86Op {
        /** Those of {@code cmpss} and {@code cmpps}, in the order of their codes. */
        public static final List<Predicate> PREDICATES = List.of(
                Predicate.FOEQ,
                Predicate.FOLT,
                Predicate.FOLE,
                Predicate.FUNO,
                Predicate.FUNE,
                Predicate.FUGE,
                Predicate.FUGT,
                Predicate.FORD);

        @Override
        public void emit(MacroAssembler out) {
            out.copy(type, SystemV.SCRATCH, out.place(left));
            out.asm.compareToMask(type, SystemV.SCRATCH, out.place(right), PREDICATES.indexOf(predicate));
        }
    }

    /** Fills the low 64 bits of the scratch register with a bool. */
    public record BoolToMask(Operand temporary, Operand bool) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.asm.mov(Size.DWORD, gpr(temporary), gpr(bool));
            out.asm.single(SingleOperand.NEG, Size.QWORD, gpr(temporary));
            out.asm.movToXmm(Size.QWORD, SystemV.SCRATCH, gpr(temporary));
        }
    }

    /** Picks by the mask in the scratch register, as {@code (a ^ b) & mask ^ b}. Null stands for all bits clear. */
    public record Blend(
            Type type,
            Operand result,
            Operand ifTrue,
            @Nullable Operand ifFalse) implements X86Op {
        @Override
        public void emit(MacroAssembler out) {
            out.copy(type, xmm(result), out.place(ifTrue));
            if (ifFalse != null) {
                out.asm.sse(Sse.XORPS, xmm(result), xmm(ifFalse));
            }
            out.asm.sse(Sse.ANDPS, xmm(result), SystemV.SCRATCH);
            if (ifFalse != null) {
                out.asm.sse(Sse.XORPS, xmm(result), xmm(ifFalse));
            }
        }
    }
}
