package dev.fairway.llvm.lower;

import static java.util.Map.entry;

import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.type.LlvmType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A call of one of LLVM's own intrinsics, on whole vectors. */
final class VectorIntrinsics {
    private static final String REDUCE = "vector.reduce.";

    private static final Map<String, VectorOp> LANEWISE = Map.ofEntries(
            entry("smin", VectorOp.SMIN),
            entry("smax", VectorOp.SMAX),
            entry("umin", VectorOp.UMIN),
            entry("umax", VectorOp.UMAX),
            entry("sadd.sat", VectorOp.SADD_SAT),
            entry("uadd.sat", VectorOp.UADD_SAT),
            entry("ssub.sat", VectorOp.SSUB_SAT),
            entry("usub.sat", VectorOp.USUB_SAT),
            entry("abs", VectorOp.ABS),
            entry("ctpop", VectorOp.POPCOUNT),
            entry("fabs", VectorOp.FABS),
            entry("sqrt", VectorOp.SQRT),
            entry("floor", VectorOp.FLOOR),
            entry("ceil", VectorOp.CEIL),
            entry("trunc", VectorOp.TRUNCATE),
            entry("roundeven", VectorOp.NEAREST),
            entry("fma", VectorOp.FMA),
            entry("minimum", VectorOp.FMIN),
            entry("maximum", VectorOp.FMAX));

    private static final Map<String, VectorOp> COMBINATIONS = Map.of(
            "add",
            VectorOp.ADD,
            "mul",
            VectorOp.MUL,
            "and",
            VectorOp.AND,
            "or",
            VectorOp.OR,
            "xor",
            VectorOp.XOR,
            "fadd",
            VectorOp.FADD,
            "fmul",
            VectorOp.FMUL);

    private final VectorInstructions instructions;
    private final VectorValues values;
    private final IntrinsicCall call;
    private final Intrinsics scalars;

    VectorIntrinsics(VectorInstructions instructions, IntrinsicCall call, Intrinsics scalars) {
        this.instructions = instructions;
        this.values = instructions.values;
        this.call = call;
        this.scalars = scalars;
    }

    /** Returns null for one that is unknown, or is done lane by lane. */
    @Nullable
    LlvmValue lower() {
        String name = call.name();
        if (name.startsWith(REDUCE)) {
            return reduce(name.substring(REDUCE.length()));
        }
        if (name.equals("masked.load") || name.equals("masked.store")) {
            return masked(name.endsWith("store"));
        }
        if (!call.result().hasVectorParts()) {
            return null;
        }
        VectorOp kind = LANEWISE.get(name);
        if (kind != null) {
            int count = kind.form() == VectorOp.Form.UNARY ? 1 : kind.form() == VectorOp.Form.BINARY ? 2 : 3;
            call.vector(0);
            return values.op(
                    kind, IntStream.range(0, count).mapToObj(call::like).toArray(LlvmValue[]::new));
        }
        return switch (name) {
            case "fmuladd" ->
                values.op(VectorOp.FADD, values.op(VectorOp.FMUL, call.vector(0), call.like(1)), call.like(2));
            case "minnum", "maxnum" -> chooseNumber(values, name.equals("minnum"), call.vector(0), call.like(1));
            case "fshl", "fshr" -> funnelShift(name.equals("fshl"), call.vector(0), call.like(1), call.like(2));
            case "bswap" -> {
                LlvmValue bytes = values.as(LlvmType.I8, call.vector(0));
                yield values.as(
                        call.result().lane(),
                        values.shuffle(
                                bytes,
                                bytes,
                                VectorValues.count(bytes),
                                i -> i ^ (call.result().lane().bits() / Byte.SIZE - 1)));
            }
            default -> null;
        };
    }

    /** Returns the better of two floats, where any number is better than NaN. */
    static LlvmValue chooseNumber(VectorValues values, boolean isMinimum, LlvmValue left, LlvmValue right) {
        LlvmValue better = values.op(
                VectorOp.SELECT, values.compare(isMinimum ? Predicate.FOLT : Predicate.FOGT, right, left), right, left);
        return values.op(VectorOp.SELECT, values.compare(Predicate.FUNO, left, left), right, better);
    }

    /** The other half moves by the rest of the width in two steps, since the count may be zero. */
    private LlvmValue funnelShift(boolean leftwards, LlvmValue high, LlvmValue low, LlvmValue count) {
        VectorOp other = leftwards ? VectorOp.LSHR : VectorOp.SHL;
        LlvmValue rest =
                values.op(other, values.op(other, leftwards ? low : high, 1), values.op(VectorOp.XOR, count, -1));
        return values.op(
                VectorOp.OR, values.op(leftwards ? VectorOp.SHL : VectorOp.LSHR, leftwards ? high : low, count), rest);
    }

    private @Nullable LlvmValue reduce(String operation) {
        LlvmValue vector =
                call.argument(call.arguments().isEmpty() ? 0 : call.arguments().size() - 1);
        call.require(vector.type().isVector() && vector.type().lane() == call.result());
        VectorOp kind = COMBINATIONS.getOrDefault(operation, LANEWISE.get(operation));
        if (kind != null
                && kind.canReduce()
                && !kind.takesFloats()
                && vector.type().hasVectorParts()) {
            return values.reduce(kind, vector);
        }
        // One lane after the other, which is also the order that a sum of floats must keep.
        boolean hasStart = kind == VectorOp.FADD || kind == VectorOp.FMUL;
        String intrinsic = operation.equals("fmin") || operation.equals("fmax")
                ? operation.substring(1) + "num"
                : operation.replaceFirst("^f(?=m)", "");
        call.require(kind == null || kind.takesFloats() == call.result().isFloat());
        LlvmValue result = hasStart ? call.argument(0, call.result()) : values.emitter.lane(vector, 0);
        for (int i = hasStart ? 0 : 1; i < VectorValues.count(vector); i++) {
            LlvmValue lane = values.emitter.lane(vector, i);
            Op op = COMBINATIONS.containsKey(operation) && kind != null ? kind.scalar() : null;
            result = op == null
                    ? scalars.lower(intrinsic, call.result(), List.of(result, lane))
                    : hasStart
                            ? new LlvmValue(
                                    call.result(), values.emitter.folder().binary(op, result.node(), lane.node()))
                            : scalars.integers.binary(op, result, lane);
        }
        return result;
    }

    /** Releases of LLVM differ on whether the alignment is an argument. */
    private @Nullable LlvmValue masked(boolean stores) {
        int last = call.arguments().size() - 1;
        call.require(last >= 2);
        LlvmValue data = call.argument(stores ? 0 : last);
        LlvmValue condition = call.argument(stores ? last : last - 1);
        if (!data.type().isRegularVector()) {
            return null;
        }
        call.require(condition.type() == values.type(LlvmType.I1, VectorValues.count(data)));
        LlvmValue mask = instructions.maskOf(condition, VectorValues.laneBits(data));
        LlvmValue loaded = values.masked(call.pointer(stores ? 1 : 0), mask, stores ? data : null);
        return stores
                ? loaded
                : values.op(VectorOp.SELECT, mask, values.as(data.type().lane(), loaded), data);
    }
}
