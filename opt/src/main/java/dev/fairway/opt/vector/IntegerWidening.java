package dev.fairway.opt.vector;

import static dev.fairway.ir.graph.Op.BSWAP;
import static dev.fairway.ir.graph.Op.FLOAT_TO_SINT;
import static dev.fairway.ir.graph.Op.FLOAT_TO_UINT;
import static dev.fairway.ir.graph.Op.OFFSET;
import static dev.fairway.ir.graph.Op.ROTL;
import static dev.fairway.ir.graph.VectorOp.ABS;
import static dev.fairway.ir.graph.VectorOp.ADD;
import static dev.fairway.ir.graph.VectorOp.ASHR;
import static dev.fairway.ir.graph.VectorOp.AVERAGE;
import static dev.fairway.ir.graph.VectorOp.LSHR;
import static dev.fairway.ir.graph.VectorOp.OR;
import static dev.fairway.ir.graph.VectorOp.SADD_SAT;
import static dev.fairway.ir.graph.VectorOp.SELECT;
import static dev.fairway.ir.graph.VectorOp.SEXT;
import static dev.fairway.ir.graph.VectorOp.SHL;
import static dev.fairway.ir.graph.VectorOp.SMAX;
import static dev.fairway.ir.graph.VectorOp.SMIN;
import static dev.fairway.ir.graph.VectorOp.SSUB_SAT;
import static dev.fairway.ir.graph.VectorOp.SUB;
import static dev.fairway.ir.graph.VectorOp.UADD_SAT;
import static dev.fairway.ir.graph.VectorOp.UMAX;
import static dev.fairway.ir.graph.VectorOp.UMIN;
import static dev.fairway.ir.graph.VectorOp.USUB_SAT;
import static dev.fairway.ir.graph.VectorOp.ZEXT;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.SelectIdioms;
import dev.fairway.ir.fold.SelectIdioms.Extremum;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.VectorOp;
import org.jspecify.annotations.Nullable;

/**
 * The part of {@link Widening} for integer operations. It is driven by demand: the low bits of a sum or a product need
 * only the low bits of its operands, and a shift, a comparison or a minimum needs only as many as those can have.
 */
final class IntegerWidening {
    private final Widening values;
    private final LaneWidths widths;

    IntegerWidening(Widening values, LaneWidths widths) {
        this.values = values;
        this.widths = widths;
    }

    Node[] compute(Node scalar, int bits) {
        Node x = scalar.input(0);
        if (scalar.is(Op.TRUNC)
                || ((scalar.is(Op.SEXT) || scalar.is(Op.ZEXT)) && x.type().bits() >= bits)) {
            return values.of(x, bits);
        }
        Node[] clamped = scalar instanceof Select ? saturated(scalar, bits) : null;
        if (clamped != null) {
            return clamped;
        }
        int working = Math.max(widths.source(scalar), Math.min(bits, widths.natural(scalar)));
        if (working != bits) {
            return values.resize(
                    values.of(scalar, working), bits, LaneWidths.unsignedBits(scalar) <= working ? ZEXT : SEXT);
        }
        Node y = scalar.input(scalar.inputCount() - 1);
        return switch (scalar.op()) {
            case SEXT, ZEXT ->
                x.type() != Type.BOOL
                        ? values.resize(values.of(x), bits, scalar.is(Op.SEXT) ? SEXT : ZEXT)
                        : scalar.is(Op.SEXT) ? values.of(x, bits) : values.each(SUB, zeros(bits), values.of(x, bits));
            case OFFSET -> values.each(ADD, values.of(x, bits), values.of(y, bits));
            case ADD, SUB, MUL, AND, OR, XOR ->
                values.each(requireNonNull(VectorOp.lanewise(scalar.op())), values.of(x, bits), values.of(y, bits));
            case SHL, LSHR, ASHR ->
                y instanceof Constant count
                        ? shift(scalar, x, (int) count.value() & (scalar.type().bits() - 1), bits)
                        : values.resize(values.lanewise(scalar), bits, ZEXT);
            case SELECT -> select((Select) scalar, bits);
            case BITCAST -> values.cast(Lanes.integer(bits), values.of(x));
            case FLOAT_TO_SINT, FLOAT_TO_UINT -> values.toInteger((Convert) scalar);
            case ROTL ->
                values.each(
                        OR,
                        values.each(SHL, values.of(x), values.of(y)),
                        values.each(
                                LSHR,
                                values.of(x),
                                values.of(values.make.scalars().negate(y))));
            case BSWAP ->
                values.cast(
                        scalar.type(),
                        Widening.map(
                                bytes -> values.make.shuffle(bytes[0], bytes[0], i -> i ^ (bits / Byte.SIZE - 1)),
                                values.cast(Type.I8, values.of(x))));
            default -> values.lanewise(scalar);
        };
    }

    private Node[] zeros(int bits) {
        return values.of(values.make.scalars().constant(Type.I64, 0), bits);
    }

