package dev.fairway.wasm.translate;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.wasm.module.TrapCause;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import run.endive.wasm.types.OpCode;

/** The arithmetic, comparisons and conversions of scalars. */
final class NumericInstructions {
    private static final Set<OpCode> BINARY = EnumSet.range(OpCode.I32_EQ, OpCode.I32_GE_U);

    static {
        BINARY.addAll(EnumSet.range(OpCode.I64_EQ, OpCode.F64_GE));
        BINARY.addAll(EnumSet.range(OpCode.I32_ADD, OpCode.I32_ROTR));
        BINARY.addAll(EnumSet.range(OpCode.I64_ADD, OpCode.I64_ROTR));
        BINARY.addAll(EnumSet.range(OpCode.F32_ADD, OpCode.F32_COPYSIGN));
        BINARY.addAll(EnumSet.range(OpCode.F64_ADD, OpCode.F64_COPYSIGN));
    }

    private final FunctionScope code;
    private final FunctionBuilder f;
    private final OperandStack stack;

    NumericInstructions(FunctionScope code, OperandStack stack) {
        this.code = code;
        this.stack = stack;
        f = code.f;
    }

    void translate(OpCode op) {
        if (op == OpCode.I32_EQZ) {
            stack.push(f.not(stack.popCondition()));
        } else {
            Value last = stack.pop();
            stack.push(BINARY.contains(op) ? binary(op, stack.pop(), last) : unary(op, last));
        }
    }

    private Value binary(OpCode op, Value a, Value b) {
        return switch (op) {
            case I32_EQ, I64_EQ -> f.eq(a, b);
            case I32_NE, I64_NE -> f.ne(a, b);
            case I32_LT_S, I64_LT_S -> f.slt(a, b);
            case I32_LT_U, I64_LT_U -> f.ult(a, b);
            case I32_GT_S, I64_GT_S -> f.sgt(a, b);
            case I32_GT_U, I64_GT_U -> f.ugt(a, b);
            case I32_LE_S, I64_LE_S -> f.sle(a, b);
            case I32_LE_U, I64_LE_U -> f.ule(a, b);
            case I32_GE_S, I64_GE_S -> f.sge(a, b);
            case I32_GE_U, I64_GE_U -> f.uge(a, b);
            case F32_EQ, F64_EQ -> f.foeq(a, b);
            case F32_NE, F64_NE -> f.fune(a, b);
            case F32_LT, F64_LT -> f.folt(a, b);
            case F32_GT, F64_GT -> f.fogt(a, b);
            case F32_LE, F64_LE -> f.fole(a, b);
            case F32_GE, F64_GE -> f.foge(a, b);
            case I32_ADD, I64_ADD -> f.add(a, b);
            case I32_SUB, I64_SUB -> f.sub(a, b);
            case I32_MUL, I64_MUL -> f.mul(a, b);
            case I32_DIV_S -> divide(a, b, f.i32(Integer.MIN_VALUE), f.i32(-1));
            case I64_DIV_S -> divide(a, b, f.i64(Long.MIN_VALUE), f.i64(-1));
            case I32_DIV_U, I64_DIV_U -> f.udiv(a, b);
            case I32_REM_S, I64_REM_S -> f.srem(a, b);
            case I32_REM_U, I64_REM_U -> f.urem(a, b);
            case I32_AND, I64_AND -> f.and(a, b);
            case I32_OR, I64_OR -> f.or(a, b);
            case I32_XOR, I64_XOR -> f.xor(a, b);
            case I32_SHL, I64_SHL -> f.shl(a, b);
            case I32_SHR_S, I64_SHR_S -> f.ashr(a, b);
            case I32_SHR_U, I64_SHR_U -> f.lshr(a, b);
            case I32_ROTL, I64_ROTL -> f.rotl(a, b);
            case I32_ROTR, I64_ROTR -> f.rotl(a, f.neg(b));
            case F32_ADD, F64_ADD -> f.fadd(a, b);
            case F32_SUB, F64_SUB -> f.fsub(a, b);
            case F32_MUL, F64_MUL -> f.fmul(a, b);
            case F32_DIV, F64_DIV -> f.fdiv(a, b);
            case F32_MIN, F64_MIN -> f.fmin(a, b);
            case F32_MAX, F64_MAX -> f.fmax(a, b);
            default -> f.copysign(a, b);
        };
    }

    private Value divide(Value dividend, Value divisor, Value least, Value minusOne) {
        code.trapIf(f.and(f.eq(divisor, minusOne), f.eq(dividend, least)), TrapCause.OVERFLOW);
        return f.sdiv(dividend, divisor);
    }

