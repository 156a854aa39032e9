package dev.fairway.llvm.lower;

import static dev.fairway.ir.graph.Op.FNEG;
import static dev.fairway.ir.graph.VectorOp.FABS;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.outline.TargetTriple;
import dev.fairway.llvm.type.LlvmType;
import java.util.List;
import java.util.stream.Stream;

/**
 * Arithmetic on floats of every format. The graph has {@code float} and {@code double}. A {@code half} is computed as a
 * {@code float}, which is so much wider that rounding twice does no harm. An {@code x86_fp80} goes to the x87 unit, and
 * an {@code fp128} to libgcc. What needs no rounding is done on {@linkplain FloatBits their bits}.
 */
public final class Floats {
    private static final List<Type> X87_VALUE = List.of(Type.I64, Type.I64);

    final FloatBits bits;

    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;
    private final ConversionLowering conversions;
    private final CallLowering calls;

    Floats(LlvmEmitter emitter, Integers integers, ConversionLowering conversions, CallLowering calls) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
        this.conversions = conversions;
        this.calls = calls;
        bits = new FloatBits(emitter, integers, conversions);
    }

    /** Adds, subtracts, multiplies, divides or copies a sign. */
    public LlvmValue binary(Op op, LlvmValue left, LlvmValue right, boolean mayRegroup) {
        LlvmType type = left.type();
        if (type.isNative()) {
            return new LlvmValue(type, folder.binary(op, left.node(), right.node(), mayRegroup && op.canReassociate()));
        }
        if (op == Op.COPYSIGN) {
            return bits.copySign(left, right);
        }
        if (type == LlvmType.HALF) {
            return bits.toHalf(binary(op, bits.halfToFloat(left), bits.halfToFloat(right), false));
        }
        String name = op.mnemonic().substring(1);
        return type == LlvmType.X86_FP80
                ? x87(name, type, left, right)
                : calls.library("__" + name + "tf3", true, type, left, right);
    }

    /** Negates, or takes the magnitude or the square root. */
    public LlvmValue unary(Op op, LlvmValue number) {
        LlvmType type = number.type();
        if (type.isNative()) {
            return new LlvmValue(type, folder.unary(op, number.node()));
        }
        return switch (op) {
            case FNEG -> bits.negate(number);
            case FABS -> bits.absolute(number);
            default ->
                type == LlvmType.X86_FP80
                        ? x87("sqrt", type, number)
                        : type == LlvmType.HALF
                                ? bits.toHalf(unary(op, bits.halfToFloat(number)))
                                : libm("sqrt", type, number);
        };
    }

    public Node compare(Predicate predicate, LlvmValue left, LlvmValue right) {
        return left.type().isNative()
                ? folder.compare(predicate, left.node(), right.node())
                : bits.compare(predicate, left, right);
    }

    /** Returns the better of two floats, where any number is better than NaN. */
    LlvmValue chooseNumber(Predicate better, LlvmValue left, LlvmValue right) {
        return integers.select(
                compare(Predicate.FUNO, left, left), right, integers.select(compare(better, right, left), right, left));
    }

    public LlvmValue resize(LlvmValue number, LlvmType type) {
        LlvmType from = number.type();
        if (from == type || (from.isNative() && type.isNative())) {
            return conversions.resizeFloat(number, type);
        }
        if (from == LlvmType.HALF || type == LlvmType.HALF) {
            return from == LlvmType.HALF ? resize(bits.halfToFloat(number), type) : bits.toHalf(number);
        }
        if (from == LlvmType.FP128 || type == LlvmType.FP128) {
            return calls.library(
                    (type == LlvmType.FP128 ? "__extend" : "__trunc") + mode(from) + mode(type) + "2",
                    true,
                    type,
                    number);
        }
        return from.isNative()
                ? x87("from_f64", type, resize(number, LlvmType.DOUBLE))
                : x87("to_" + type.part(0), type, number);
    }

    public LlvmValue fromInteger(boolean isSigned, LlvmValue integer, LlvmType type) {
        if (type.bits() <= Long.SIZE) {
            // An integer that a double does not hold exactly is far beyond every half.
            return resize(
                    conversions.integerToFloat(isSigned, integer, type.isNative() ? type : LlvmType.DOUBLE), type);
        }
        if (integer.type().bits() <= Long.SIZE) {
            return bits.fromInteger(isSigned, integer, type);
        }
        integers.requireAtMost(LlvmType.I128.bits(), integer.type(), "conversion to a float");
        return calls.library(
                (isSigned ? "__floatti" : "__floatunti") + mode(type),
                true,
                type,
                integers.resize(isSigned ? Op.SEXT : Op.ZEXT, integer, LlvmType.I128));
    }

    /** Converts with the promise that the result fits. */
    public LlvmValue toInteger(boolean isSigned, LlvmValue number, LlvmType type) {
        integers.requireAtMost(LlvmType.I128.bits(), type, "conversion to an integer");
        return number.type().isNative()
                ? conversions.floatToInteger(isSigned, number, type)
                : bits.toInteger(number, type);
    }

    /** Calls the pure function of libm that has this name for doubles, in the format of its first argument. */
    public LlvmValue libm(String function, LlvmType result, LlvmValue... arguments) {
        if (arguments[0].type() != LlvmType.HALF) {
            return calls.library(libmName(function, arguments[0].type()), true, result, arguments);
        }
        // In doubles, so that even a fused multiply-add is exact before it is rounded.
        LlvmValue[] wide = Stream.of(arguments)
                .map(each -> each.type() == LlvmType.HALF ? resize(each, LlvmType.DOUBLE) : each)
                .toArray(LlvmValue[]::new);
        return result == LlvmType.HALF
                ? bits.toHalf(libm(function, LlvmType.DOUBLE, wide))
                : libm(function, result, wide);
    }

    /** Takes any type but {@code half}. */
    String libmName(String function, LlvmType type) {
        boolean isQuad = type == LlvmType.FP128 && emitter.module().platform() != TargetTriple.AARCH64;
        return function + (type == LlvmType.DOUBLE ? "" : type == LlvmType.FLOAT ? "f" : isQuad ? "f128" : "l");
    }

    /** Returns what libgcc calls a format. */
    private static String mode(LlvmType type) {
        return type == LlvmType.FLOAT ? "sf" : type == LlvmType.DOUBLE ? "df" : type == LlvmType.X86_FP80 ? "xf" : "tf";
    }

    private LlvmValue x87(String name, LlvmType result, LlvmValue... operands) {
        Node[] parts =
                Stream.of(operands).flatMap(each -> Stream.of(each.parts())).toArray(Node[]::new);
        return new LlvmValue(
                result,
                emitter.intrinsic("x87." + name, true, result.isNative() ? List.of(result.part(0)) : X87_VALUE, parts));
    }
}
