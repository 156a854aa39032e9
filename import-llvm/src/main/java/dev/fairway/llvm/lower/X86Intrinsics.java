package dev.fairway.llvm.lower;

import static dev.fairway.ir.graph.VectorOp.ADD;
import static dev.fairway.ir.graph.VectorOp.AND;
import static dev.fairway.ir.graph.VectorOp.ANY;
import static dev.fairway.ir.graph.VectorOp.ASHR;
import static dev.fairway.ir.graph.VectorOp.AVERAGE;
import static dev.fairway.ir.graph.VectorOp.CEIL;
import static dev.fairway.ir.graph.VectorOp.DOT;
import static dev.fairway.ir.graph.VectorOp.FADD;
import static dev.fairway.ir.graph.VectorOp.FDIV;
import static dev.fairway.ir.graph.VectorOp.FEXT;
import static dev.fairway.ir.graph.VectorOp.FLOOR;
import static dev.fairway.ir.graph.VectorOp.FMA;
import static dev.fairway.ir.graph.VectorOp.FNARROW;
import static dev.fairway.ir.graph.VectorOp.FNEG;
import static dev.fairway.ir.graph.VectorOp.FSUB;
import static dev.fairway.ir.graph.VectorOp.FTOSI_NARROW;
import static dev.fairway.ir.graph.VectorOp.FTOSI_OR_MIN;
import static dev.fairway.ir.graph.VectorOp.LSHR;
import static dev.fairway.ir.graph.VectorOp.MUL;
import static dev.fairway.ir.graph.VectorOp.NEAREST;
import static dev.fairway.ir.graph.VectorOp.SAD;
import static dev.fairway.ir.graph.VectorOp.SADD_SAT;
import static dev.fairway.ir.graph.VectorOp.SELECT;
import static dev.fairway.ir.graph.VectorOp.SHL;
import static dev.fairway.ir.graph.VectorOp.SMULH;
import static dev.fairway.ir.graph.VectorOp.SNARROW;
import static dev.fairway.ir.graph.VectorOp.SQRT;
import static dev.fairway.ir.graph.VectorOp.SSUB_SAT;
import static dev.fairway.ir.graph.VectorOp.SUB;
import static dev.fairway.ir.graph.VectorOp.SWIZZLE;
import static dev.fairway.ir.graph.VectorOp.TRUNCATE;
import static dev.fairway.ir.graph.VectorOp.UMIN;
import static dev.fairway.ir.graph.VectorOp.UMULH;
import static dev.fairway.ir.graph.VectorOp.UNARROW;
import static dev.fairway.ir.graph.VectorOp.XOR;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.llvm.type.LlvmType;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A call of an intrinsic of SSE to AVX-512 that clang does not write as plain instructions. Each is spelled out in the
 * graph's operations, so it means the same on any processor.
 */
final class X86Intrinsics {
    static final String PREFIX = "x86.";

    /** Drops the extension, the width, and the dots by which one extension's names differ from another's. */
    private static final Pattern DECORATION =
            Pattern.compile("^x86\\.(sse[0-9]*|ssse3|avx2?|avx512|fma)\\.|\\.(128|256|512)$|\\.");

    private static final Pattern SHIFT = Pattern.compile("ps(ll|rl|ra)([iv]?)[wdq]");

    /** By the low four bits of a comparison's immediate; null for the two that are constants. */
    private static final List<@Nullable Predicate> PREDICATES = Arrays.asList(
            Predicate.FOEQ,
            Predicate.FOLT,
            Predicate.FOLE,
            Predicate.FUNO,
            Predicate.FUNE,
            Predicate.FUGE,
            Predicate.FUGT,
            Predicate.FORD,
            Predicate.FUEQ,
            Predicate.FULT,
            Predicate.FULE,
            null,
            Predicate.FONE,
            Predicate.FOGE,
            Predicate.FOGT,
            null);

    /** Those of AVX-512 that do to each half what they do to 256 bits. */
    private static final Pattern BY_HALVES =
            Pattern.compile(SHIFT.pattern() + "|pmaddwd|pmaddubsw|psadbw|pmulh(u|rs)?w|pavg[bw]|pshufb"
                    + "|pack[su]s(wb|dw)|vpdp(busd|wssd)|vpermilvarp[sd]");

