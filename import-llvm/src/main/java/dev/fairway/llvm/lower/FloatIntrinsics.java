package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.type.LlvmType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The intrinsics on floats. Those that the graph lacks are calls into libm, which count as pure. */
public final class FloatIntrinsics {
    private static final int FLOAT_FRACTION_BITS = 23;
    private static final int DOUBLE_FRACTION_BITS = 52;

    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;
    private final ConversionLowering conversions;

    FloatIntrinsics(LlvmEmitter emitter, Integers integers, ConversionLowering conversions) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
        this.conversions = conversions;
    }

    /** Returns null for an intrinsic that is none of these. */
    @Nullable
    LlvmValue lower(IntrinsicCall call) {
        return switch (call.name()) {
            case "is.fpclass" -> new LlvmValue(LlvmType.I1, isInClasses(number(call), call.constant(1)));
            case "fptosi.sat" -> conversions.floatToIntegerSaturating(true, number(call), call.integerResult());
            case "fptoui.sat" -> conversions.floatToIntegerSaturating(false, number(call), call.integerResult());
            case "lround", "llround", "lrint", "llrint" -> {
                Node rounded = emitter.call(
                                libmName(call.name(), call.number(0)),
                                LlvmEmitter.PURE,
                                List.of(Type.I64),
                                call.number(0))[0];
                yield integers.resize(Op.SEXT, new LlvmValue(LlvmType.I64, rounded), call.integerResult());
            }
            case "frexp" -> withSecondResult(call, LlvmType.I32);
            case "modf" -> withSecondResult(call, number(call).type());
            case "sincos" ->
                new LlvmValue(
                        pair(call, number(call).type()), libm("sin", call.number(0)), libm("cos", call.number(0)));
            default -> {
                Node result = arithmetic(call);
                yield result == null ? null : new LlvmValue(call.argument(0).type(), result);
            }
        };
    }

    private @Nullable Node arithmetic(IntrinsicCall call) {
        return switch (call.name()) {
            case "fabs" -> folder.unary(Op.FABS, call.number(0));
            case "sqrt" -> folder.unary(Op.SQRT, call.number(0));
            case "copysign" -> folder.binary(Op.COPYSIGN, call.number(0), call.number(1));
            case "fmuladd" ->
                folder.binary(Op.FADD, folder.binary(Op.FMUL, call.number(0), call.number(1)), call.number(2));
            case "canonicalize" -> call.number(0);
            case "minnum" -> chooseNumber(Predicate.FOLT, call.number(0), call.number(1));
            case "maxnum" -> chooseNumber(Predicate.FOGT, call.number(0), call.number(1));
            case "minimumnum" -> orderZeros(Op.OR, call, chooseNumber(Predicate.FOLT, call.number(0), call.number(1)));
            case "maximumnum" -> orderZeros(Op.AND, call, chooseNumber(Predicate.FOGT, call.number(0), call.number(1)));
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
            case "ldexp" ->
                libm(call.name(), call.number(0), call.argument(1, LlvmType.I32).node());
            case "powi" -> {
                // In double, which holds every exponent exactly.
                Node base =
                        conversions.resizeFloat(number(call), LlvmType.DOUBLE).node();
                Node power = libm(
                        "pow",
                        base,
                        conversions
                                .integerToFloat(true, call.integer(1), LlvmType.DOUBLE)
                                .node());
                yield conversions
                        .resizeFloat(
                                new LlvmValue(LlvmType.DOUBLE, power),
                                number(call).type())
                        .node();
            }
            default -> null;
        };
    }

    private static LlvmValue number(IntrinsicCall call) {
        return new LlvmValue(call.argument(0).type(), call.number(0));
    }

    public Node remainder(Node dividend, Node divisor) {
        return libm("fmod", dividend, divisor);
    }

    private Node libm(String function, Node... arguments) {
        return emitter.call(
                        libmName(function, arguments[0]), LlvmEmitter.PURE, List.of(arguments[0].type()), arguments)[0];
    }

    private static String libmName(String function, Node argument) {
        return argument.type() == Type.F32 ? function + "f" : function;
    }

    /** Calls a function that gives a second result through a pointer. */
    private LlvmValue withSecondResult(IntrinsicCall call, LlvmType second) {
        Node number = call.number(0);
        Node slot = emitter.slotFor(second);
        Node first = emitter.call(libmName(call.name(), number), Set.of(), List.of(number.type()), number, slot)[0];
        return new LlvmValue(pair(call, second), first, emitter.append(new Load(second.part(0), slot)));
    }

    private LlvmType pair(IntrinsicCall call, LlvmType second) {
        return emitter.module().types().pair(call.argument(0).type(), second);
    }

    /** Returns the better of two floats, where any number is better than NaN. */
    Node chooseNumber(Predicate better, Node left, Node right) {
        return folder.select(isNan(left), right, folder.select(folder.compare(better, right, left), right, left));
    }

    /** Returns the better of two floats, where NaN is better than any number. */
    private Node chooseNan(Predicate betterOrUnordered, Node left, Node right) {
        return folder.select(
                isNan(left), left, folder.select(folder.compare(betterOrUnordered, right, left), right, left));
    }

    /** Equal operands differ at most in the sign of zero, which merging their bits settles. */
    private Node orderZeros(Op merge, IntrinsicCall call, Node chosen) {
        LlvmValue merged = integers.binary(merge, conversions.toBits(call.like(0)), conversions.toBits(call.like(1)));
        Node areEqual = folder.compare(Predicate.FOEQ, call.number(0), call.number(1));
        return folder.select(
                areEqual, conversions.fromBits(merged, call.argument(0).type()).node(), chosen);
    }

    private Node isNan(Node number) {
        return folder.compare(Predicate.FUNO, number, number);
    }

    /**
     * The mask has a bit each for signalling and quiet NaNs, then for the negative infinity, normals, subnormals and
     * zero, then for the positive ones in reverse. Each class is a range of the magnitude's bits.
     */
    private Node isInClasses(LlvmValue value, long mask) {
        Node bits = conversions.toBits(value).node();
        long sign = 1L << (value.type().bits() - 1);
        long normal = 1L << (value.type() == LlvmType.FLOAT ? FLOAT_FRACTION_BITS : DOUBLE_FRACTION_BITS);
        long infinity = sign - normal;
        long[] starts = {0, 1, normal, infinity, infinity + 1, infinity + normal / 2, sign};
        int[] positiveBits = {6, 7, 8, 9, 0, 1};
        int[] negativeBits = {5, 4, 3, 2, 0, 1};
        int positive = 0;
        int negative = 0;
        for (int i = 0; i < positiveBits.length; i++) {
            positive |= (int) (mask >> positiveBits[i] & 1) << i;
            negative |= (int) (mask >> negativeBits[i] & 1) << i;
        }
        if (positive == negative) {
            return isInRanges(folder.binary(Op.AND, bits, sign - 1), starts, positive);
        }
        return folder.binary(
                Op.OR,
                isInRanges(bits, starts, positive),
                isInRanges(folder.binary(Op.XOR, bits, sign), starts, negative));
    }

    /** Makes one test for each run of neighbouring ranges that the mask selects. */
    private Node isInRanges(Node bits, long[] starts, int mask) {
        Node result = emitter.graph().bool(false);
        for (int rest = mask; rest != 0; rest &= rest + Integer.lowestOneBit(rest)) {
            long from = starts[Integer.numberOfTrailingZeros(rest)];
            long to = starts[Integer.numberOfTrailingZeros(rest + Integer.lowestOneBit(rest))];
            result = folder.binary(
                    Op.OR, result, folder.compare(Predicate.ULT, folder.binary(Op.SUB, bits, from), to - from));
        }
        return result;
    }
}