    private Value unary(OpCode op, Value a) {
        return switch (op) {
            case I64_EQZ -> f.eq(a, f.i64(0));
            case I32_CLZ, I64_CLZ -> f.clz(a);
            case I32_CTZ, I64_CTZ -> f.ctz(a);
            case I32_POPCNT, I64_POPCNT -> f.popcount(a);
            case F32_ABS, F64_ABS -> f.fabs(a);
            case F32_NEG, F64_NEG -> f.fneg(a);
            case F32_CEIL, F64_CEIL -> f.ceil(a);
            case F32_FLOOR, F64_FLOOR -> f.floor(a);
            case F32_TRUNC, F64_TRUNC -> f.truncate(a);
            case F32_NEAREST, F64_NEAREST -> f.nearest(a);
            case F32_SQRT, F64_SQRT -> f.sqrt(a);
            case I32_WRAP_I64 -> f.trunc(a, Type.I32);
            case I64_EXTEND_I32_S -> f.sext(a, Type.I64);
            case I64_EXTEND_I32_U -> f.zext(a, Type.I64);
            case I32_EXTEND_8_S, I64_EXTEND_8_S -> f.sext(f.trunc(a, Type.I8), a.type());
            case I32_EXTEND_16_S, I64_EXTEND_16_S -> f.sext(f.trunc(a, Type.I16), a.type());
            case I64_EXTEND_32_S -> f.sext(f.trunc(a, Type.I32), Type.I64);
            case I32_TRUNC_F32_S, I32_TRUNC_F64_S -> toInteger(a, Type.I32, true);
            case I32_TRUNC_F32_U, I32_TRUNC_F64_U -> toInteger(a, Type.I32, false);
            case I64_TRUNC_F32_S, I64_TRUNC_F64_S -> toInteger(a, Type.I64, true);
            case I64_TRUNC_F32_U, I64_TRUNC_F64_U -> toInteger(a, Type.I64, false);
            case I32_TRUNC_SAT_F32_S, I32_TRUNC_SAT_F64_S -> f.ftosi(a, Type.I32);
            case I32_TRUNC_SAT_F32_U, I32_TRUNC_SAT_F64_U -> f.ftoui(a, Type.I32);
            case I64_TRUNC_SAT_F32_S, I64_TRUNC_SAT_F64_S -> f.ftosi(a, Type.I64);
            case I64_TRUNC_SAT_F32_U, I64_TRUNC_SAT_F64_U -> f.ftoui(a, Type.I64);
            case F32_CONVERT_I32_S, F32_CONVERT_I64_S -> f.sitof(a, Type.F32);
            case F32_CONVERT_I32_U, F32_CONVERT_I64_U -> f.uitof(a, Type.F32);
            case F64_CONVERT_I32_S, F64_CONVERT_I64_S -> f.sitof(a, Type.F64);
            case F64_CONVERT_I32_U, F64_CONVERT_I64_U -> f.uitof(a, Type.F64);
            case F32_DEMOTE_F64 -> f.fresize(a, Type.F32);
            case F64_PROMOTE_F32 -> f.fresize(a, Type.F64);
            case I32_REINTERPRET_F32 -> f.bitcast(a, Type.I32);
            case I64_REINTERPRET_F64 -> f.bitcast(a, Type.I64);
            case F32_REINTERPRET_I32 -> f.bitcast(a, Type.F32);
            case F64_REINTERPRET_I64 -> f.bitcast(a, Type.F64);
            default -> throw new FairwayException(op + " is not covered");
        };
    }

    /** Traps unless a float lies strictly between the nearest two that do not fit. */
    private Value toInteger(Value value, Type type, boolean isSigned) {
        double above = Math.scalb(1.0, type.bits() - (isSigned ? 1 : 0));
        double least = isSigned ? -above : 0;
        boolean isSingle = value.type() == Type.F32;
        double below = Math.min(least - 1, isSingle ? Math.nextDown((float) least) : Math.nextDown(least));
        Label failed = f.label();
        for (Value passes : List.of(
                f.fogt(value, isSingle ? f.f32((float) below) : f.f64(below)),
                f.folt(value, isSingle ? f.f32((float) above) : f.f64(above)))) {
            Label passed = f.label();
            f.branch(passes, passed, failed, FunctionScope.PASSES, 1);
            f.enter(passed);
        }
        Label rest = f.currentLabel();
        f.enter(failed);
        f.branch(f.funo(value, value), code.trap(TrapCause.INVALID_CONVERSION), code.trap(TrapCause.OVERFLOW));
        f.enter(rest);
        return isSigned ? f.unchecked().ftosi(value, type) : f.unchecked().ftoui(value, type);
    }
}
