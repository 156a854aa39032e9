package dev.fairway.llvm.lower;

import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The intrinsics on floats. Those that the graph lacks are calls into libm, which count as pure. */
final class FloatIntrinsics {
    private final LlvmEmitter emitter;
    private final Integers integers;
    private final ConversionLowering conversions;
    private final MemoryLowering memory;
    private final CallLowering calls;
    private final Floats floats;

    FloatIntrinsics(
            LlvmEmitter emitter,
            Integers integers,
            ConversionLowering conversions,
            MemoryLowering memory,
            CallLowering calls,
            Floats floats) {
        this.emitter = emitter;
        this.integers = integers;
        this.conversions = conversions;
        this.memory = memory;
        this.calls = calls;
        this.floats = floats;
    }

    /** Returns null for an intrinsic that is none of these. */
    @Nullable
    LlvmValue lower(IntrinsicCall call) {
        return switch (call.name()) {
            case "is.fpclass" -> new LlvmValue(LlvmType.I1, floats.bits.isInClasses(call.number(0), call.constant(1)));
            case "fptosi.sat", "fptoui.sat" -> {
                if (call.number(0).type().bits() > Long.SIZE) {
                    throw emitter.error(Unsupported.FLOAT_FORMAT.refusal(
                            "a saturating conversion of " + call.number(0).type()));
                }
                yield conversions.floatToIntegerSaturating(
                        call.name().equals("fptosi.sat"), atLeastFloat(call.number(0)), call.integerResult());
            }
            case "lround", "llround", "lrint", "llrint" ->
                integers.resize(Op.SEXT, floats.libm(call.name(), LlvmType.I64, call.number(0)), call.integerResult());
            case "frexp" -> withSecondResult(call, LlvmType.I32);
            case "modf" -> withSecondResult(call, call.number(0).type());
            case "sincos" -> pair(libm("sin", call.number(0)), libm("cos", call.number(0)));
            case "fabs" -> floats.unary(Op.FABS, call.number(0));
            case "sqrt" -> floats.unary(Op.SQRT, call.number(0));
            case "copysign" -> floats.binary(Op.COPYSIGN, call.number(0), call.number(1), false);
            case "fmuladd" ->
                floats.binary(
                        Op.FADD, floats.binary(Op.FMUL, call.number(0), call.number(1), false), call.number(2), false);
            case "canonicalize" -> call.number(0);
            case "minnum" -> floats.chooseNumber(Predicate.FOLT, call.number(0), call.number(1));
            case "maxnum" -> floats.chooseNumber(Predicate.FOGT, call.number(0), call.number(1));
            case "minimumnum" ->
                orderZeros(Op.OR, call, floats.chooseNumber(Predicate.FOLT, call.number(0), call.number(1)));
            case "maximumnum" ->
                orderZeros(Op.AND, call, floats.chooseNumber(Predicate.FOGT, call.number(0), call.number(1)));
            case "minimum" -> orderZeros(Op.OR, call, chooseNan(Predicate.FULT, call.number(0), call.number(1)));
            case "maximum" -> orderZeros(Op.AND, call, chooseNan(Predicate.FUGT, call.number(0), call.number(1)));
            case "floor",
                    "ceil",
                    "trunc",
                    "round",
                    "roundeven",
                    "rint",
                    "nearbyint",
                    "sin",
                    "cos",
                    "tan",
                    "asin",
                    "acos",
                    "atan",
                    "sinh",
                    "cosh",
                    "tanh",
                    "exp",
                    "exp2",
                    "exp10",
                    "log",
                    "log2",
                    "log10" -> libm(call.name(), call.number(0));
            case "pow", "atan2" -> libm(call.name(), call.number(0), call.number(1));
            case "fma" -> libm(call.name(), call.number(0), call.number(1), call.number(2));
            case "ldexp" -> libm(call.name(), call.number(0), call.argument(1, LlvmType.I32));
            case "powi" -> {
                // In double at least, which holds every exponent exactly.
                LlvmType type = call.number(0).type();
                LlvmType wide = type.bits() < Long.SIZE ? LlvmType.DOUBLE : type;
                yield floats.resize(
                        libm(
                                "pow",
                                floats.resize(call.number(0), wide),
                                floats.fromInteger(true, call.integer(1), wide)),
                        type);
            }
            default -> null;
        };
    }

    private LlvmValue libm(String function, LlvmValue... arguments) {
        return floats.libm(function, arguments[0].type(), arguments);
    }

    private LlvmValue atLeastFloat(LlvmValue number) {
        return number.type() == LlvmType.HALF ? floats.resize(number, LlvmType.FLOAT) : number;
    }

    /** Calls a function that gives a second result through a pointer. */
    private LlvmValue withSecondResult(IntrinsicCall call, LlvmType secondType) {
        LlvmValue number = atLeastFloat(call.number(0));
        LlvmType stored = secondType.isFloat() ? number.type() : secondType;
        Node slot = emitter.slotFor(stored);
        LlvmValue first = calls.library(
                floats.libmName(call.name(), number.type()),
                false,
                number.type(),
                number,
                new LlvmValue(LlvmType.POINTER, slot));
        LlvmValue second = memory.load(stored, slot);
        return pair(
                floats.resize(first, call.number(0).type()),
                secondType.isFloat() ? floats.resize(second, secondType) : second);
    }

    private LlvmValue pair(LlvmValue first, LlvmValue second) {
        return LlvmValue.concatenate(
                emitter.module().types().pair(first.type(), second.type()), List.of(first, second));
    }

    /** Returns the better of two floats, where NaN is better than any number. */
    private LlvmValue chooseNan(Predicate betterOrUnordered, LlvmValue left, LlvmValue right) {
        return integers.select(
                floats.compare(Predicate.FUNO, left, left),
                left,
                integers.select(floats.compare(betterOrUnordered, right, left), right, left));
    }

    /** Equal operands differ at most in the sign of zero, which merging their bits settles. */
    private LlvmValue orderZeros(Op merge, IntrinsicCall call, LlvmValue chosen) {
        LlvmValue merged = integers.binary(merge, conversions.toBits(call.like(0)), conversions.toBits(call.like(1)));
        return integers.select(
                floats.compare(Predicate.FOEQ, call.number(0), call.number(1)),
                conversions.fromBits(merged, chosen.type()),
                chosen);
    }
}
