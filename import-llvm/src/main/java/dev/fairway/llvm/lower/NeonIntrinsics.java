package dev.fairway.llvm.lower;

import static dev.fairway.ir.graph.VectorOp.ABS;
import static dev.fairway.ir.graph.VectorOp.ADD;
import static dev.fairway.ir.graph.VectorOp.AND;
import static dev.fairway.ir.graph.VectorOp.ASHR;
import static dev.fairway.ir.graph.VectorOp.AVERAGE;
import static dev.fairway.ir.graph.VectorOp.FABS;
import static dev.fairway.ir.graph.VectorOp.FADD;
import static dev.fairway.ir.graph.VectorOp.FMAX;
import static dev.fairway.ir.graph.VectorOp.FMIN;
import static dev.fairway.ir.graph.VectorOp.FSUB;
import static dev.fairway.ir.graph.VectorOp.FTOSI;
import static dev.fairway.ir.graph.VectorOp.FTOUI;
import static dev.fairway.ir.graph.VectorOp.LSHR;
import static dev.fairway.ir.graph.VectorOp.MUL;
import static dev.fairway.ir.graph.VectorOp.NEAREST;
import static dev.fairway.ir.graph.VectorOp.OR;
import static dev.fairway.ir.graph.VectorOp.SADD_PAIRS;
import static dev.fairway.ir.graph.VectorOp.SADD_SAT;
import static dev.fairway.ir.graph.VectorOp.SELECT;
import static dev.fairway.ir.graph.VectorOp.SEXT;
import static dev.fairway.ir.graph.VectorOp.SHL;
import static dev.fairway.ir.graph.VectorOp.SMAX;
import static dev.fairway.ir.graph.VectorOp.SMIN;
import static dev.fairway.ir.graph.VectorOp.SNARROW;
import static dev.fairway.ir.graph.VectorOp.SSUB_SAT;
import static dev.fairway.ir.graph.VectorOp.SUB;
import static dev.fairway.ir.graph.VectorOp.TRUNC;
import static dev.fairway.ir.graph.VectorOp.UADD_PAIRS;
import static dev.fairway.ir.graph.VectorOp.UADD_SAT;
import static dev.fairway.ir.graph.VectorOp.UMAX;
import static dev.fairway.ir.graph.VectorOp.UMIN;
import static dev.fairway.ir.graph.VectorOp.UNARROW;
import static dev.fairway.ir.graph.VectorOp.USUB_SAT;
import static dev.fairway.ir.graph.VectorOp.XOR;
import static dev.fairway.ir.graph.VectorOp.ZEXT;
import static java.util.Map.entry;

import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A call of an intrinsic of NEON that clang does not write as plain instructions. Each is spelled out in the graph's
 * operations. A name that starts with {@code s} is the signed form of the one that starts with {@code u}.
 */
final class NeonIntrinsics {
    static final String PREFIX = "aarch64.neon.";

    private static final Pattern STRUCTURES = Pattern.compile("(ld|st)(1x)?([234])");
    private static final Pattern ONE_STRUCTURE = Pattern.compile("ld[234](lane|r)|st[234]lane");
    private static final Pattern NARROWING = Pattern.compile("(sq|uq|)(?:(r?)shr|xt)(u?)n");

    private static final Map<String, VectorOp> LANEWISE = Map.ofEntries(
            entry("smin", SMIN),
            entry("smax", SMAX),
            entry("umin", UMIN),
            entry("umax", UMAX),
            entry("fmin", FMIN),
            entry("fmax", FMAX),
            entry("sqadd", SADD_SAT),
            entry("uqadd", UADD_SAT),
            entry("sqsub", SSUB_SAT),
            entry("uqsub", USUB_SAT),
            entry("urhadd", AVERAGE),
            entry("abs", ABS),
            entry("frintn", NEAREST),
            entry("fcvtzs", FTOSI),
            entry("fcvtzu", FTOUI),
            entry("saddlp", SADD_PAIRS),
            entry("uaddlp", UADD_PAIRS));

    /** What the names that end in {@code p} do to neighbours, and those that end in {@code v} to all lanes. */
    private static final Map<String, VectorOp> COMBINATIONS = Map.of(
            "add", ADD, "sadd", ADD, "uadd", ADD, "fadd", FADD, "smin", SMIN, "smax", SMAX, "umin", UMIN, "umax", UMAX,
            "fmin", FMIN, "fmax", FMAX);