    private static final List<VectorOp> ROUNDINGS = List.of(NEAREST, FLOOR, CEIL, TRUNCATE);

    private final VectorValues v;
    private final IntrinsicCall call;
    private final Folder fold;
    private final String name;

    X86Intrinsics(VectorValues values, IntrinsicCall call) {
        this.v = values;
        this.call = call;
        fold = values.make.scalars();
        name = DECORATION.matcher(call.name()).replaceAll("");
    }

    /** Returns null for one that is unknown. */
    @Nullable
    LlvmValue lower() {
        if (call.result().bits() > Lanes.WIDE && BY_HALVES.matcher(name).matches()) {
            return v.inPieces(call, Lanes.WIDE, half -> requireNonNull(new X86Intrinsics(v, half).lower()));
        }
        if (name.matches("gather[dq](d|q|ps|pd)") && call.name().contains("avx2")) {
            return gather();
        }
        if (name.matches("pternlog[dq]")) {
            return ternaryLogic((int) call.constant(3), 0);
        }
        if (name.matches("permvar..|vpermi2var(.|p.)")) {
            return name.startsWith("permvar")
                    ? permute(call.vector(1), call.vector(0))
                    : permute(call.vector(1), call.vector(0), call.like(2));
        }
        if (call.result().bits() > Lanes.WIDE
                || (call.name().contains("avx512") && !BY_HALVES.matcher(name).matches())) {
            return null; // Its namesake of AVX2 has other operands.
        }
        Matcher shift = SHIFT.matcher(name);
        if (shift.matches()) {
            return shift(shift.group(1).equals("ll") ? SHL : shift.group(1).equals("rl") ? LSHR : ASHR, shift.group(2));
        }
        if (name.matches("mask(load|store)(ps|pd|d|q)")) {
            boolean stores = name.contains("store");
            call.require(!stores
                    || call.vector(2).type().bits() == call.vector(1).type().bits());
            LlvmValue loaded = v.masked(
                    call.pointer(0),
                    v.asIntegers(call.vector(1)),
                    stores ? v.as(call.vector(1).type().lane(), call.vector(2)) : null);
            return stores ? loaded : v.as(call.result().lane(), loaded);
        }
        return switch (name) {
            case "lfence", "mfence", "sfence" -> {
                v.emitter.append(new Intrinsic(Op.FENCE));
                yield LlvmValue.NOTHING;
            }
            case "vzeroupper" -> LlvmValue.NOTHING;
            case "ldudq" ->
                v.of(
                        call.result(),
                        v.emitter.append(new Load(
                                call.result().isRegularVector() ? call.result().carrier() : Type.I8X16,
                                call.pointer(0))));
            default ->
                call.arguments().isEmpty() || !call.argument(0).type().hasVectorParts()
                        ? null
                        : onVectors(call.vector(0));
        };
    }