    private Node[] shift(Node scalar, Node x, int count, int bits) {
        if (scalar.is(Op.SHL)) {
            return count >= bits ? zeros(bits) : values.each(SHL, values.of(x, bits), count);
        }
        Node[] mean = count == 1 ? average(x, bits) : null;
        if (mean != null) {
            return mean;
        }
        boolean isSigned = scalar.is(Op.ASHR) && !x.stamp().isNonNegative();
        int needed = Math.min(bits + count, isSigned ? LaneWidths.signedBits(x) : LaneWidths.unsignedBits(x));
        int working = Math.max(bits, widths.atLeast(Math.max(needed, count + 1)));
        return values.resize(values.each(isSigned ? ASHR : LSHR, values.of(x, working), count), bits, ZEXT);
    }

    /** Matches the {@code a + b + 1} of a mean that is rounded up. */
    private Node @Nullable [] average(Node sum, int bits) {
        if (sum.is(Op.ADD)
                && sum.input(1) instanceof Constant one
                && one.value() == 1
                && sum.input(0).is(Op.ADD)
                && bits < sum.type().bits()) {
            return ifOperandsFit(AVERAGE, sum.input(0), bits, false);
        }
        return null;
    }

    private Node @Nullable [] ifOperandsFit(VectorOp kind, Node operation, int bits, boolean isSigned) {
        Node x = operation.input(0);
        Node y = operation.input(1);
        return widths.common(x, y, isSigned) <= bits ? values.each(kind, values.of(x, bits), values.of(y, bits)) : null;
    }

    private Node[] select(Select select, int bits) {
        Node magnitude = SelectIdioms.operandOfAbsoluteValue(select);
        if (magnitude != null) {
            int working = Math.max(bits, widths.common(magnitude, magnitude, true));
            return values.resize(values.each(ABS, values.of(magnitude, working)), bits, ZEXT);
        }
        Extremum extremum = SelectIdioms.extremum(select);
        if (extremum == null) {
            return values.each(
                    SELECT,
                    values.of(select.condition(), bits),
                    values.of(select.trueValue(), bits),
                    values.of(select.falseValue(), bits));
        }
        boolean isMinimum = extremum.kind() == SMIN || extremum.kind() == UMIN;
        boolean areNatural = extremum.left().stamp().isNonNegative()
                && extremum.right().stamp().isNonNegative();
        boolean isSigned = (extremum.kind() == SMIN || extremum.kind() == SMAX) && !(areNatural && bits == Byte.SIZE);
        int working = Math.max(bits, widths.common(extremum.left(), extremum.right(), isSigned));
        VectorOp kind = isSigned ? extremum.kind() : isMinimum ? UMIN : UMAX;
        return values.resize(
                values.each(kind, values.of(extremum.left(), working), values.of(extremum.right(), working)),
                bits,
                ZEXT);
    }

    /** Returns the predicate that gives a comparison's answer in lanes that may be narrower than its operands. */
    Predicate inLanes(Compare compare, int bits) {
        Predicate predicate = compare.predicate();
        if (predicate.isEquality()) {
            return predicate;
        }
        boolean fitSigned = widths.common(compare.left(), compare.right(), true) <= bits;
        boolean areNatural = compare.left().stamp().isNonNegative()
                && compare.right().stamp().isNonNegative();
        // Extending signs keeps the unsigned order too.
        return fitSigned && !areNatural
                ? predicate
                : bits == compare.left().type().bits() && !fitSigned
                        ? predicate
                        : Predicate.of(
                                fitSigned ? Predicate.Domain.SIGNED : Predicate.Domain.UNSIGNED, predicate.outcomes());
    }

    /**
     * Matches a sum or a difference that is clamped to the range of its operands' lanes; returns null for anything
     * else.
     */
    private Node @Nullable [] saturated(Node scalar, int bits) {
        long low = Long.MIN_VALUE;
        long high = Long.MAX_VALUE;
        Node inner = scalar;
        for (Extremum clamp;
                (clamp = SelectIdioms.extremum(inner)) != null && clamp.right() instanceof Constant bound;
                inner = clamp.left()) {
            boolean isSigned = clamp.kind() == SMIN || clamp.kind() == SMAX;
            boolean isMinimum = clamp.kind() == SMIN || clamp.kind() == UMIN;
            if ((!isSigned && !(clamp.left().stamp().isNonNegative() && bound.value() >= 0))
                    || (isMinimum ? high != Long.MAX_VALUE : low != Long.MIN_VALUE)) {
                return null;
            }
            high = isMinimum ? bound.value() : high;
            low = isMinimum ? low : bound.value();
        }
        if (inner == scalar || bits >= inner.type().bits() || !(inner.is(Op.ADD) || inner.is(Op.SUB))) {
            return null;
        }
        long range = 1L << bits;
        boolean isSigned = low == -range / 2 && high == range / 2 - 1;
        boolean isUnsigned = inner.is(Op.ADD) ? low <= 0 && high == range - 1 : low == 0 && high >= range - 1;
        return isSigned || isUnsigned
                ? ifOperandsFit(
                        inner.is(Op.ADD) ? isSigned ? SADD_SAT : UADD_SAT : isSigned ? SSUB_SAT : USUB_SAT,
                        inner,
                        bits,
                        isSigned)
                : null;
    }
}