    private final VectorValues v;
    private final IntrinsicCall call;
    private final MemoryLowering memory;
    private final String name;
    private final boolean isSigned;
    private final VectorOp extension;
    private final VectorOp rightShift;

    NeonIntrinsics(VectorValues values, IntrinsicCall call, MemoryLowering memory) {
        this.v = values;
        this.call = call;
        this.memory = memory;
        name = call.name().substring(PREFIX.length());
        isSigned = name.startsWith("s");
        extension = isSigned ? SEXT : ZEXT;
        rightShift = isSigned ? ASHR : LSHR;
    }

    /** Returns null for one that is unknown. */
    @Nullable
    LlvmValue lower() {
        Matcher structures = STRUCTURES.matcher(name);
        if (structures.matches()) {
            int count = Integer.parseInt(structures.group(3));
            return name.startsWith("ld")
                    ? load(count, structures.group(2) == null)
                    : store(count, structures.group(2) == null);
        }
        if (ONE_STRUCTURE.matcher(name).matches()) {
            return oneStructure(name.charAt(2) - '0');
        }
        if (call.arguments().isEmpty() || !call.argument(0).type().isRegularVector()) {
            return null;
        }
        LlvmValue x = call.vector(0);
        VectorOp kind = LANEWISE.get(name);
        if (kind != null) {
            return kind.form() == VectorOp.Form.BINARY ? v.op(kind, x, call.like(1)) : v.op(kind, x);
        }
        VectorOp combination = name.isEmpty() ? null : COMBINATIONS.get(name.substring(0, name.length() - 1));
        if (combination != null && (name.endsWith("p") || name.endsWith("v"))) {
            return name.endsWith("p")
                    ? pairwise(combination, x, call.like(1), VectorValues.count(x))
                    : across(combination, x);
        }
        Matcher narrowing = NARROWING.matcher(name);
        return narrowing.matches() ? narrow(x, narrowing) : other(x);
    }

    private @Nullable LlvmValue other(LlvmValue x) {
        int bits = VectorValues.laneBits(x);
        return switch (name) {
            case "smull", "umull" -> v.op(MUL, v.widen(extension, x), v.widen(extension, call.like(1)));
            case "sabd", "uabd" ->
                v.op(SUB, v.op(isSigned ? SMAX : UMAX, x, call.like(1)), v.op(isSigned ? SMIN : UMIN, x, call.like(1)));
            case "fabd" -> v.op(FABS, v.op(FSUB, x, call.like(1)));
            case "shadd", "uhadd" ->
                v.op(ADD, v.op(AND, x, call.like(1)), v.op(rightShift, v.op(XOR, x, call.like(1)), 1));
            case "srhadd" -> v.op(SUB, v.op(OR, x, call.like(1)), v.op(ASHR, v.op(XOR, x, call.like(1)), 1));
            case "saddlv", "uaddlv" -> across(ADD, v.op(isSigned ? SADD_PAIRS : UADD_PAIRS, x));
            case "shsub", "uhsub" ->
                v.op(SUB, v.op(rightShift, v.op(XOR, x, call.like(1)), 1), v.op(AND, v.op(XOR, x, -1), call.like(1)));
            case "sqdmulh", "sqrdmulh" -> doubledProduct(x, call.like(1));
            case "sqdmulh.lane", "sqdmulh.laneq", "sqrdmulh.lane", "sqrdmulh.laneq" -> {
                LlvmValue factors = call.vector(1);
                int lane = (int) (call.constant(2) % VectorValues.count(factors));
                yield doubledProduct(x, v.shuffle(factors, factors, VectorValues.count(x), i -> lane));
            }
            case "sqshl", "uqshl" -> shiftSaturating(x, call.like(1));
            case "fcvtns" -> v.op(FTOSI, v.op(NEAREST, x));
            case "fminnm", "fmaxnm" -> {
                LlvmValue y = call.like(1);
                yield v.op(
                        name.equals("fminnm") ? FMIN : FMAX,
                        v.op(SELECT, v.compare(Predicate.FUNO, x, x), y, x),
                        v.op(SELECT, v.compare(Predicate.FUNO, y, y), x, y));
            }
            case "sshl", "ushl", "srshl", "urshl" -> shift(x, call.like(1), name.charAt(1) == 'r');
            case "vsli", "vsri" -> {
                VectorOp direction = name.equals("vsli") ? SHL : LSHR;
                long count = call.constant(2);
                yield count >= bits
                        ? x
                        : v.op(
                                SELECT,
                                v.op(direction, v.splat(x.type(), -1), count),
                                v.op(direction, call.like(1), count),
                                x);
            }
            case "tbl1", "tbl2", "tbl3", "tbl4" -> lookUp(0);
            case "tbx1", "tbx2", "tbx3", "tbx4" -> {
                int tables = call.arguments().size() - 2;
                yield v.op(
                        SELECT,
                        v.compare(Predicate.ULT, call.like(tables + 1), (long) tables * Lanes.NARROW / Byte.SIZE),
                        lookUp(1),
                        x);
            }
            default -> null;
        };
    }