    private @Nullable LlvmValue onVectors(LlvmValue x) {
        return switch (name) {
            case "pmaddwd" -> v.op(DOT, x, call.like(1));
            case "psadbw" -> v.op(SAD, x, call.like(1));
            case "pmulhw" -> v.op(SMULH, x, call.like(1));
            case "pmulhuw" -> v.op(UMULH, x, call.like(1));
            case "pavgb", "pavgw" -> v.op(AVERAGE, x, call.like(1));
            case "pmulhrsw" -> {
                LlvmValue high = v.op(SHL, v.op(SMULH, x, call.like(1)), 1);
                yield v.op(ADD, high, v.op(LSHR, v.op(ADD, v.op(LSHR, v.op(MUL, x, call.like(1)), 14), 1), 1));
            }
            case "pmaddubsw" -> {
                LlvmValue unsigned = v.as(LlvmType.integer(Short.SIZE), x);
                LlvmValue signed = v.as(LlvmType.integer(Short.SIZE), call.like(1));
                LlvmValue even =
                        v.op(MUL, v.op(AND, unsigned, 0xFF), v.op(ASHR, v.op(SHL, signed, Byte.SIZE), Byte.SIZE));
                yield v.op(SADD_SAT, even, v.op(MUL, v.op(LSHR, unsigned, Byte.SIZE), v.op(ASHR, signed, Byte.SIZE)));
            }
            case "packsswb", "packssdw" -> pack(SNARROW, x, call.like(1));
            case "packuswb", "packusdw" -> pack(UNARROW, x, call.like(1));
            case "pmovmskb", "movmskps", "movmskpd" -> new LlvmValue(LlvmType.I32, v.signs(x));
            case "pshufb" -> v.op(SWIZZLE, x, v.op(AND, call.like(1), 0x8F));
            case "psignb", "psignw", "psignd" -> {
                LlvmValue negative = v.compare(Predicate.SLT, call.like(1), 0);
                yield v.op(AND, v.op(SUB, v.op(XOR, x, negative), negative), v.compare(Predicate.NE, call.like(1), 0));
            }
            case "phaddw", "phaddd" -> horizontal(ADD, x);
            case "phsubw", "phsubd" -> horizontal(SUB, x);
            case "phaddsw" -> horizontal(SADD_SAT, x);
            case "phsubsw" -> horizontal(SSUB_SAT, x);
            case "pblendvb", "blendvps", "blendvpd" ->
                v.op(SELECT, v.compare(Predicate.SLT, v.asIntegers(call.like(2)), 0), call.like(1), x);
            case "ptestz" -> flag(fold.not(any(x, call.like(1))));
            case "ptestc" -> flag(fold.not(any(v.op(XOR, x, -1), call.like(1))));
            case "ptestnzc" -> flag(fold.binary(Op.AND, any(x, call.like(1)), any(v.op(XOR, x, -1), call.like(1))));
            case "permd", "permps" -> permute(call.vector(1), x);
            case "vpermilvarps", "vpermilvarpd" -> {
                int perHalf = Lanes.NARROW / VectorValues.laneBits(x);
                LlvmValue within =
                        v.op(AND, perHalf == 2 ? v.op(LSHR, call.vector(1), 1) : call.vector(1), perHalf - 1);
                yield v.as(x.type().lane(), v.op(SWIZZLE, v.as(LlvmType.I8, x), byteIndices(within)));
            }
            case "vpdpwssd" -> v.op(ADD, x, v.op(DOT, shorts(1), shorts(2)));
            case "vpdpbusd" -> {
                LlvmValue even =
                        v.op(DOT, v.op(AND, shorts(1), 0xFF), v.op(ASHR, v.op(SHL, shorts(2), Byte.SIZE), Byte.SIZE));
                yield v.op(
                        ADD,
                        x,
                        v.op(ADD, even, v.op(DOT, v.op(LSHR, shorts(1), Byte.SIZE), v.op(ASHR, shorts(2), Byte.SIZE))));
            }
            case "vfmaddsubps", "vfmaddsubpd" -> {
                LlvmValue addend = call.like(2);
                int count = VectorValues.count(x);
                yield v.op(FMA, x, call.like(1), v.shuffle(v.op(FNEG, addend), addend, count, i -> i + i % 2 * count));
            }
            default -> floats(x);
        };
    }