    private LlvmValue doubledProduct(LlvmValue x, LlvmValue y) {
        int bits = VectorValues.laneBits(x);
        LlvmValue product = v.op(MUL, v.widen(SEXT, x), v.widen(SEXT, y));
        return v.narrow(
                SNARROW, v.op(ASHR, v.op(ADD, product, name.startsWith("sqr") ? 1L << (bits - 2) : 0), bits - 1));
    }

    /** A shift to the left has lost something unless the opposite one undoes it. */
    private LlvmValue shiftSaturating(LlvmValue x, LlvmValue counts) {
        int bits = VectorValues.laneBits(x);
        LlvmValue shifted = shift(x, counts, false);
        LlvmValue isRight = v.compare(Predicate.NE, v.op(AND, counts, 0x80), 0);
        LlvmValue isExact = v.compare(Predicate.EQ, v.op(rightShift, shifted, counts), x);
        LlvmValue limit = isSigned ? v.op(XOR, v.op(ASHR, x, bits - 1), ~(1L << (bits - 1))) : v.splat(x.type(), -1);
        return v.op(SELECT, v.op(OR, isRight, isExact), shifted, limit);
    }

    /**
     * Moves a lane of each of some vectors to or from neighbouring places; or fills each vector from one such place.
     */
    private LlvmValue oneStructure(int count) {
        boolean fills = name.endsWith("r");
        call.require(!fills
                || (call.result().kind() == LlvmType.Kind.STRUCT
                        && call.result().count() == count));
        LlvmType type = fills ? call.result().member(0) : call.vector(0).type();
        call.require(type.isRegularVector()
                && (name.startsWith("st") || call.result().partCount() == count * type.partCount()));
        int lane = fills ? 0 : (int) (call.constant(count) % type.count());
        List<LlvmValue> loaded = new ArrayList<>();
        for (int field = 0; field < count; field++) {
            Node address = addressOf(call.pointer(fills ? 0 : count + 1), type.lane(), field);
            if (name.startsWith("st")) {
                memory.store(address, v.emitter.lane(call.like(field), lane));
            } else {
                LlvmValue scalar = memory.load(type.lane(), address);
                LlvmValue all = v.emitter.ofLanes(type, i -> scalar);
                loaded.add(
                        fills
                                ? all
                                : v.shuffle(
                                        call.like(field),
                                        all,
                                        (int) type.count(),
                                        i -> i == lane ? (int) type.count() + i : i));
            }
        }
        return loaded.isEmpty() ? LlvmValue.NOTHING : LlvmValue.concatenate(call.result(), loaded);
    }

    private LlvmValue lookUp(int firstTable) {
        int last = call.arguments().size() - 1;
        return v.lookUp(IntStream.range(firstTable, last).mapToObj(call::vector).toList(), call.vector(last));
    }

    private LlvmValue pairwise(VectorOp kind, LlvmValue x, LlvmValue y, int count) {
        return v.op(kind, v.shuffle(x, y, count, i -> 2 * i), v.shuffle(x, y, count, i -> 2 * i + 1));
    }

    /** Floats are added up by neighbours. A narrow result comes extended. */
    private LlvmValue across(VectorOp kind, LlvmValue x) {
        if (kind == FADD) {
            return VectorValues.count(x) == 1
                    ? v.emitter.lane(x, 0)
                    : across(kind, pairwise(kind, x, x, VectorValues.count(x) / 2));
        }
        LlvmValue all = v.reduce(kind, x);
        return !all.type().isInteger()
                        || !call.result().isNative()
                        || !call.result().isInteger()
                ? all
                : new LlvmValue(
                        call.result(),
                        v.make.scalars()
                                .resize(
                                        isSigned ? Op.SEXT : Op.ZEXT,
                                        call.result().part(0),
                                        all.node()));
    }

    /** Shifts right if it says so, rounding if it says so, and halves the width, saturating if it says so. */
    private LlvmValue narrow(LlvmValue x, Matcher form) {
        LlvmValue shifted = x;
        if (form.group(2) != null) {
            long count = call.constant(1);
            shifted = v.op(rightShift, x, count);
            shifted = form.group(2).isEmpty() ? shifted : v.op(ADD, shifted, v.op(AND, v.op(LSHR, x, count - 1), 1));
        }
        return switch (form.group(1)) {
            case "sq" -> v.narrow(form.group(3).isEmpty() ? SNARROW : UNARROW, shifted);
            case "uq" -> v.narrow(TRUNC, v.op(UMIN, shifted, (1L << (VectorValues.laneBits(x) / 2)) - 1));
            default -> v.narrow(TRUNC, shifted);
        };
    }

    /** The low byte of each count goes left, or right if it is negative. A right shift first stops one place short. */
    private LlvmValue shift(LlvmValue x, LlvmValue counts, boolean rounds) {
        int bits = VectorValues.laneBits(x);
        LlvmValue count = v.op(ASHR, v.op(SHL, counts, bits - Byte.SIZE), bits - Byte.SIZE);
        LlvmValue left = v.op(AND, v.op(SHL, x, count), v.compare(Predicate.SLT, count, bits));
        LlvmValue places = v.op(XOR, count, -1);
        LlvmValue fits = v.compare(Predicate.SLT, places, bits);
        LlvmValue nearly = isSigned
                ? v.op(ASHR, x, v.op(SELECT, fits, places, v.splat(x.type(), bits - 1)))
                : v.op(AND, v.op(LSHR, x, places), fits);
        LlvmValue right = v.op(rightShift, nearly, 1);
        return v.op(
                SELECT,
                v.compare(Predicate.SLT, count, 0),
                rounds ? v.op(ADD, right, v.op(AND, nearly, 1)) : right,
                left);
    }

    private LlvmValue load(int count, boolean interleaves) {
        LlvmType result = call.result();
        call.require(result.kind() == LlvmType.Kind.STRUCT
                && result.count() == count
                && result.member(0).isRegularVector());
        LlvmType type = result.member(0);
        call.require(IntStream.range(0, count).allMatch(i -> result.member(i) == type) && type.carrierCount() == 1);
        int lanes = (int) type.count();
        List<LlvmValue> read = IntStream.range(0, count)
                .mapToObj(i -> memory.load(type, addressOf(call.pointer(0), type, i)))
                .toList();
        return LlvmValue.concatenate(
                result,
                IntStream.range(0, count)
                        .mapToObj(field -> gather(read, i -> interleaves ? i * count + field : field * lanes + i))
                        .toList());
    }

    private LlvmValue store(int count, boolean interleaves) {
        LlvmType type = call.vector(0).type();
        call.require(type.carrierCount() == 1);
        int lanes = (int) type.count();
        List<LlvmValue> fields = IntStream.range(0, count).mapToObj(call::like).toList();
        for (int part = 0; part < count; part++) {
            int start = part * lanes;
            memory.store(
                    addressOf(call.pointer(count), type, part),
                    gather(fields, i -> interleaves ? (start + i) % count * lanes + (start + i) / count : start + i));
        }
        return LlvmValue.NOTHING;
    }

    private Node addressOf(Node start, LlvmType type, int index) {
        return v.emitter.folder().offset(start, (long) index * type.bits() / Byte.SIZE);
    }

    private LlvmValue gather(List<LlvmValue> sources, IntUnaryOperator indexOfLane) {
        LlvmType type = sources.get(0).type();
        int lanes = (int) type.count();
        Node[] carriers = sources.stream().map(each -> v.carriers(each)[0]).toArray(Node[]::new);
        return v.of(
                type,
                v.make.gather(
                        carriers,
                        i -> indexOfLane.applyAsInt(i % lanes)
                                        / lanes
                                        * type.carrier().lanes()
                                + indexOfLane.applyAsInt(i % lanes) % lanes));
    }
}