    private @Nullable LlvmValue floats(LlvmValue x) {
        LlvmValue all = switch (name.replaceFirst("(?<=^(min|max|cmp|rcp|rsqrt))[ps][sd]$", "")) {
            case "min" -> v.op(SELECT, v.compare(Predicate.FOLT, x, call.like(1)), x, call.like(1));
            case "max" -> v.op(SELECT, v.compare(Predicate.FOGT, x, call.like(1)), x, call.like(1));
            case "cmp" -> {
                Predicate predicate = PREDICATES.get((int) call.constant(2) & 15);
                yield predicate == null
                        ? v.splat(x.type(), (call.constant(2) & 4) == 0 ? 0 : -1)
                        : v.as(x.type().lane(), v.compare(predicate, x, call.like(1)));
            }
            // The exact answer lies within what the approximations promise.
            case "rcp" -> v.op(FDIV, v.splat(x.type(), Float.floatToIntBits(1)), x);
            case "rsqrt" -> v.op(FDIV, v.splat(x.type(), Float.floatToIntBits(1)), v.op(SQRT, x));
            case "roundps", "roundpd" -> v.op(rounding(1), x);
            case "roundss", "roundsd" -> v.op(rounding(2), call.like(1));
            case "haddps", "haddpd" -> horizontal(FADD, x);
            case "hsubps", "hsubpd" -> horizontal(FSUB, x);
            case "addsubps", "addsubpd" ->
                v.shuffle(
                        v.op(FSUB, x, call.like(1)),
                        v.op(FADD, x, call.like(1)),
                        VectorValues.count(x),
                        i -> i + i % 2 * VectorValues.count(x));
            default -> null;
        };
        boolean isScalar = name.endsWith("ss") || name.endsWith("sd");
        return all == null
                ? convert(x)
                : isScalar
                        ? v.shuffle(all, x, VectorValues.count(x), i -> i == 0 ? 0 : VectorValues.count(x) + i)
                        : all;
    }

    /** The present rounding mode is taken to be the default one. */
    private VectorOp rounding(int index) {
        return (call.constant(index) & 4) != 0 ? NEAREST : ROUNDINGS.get((int) call.constant(index) & 3);
    }

    private @Nullable LlvmValue convert(LlvmValue x) {
        boolean truncates = name.startsWith("cvtt");
        LlvmValue converted = switch (name.replaceFirst("^cvtt?", "")) {
            case "ps2dq" -> v.op(FTOSI_OR_MIN, truncates ? x : v.op(NEAREST, x));
            case "pd2dq" -> v.narrow(FTOSI_NARROW, truncates ? x : v.op(NEAREST, x));
            case "pd2ps" -> v.narrow(FNARROW, x);
            case "ss2si", "sd2si", "ss2si64", "sd2si64" -> {
                LlvmValue whole = truncates ? x : v.op(NEAREST, x);
                whole = call.result().bits() > VectorValues.laneBits(x) ? v.widen(FEXT, whole) : whole;
                yield v.emitter.lane(
                        call.result().bits() < VectorValues.laneBits(x)
                                ? v.narrow(FTOSI_NARROW, whole)
                                : v.op(FTOSI_OR_MIN, whole),
                        0);
            }
            default -> null;
        };
        if (converted == null
                || !converted.type().isVector()
                || converted.type().bits() >= Lanes.NARROW) {
            return converted;
        }
        return v.shuffle(converted, v.splat(converted.type(), 0), 2 * VectorValues.count(converted), i -> i);
    }

    /**
     * A count beyond the width shifts all bits out. It is an i32, one in each lane, or the first 64 bits of a vector.
     */
    private LlvmValue shift(VectorOp kind, String form) {
        LlvmValue x = call.vector(0);
        int most = VectorValues.laneBits(x) - 1;
        if (form.equals("v")) {
            LlvmValue counts = call.like(1);
            return kind == ASHR
                    ? v.op(kind, x, v.op(UMIN, counts, most))
                    : v.op(AND, v.op(kind, x, counts), v.compare(Predicate.ULE, counts, most));
        }
        Node count = form.equals("i")
                ? call.argument(1, LlvmType.I32).node()
                : v.emitter.lane(v.as(LlvmType.I64, call.vector(1)), 0).node();
        Node fits = fold.compare(Predicate.ULE, count, most);
        Node places = fold.resize(
                Op.ZEXT, Type.I32, kind == ASHR ? fold.select(fits, count, fold.constant(count.type(), most)) : count);
        LlvmValue shifted = v.op(kind, x, new LlvmValue(LlvmType.I32, places));
        Node kept = v.make.splat(
                x.node().type(), fold.convert(Op.SEXT, x.node().type().lane(), fits));
        return kind == ASHR ? shifted : v.op(AND, shifted, v.of(x.type(), kept));
    }

    /** Each 128 bits of the result come from those of both operands. */
    private LlvmValue pack(VectorOp kind, LlvmValue x, LlvmValue y) {
        LlvmValue packed = v.op(kind, x, y);
        LlvmValue quarters = v.as(LlvmType.I64, packed);
        return x.type().bits() < Lanes.WIDE
                ? packed
                : v.as(packed.type().lane(), v.shuffle(quarters, quarters, 4, i -> i / 2 + i % 2 * 2));
    }

    private LlvmValue horizontal(VectorOp kind, LlvmValue x) {
        int count = VectorValues.count(x);
        int perHalf = Math.min(count, Lanes.NARROW / VectorValues.laneBits(x));
        IntUnaryOperator even = i -> i / perHalf * perHalf + 2 * i % perHalf + 2 * (i % perHalf) / perHalf * count;
        return v.op(
                kind,
                v.shuffle(x, call.like(1), count, even),
                v.shuffle(x, call.like(1), count, i -> even.applyAsInt(i) + 1));
    }

    private LlvmValue shorts(int argument) {
        return v.as(LlvmType.integer(Short.SIZE), call.vector(argument));
    }

    /** Looks the bytes of each lane up in some tables that follow each other. */
    private LlvmValue permute(LlvmValue lanes, LlvmValue... tables) {
        call.require(lanes.type().bits() == tables[0].type().bits());
        LlvmValue indices = byteIndices(v.op(AND, lanes, (long) tables.length * VectorValues.count(lanes) - 1));
        return v.as(
                tables[0].type().lane(),
                v.lookUp(
                        Stream.of(tables).map(table -> v.as(LlvmType.I8, table)).toList(), indices));
    }

    /** Turns small numbers of lanes into those of their bytes. */
    private LlvmValue byteIndices(LlvmValue lanes) {
        int bytes = VectorValues.laneBits(lanes) / Byte.SIZE;
        return v.as(
                LlvmType.I8,
                bytes == 1 ? lanes : v.op(ADD, v.op(MUL, lanes, bytes * 0x0101010101010101L), 0x0706050403020100L));
    }

    /**
     * Splits a truth table by each operand in turn (Shannon's expansion). Most halves are constant or alike, and fold.
     */
    private LlvmValue ternaryLogic(int table, int operand) {
        if (operand == 3) {
            return v.splat(call.vector(0).type(), -(table & 1));
        }
        int rows = 4 >> operand;
        int ifClear = table & ((1 << rows) - 1);
        int difference = (table >> rows ^ ifClear) & ((1 << rows) - 1);
        LlvmValue base = ternaryLogic(ifClear, operand + 1);
        return difference == 0
                ? base
                : v.op(XOR, base, v.op(AND, call.like(operand), ternaryLogic(difference, operand + 1)));
    }

    /** Loads lane by lane. One that the mask leaves out reads a slot, as its own address may be invalid. */
    private LlvmValue gather() {
        LlvmValue kept = call.vector(0);
        LlvmValue indices = call.vector(2);
        LlvmValue mask = v.asIntegers(call.like(3));
        LlvmType lane = kept.type().lane();
        Node spare = v.emitter.slotFor(lane);
        return v.emitter.ofLanes(kept.type(), i -> {
            if (i >= VectorValues.count(indices)) {
                return v.emitter.zero(lane);
            }
            Node isWanted = fold.compare(Predicate.SLT, v.emitter.lane(mask, i).node(), 0);
            Node distance = fold.binary(
                    Op.MUL,
                    fold.resize(Op.SEXT, Type.I64, v.emitter.lane(indices, i).node()),
                    call.constant(4));
            Node loaded = v.emitter.append(new Load(
                    lane.part(0), fold.select(isWanted, fold.binary(Op.OFFSET, call.pointer(1), distance), spare)));
            return new LlvmValue(
                    lane, fold.select(isWanted, loaded, v.emitter.lane(kept, i).node()));
        });
    }

    private Node any(LlvmValue x, LlvmValue y) {
        return v.make.of(ANY, v.op(AND, x, y).node());
    }

    private LlvmValue flag(Node bool) {
        return new LlvmValue(LlvmType.I32, fold.convert(Op.ZEXT, Type.I32, bool));
    }
}
