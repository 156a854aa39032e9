package dev.fairway.codegen.vector;

import static dev.fairway.ir.graph.Predicate.EQ;
import static dev.fairway.ir.graph.Predicate.FOGE;
import static dev.fairway.ir.graph.Predicate.FOGT;
import static dev.fairway.ir.graph.Predicate.FOLT;
import static dev.fairway.ir.graph.Predicate.FONE;
import static dev.fairway.ir.graph.Predicate.SGT;
import static dev.fairway.ir.graph.Predicate.SLT;
import static dev.fairway.ir.graph.Predicate.UGT;
import static dev.fairway.ir.graph.VectorOp.ADD;
import static dev.fairway.ir.graph.VectorOp.AND;
import static dev.fairway.ir.graph.VectorOp.ASHR;
import static dev.fairway.ir.graph.VectorOp.EXTRACT;
import static dev.fairway.ir.graph.VectorOp.FABS;
import static dev.fairway.ir.graph.VectorOp.FADD;
import static dev.fairway.ir.graph.VectorOp.FMUL;
import static dev.fairway.ir.graph.VectorOp.FTOSI;
import static dev.fairway.ir.graph.VectorOp.LSHR;
import static dev.fairway.ir.graph.VectorOp.MUL;
import static dev.fairway.ir.graph.VectorOp.OR;
import static dev.fairway.ir.graph.VectorOp.POPCOUNT;
import static dev.fairway.ir.graph.VectorOp.SADD_PAIRS;
import static dev.fairway.ir.graph.VectorOp.SEXT;
import static dev.fairway.ir.graph.VectorOp.SHL;
import static dev.fairway.ir.graph.VectorOp.SITOF;
import static dev.fairway.ir.graph.VectorOp.SMAX;
import static dev.fairway.ir.graph.VectorOp.SMIN;
import static dev.fairway.ir.graph.VectorOp.SMULH;
import static dev.fairway.ir.graph.VectorOp.SNARROW;
import static dev.fairway.ir.graph.VectorOp.SUB;
import static dev.fairway.ir.graph.VectorOp.TRUNC;
import static dev.fairway.ir.graph.VectorOp.UADD_PAIRS;
import static dev.fairway.ir.graph.VectorOp.UMAX;
import static dev.fairway.ir.graph.VectorOp.UMIN;
import static dev.fairway.ir.graph.VectorOp.UMUL_LOW;
import static dev.fairway.ir.graph.VectorOp.XOR;
import static dev.fairway.ir.graph.VectorOp.ZEXT;
import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.select.Idioms;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Spells out, in simpler operations, those that some target lacks. Every target has, for 128 bits: addition,
 * subtraction and the bitwise operations, shifts of 16 to 64 bits by one count, {@code eq} and {@code sgt} up to 32
 * bits, and shuffles of one vector's 32-bit lanes.
 */
final class VectorExpansions {
    private final Vectors make;
    private final Folder fold;

    VectorExpansions(Vectors make) {
        this.make = make;
        fold = make.scalars();
    }

    /** Returns null for what is better split, or done lane by lane. */
    @Nullable
    Node expand(VectorNode node) {
        Node x = node.input(0);
        Node y = node.input(node.inputCount() - 1);
        Type type = node.type();
        int bits = x.type().lane().bits();
        long sign = 1L << (bits - 1);
        return switch (node.kind()) {
            case SMIN -> make.select(make.compare(SGT, x, y), y, x);
            case SMAX -> make.select(make.compare(SGT, x, y), x, y);
            case UMIN -> make.select(make.compare(UGT, x, y), y, x);
            case UMAX -> make.select(make.compare(UGT, x, y), x, y);
            case UADD_SAT -> make.of(ADD, x, make.of(UMIN, y, make.not(x)));
            case USUB_SAT -> make.of(SUB, make.of(UMAX, x, y), y);
            case SADD_SAT -> saturate(x, make.of(ADD, x, y), make.not(make.of(XOR, x, y)));
            case SSUB_SAT -> saturate(x, make.of(SUB, x, y), make.of(XOR, x, y));
            case AVERAGE -> make.of(SUB, make.of(OR, x, y), make.of(LSHR, make.of(XOR, x, y), 1));
            case ABS -> make.of(SUB, make.of(XOR, x, signs(x)), signs(x));
            case MUL -> multiply(x, y);
            case SMULH, UMULH -> bits == Long.SIZE ? null : multiplyHigh(node.kind() == SMULH ? SEXT : ZEXT, x, y);
            case SMUL_LOW -> make.of(MUL, lowHalf(ASHR, x), lowHalf(ASHR, y));
            case POPCOUNT ->
                bits == Byte.SIZE ? countOnes(x) : make.of(UADD_PAIRS, make.of(POPCOUNT, make.asIntegers(bits / 2, x)));
            case SHL, LSHR, ASHR -> y.type().isVector() ? shiftEach(node.kind(), x, y) : shiftAll(node.kind(), x, y);
            case FNEG -> make.bitcast(type, make.of(XOR, make.asIntegers(x), sign));
            case FABS -> make.bitcast(type, make.of(AND, make.asIntegers(x), ~sign));
            case COMPARE ->
                node.predicate().isFloat()
                        ? compareFloats(node.predicate(), x, y)
                        : compareIntegers(node.predicate(), x, y);
            case SELECT -> {
                Node ifClear = make.asIntegers(y);
                yield make.bitcast(
                        type,
                        make.of(XOR, make.of(AND, make.of(XOR, make.asIntegers(node.input(1)), ifClear), x), ifClear));
            }
            case UITOF -> bits == Long.SIZE ? null : unsignedToFloat(x);
            case FTOSI_OR_MIN -> toIntegerOrLeast(x, bits);
            case FTOSI_NARROW -> make.of(TRUNC, toIntegerOrLeast(x, Integer.SIZE), toIntegerOrLeast(y, Integer.SIZE));
            case SITOF_WIDE -> make.of(SITOF, make.at(SEXT, node.index(), x));
            case SEXT, ZEXT -> {
                int lanes = x.type().lanes();
                Node above = node.kind() == SEXT ? signs(x) : make.splat(x.type(), 0);
                yield make.bitcast(type, make.shuffle(x, above, i -> (node.index() * lanes + i) / 2 + i % 2 * lanes));
            }
            case TRUNC -> truncate(type, x, y);
            case SNARROW, UNARROW -> make.of(TRUNC, clampToHalf(node.kind(), x), clampToHalf(node.kind(), y));
            case SADD_PAIRS, UADD_PAIRS -> {
                VectorOp shift = node.kind() == SADD_PAIRS ? ASHR : LSHR;
                Node pairs = make.bitcast(type, x);
                yield make.of(ADD, lowHalf(shift, pairs), make.of(shift, pairs, bits));
            }
            default -> VectorSplitting.isWide(node) ? null : moveLanes(node, x, y);
        };
    }

    private @Nullable Node moveLanes(VectorNode node, Node x, Node y) {
        Type type = node.type();
        return switch (node.kind()) {
            case SPLAT -> {
                long ones = type.lane() == Type.I8 ? 0x01010101 : 0x00010001;
                yield make.bitcast(
                        type, make.splat(Type.I32X4, fold.binary(Op.MUL, fold.convert(Op.ZEXT, Type.I32, x), ones)));
            }
            case EXTRACT -> {
                Node pair = make.at(EXTRACT, node.index() / 2, make.asIntegers(Short.SIZE, x));
                yield fold.convert(Op.TRUNC, type, fold.binary(Op.LSHR, pair, node.index() % 2 * (long) Byte.SIZE));
            }
            case INSERT -> make.blend(x, make.splat(type, y), i -> i == node.index());
            case SHUFFLE -> shuffle(x, y, node.indices());
            case SWIZZLE -> {
                Node found = make.splat(type, 0);
                for (int i = 0; i < type.lanes(); i++) {
                    found = make.of(
                            OR, found, make.of(AND, make.compare(EQ, y, i), make.splat(type, make.at(EXTRACT, i, x))));
                }
                yield found;
            }
            case BITMASK -> signBits(x);
            case REDUCE -> reduce(node.combination(), x);
            default -> null;
        };
    }

    private Node signs(Node x) {
        return make.compare(SLT, x, 0);
    }

    /** Extends the lower half of each lane, with its sign or with zeros. */
    private Node lowHalf(VectorOp shift, Node x) {
        int half = x.type().lane().bits() / 2;
        return shift == LSHR ? make.of(AND, x, (1L << half) - 1) : make.of(ASHR, make.of(SHL, x, half), half);
    }

    /** The result has overflowed if the operands' signs allowed that, and its own differs from the first one's. */
    private Node saturate(Node x, Node wrapped, Node mayOverflow) {
        Node limit = make.of(XOR, signs(x), Constant.mask(x.type().lane()) >>> 1);
        return make.select(signs(make.of(AND, mayOverflow, make.of(XOR, wrapped, x))), limit, wrapped);
    }

    /** Multiplies bytes and i32 as the even and the odd lanes of wider ones, and i64 by its 32-bit digits. */
    private @Nullable Node multiply(Node x, Node y) {
        int bits = x.type().lane().bits();
        if (bits == Long.SIZE) {
            Node cross = make.of(
                    ADD,
                    make.of(UMUL_LOW, make.of(LSHR, x, Integer.SIZE), y),
                    make.of(UMUL_LOW, x, make.of(LSHR, y, Integer.SIZE)));
            return make.of(ADD, make.of(UMUL_LOW, x, y), make.of(SHL, cross, Integer.SIZE));
        }
        if (bits == Short.SIZE) {
            return null;
        }
        VectorOp product = bits == Byte.SIZE ? MUL : UMUL_LOW;
        Node left = make.asIntegers(2 * bits, x);
        Node right = make.asIntegers(2 * bits, y);
        Node odd = make.of(product, make.of(LSHR, left, bits), make.of(LSHR, right, bits));
        return make.bitcast(
                x.type(), make.of(OR, lowHalf(LSHR, make.of(product, left, right)), make.of(SHL, odd, bits)));
    }

    private Node multiplyHigh(VectorOp extension, Node x, Node y) {
        IntFunction<Node> half = h -> make.of(
                LSHR,
                make.of(MUL, make.at(extension, h, x), make.at(extension, h, y)),
                x.type().lane().bits());
        return make.of(TRUNC, half.apply(0), half.apply(1));
    }

    /** Adds neighbouring bits, then pairs, then nibbles. The masks drop what wider shifts bring in. */
    private Node countOnes(Node bytes) {
        Node bits = make.asIntegers(Short.SIZE, bytes);
        Node pairs = make.of(SUB, bits, make.of(AND, make.of(LSHR, bits, 1), 0x5555));
        Node nibbles = make.of(ADD, make.of(AND, pairs, 0x3333), make.of(AND, make.of(LSHR, pairs, 2), 0x3333));
        return make.bitcast(bytes.type(), make.of(AND, make.of(ADD, nibbles, make.of(LSHR, nibbles, 4)), 0x0F0F));
    }

    private @Nullable Node shiftAll(VectorOp shift, Node x, Node count) {
        Type type = x.type();
        Type lane = type.lane();
        Node narrowCount = fold.resize(Op.ZEXT, lane, count);
        if (shift == ASHR) {
            Node sign =
                    make.splat(type, fold.binary(Op.LSHR, fold.constant(lane, 1L << (lane.bits() - 1)), narrowCount));
            return make.of(SUB, make.of(XOR, make.of(LSHR, x, count), sign), sign);
        }
        if (lane != Type.I8) {
            return null;
        }
        Node kept = make.splat(type, fold.binary(requireNonNull(shift.scalar()), fold.constant(lane, -1), narrowCount));
        Node pairs = make.of(shift, make.asIntegers(Short.SIZE, x), fold.binary(Op.AND, count, Byte.SIZE - 1));
        return make.of(AND, make.bitcast(type, pairs), kept);
    }

    /** Many lanes go by one bit of their counts at a time. */
    private @Nullable Node shiftEach(VectorOp shift, Node x, Node counts) {
        int bits = x.type().lane().bits();
        if (shift == SHL && counts instanceof VectorConstant known) {
            return make.of(MUL, x, make.constant(x.type(), i -> 1L << (known.lane(i) & (bits - 1))));
        }
        if (bits >= Integer.SIZE) {
            return null;
        }
        Node shifted = x;
        for (int step = 1; step < bits; step *= 2) {
            shifted = make.select(
                    make.compare(EQ, make.of(AND, counts, step), 0), shifted, make.of(shift, shifted, step));
        }
        return shifted;
    }

    private @Nullable Node compareIntegers(Predicate predicate, Node x, Node y) {
        int bits = x.type().lane().bits();
        long sign = 1L << (bits - 1);
        return switch (predicate) {
            case NE, SLE, SGE, ULE, UGE -> make.not(make.compare(predicate.negated(), x, y));
            case SLT, ULT -> make.compare(predicate.swapped(), y, x);
            case UGT -> make.compare(SGT, make.of(XOR, x, sign), make.of(XOR, y, sign));
            default -> bits < Long.SIZE ? null : compareLongs(predicate, x, y);
        };
    }

    /** Both halves must be equal. Greater is the sign of the difference, corrected for overflow. */
    private Node compareLongs(Predicate predicate, Node x, Node y) {
        if (predicate == EQ) {
            Node halves = make.compare(EQ, make.asIntegers(Integer.SIZE, x), make.asIntegers(Integer.SIZE, y));
            return make.bitcast(x.type(), make.of(AND, halves, make.shuffle(halves, halves, i -> i ^ 1)));
        }
        Node difference = make.of(SUB, y, x);
        Node overflow = make.of(AND, make.of(XOR, x, y), make.of(XOR, difference, y));
        Node halves = signs(make.asIntegers(Integer.SIZE, make.of(XOR, difference, overflow)));
        return make.bitcast(x.type(), make.shuffle(halves, halves, i -> i | 1));
    }

    private @Nullable Node compareFloats(Predicate predicate, Node x, Node y) {
        return switch (predicate) {
            case FOEQ, FOGT, FOGE -> null;
            case FOLT, FOLE -> make.compare(predicate.swapped(), y, x);
            case FONE, FORD ->
                make.of(OR, make.compare(predicate == FONE ? FOGT : FOGE, x, y), make.compare(FOGT, y, x));
            default -> make.not(make.compare(predicate.negated(), x, y));
        };
    }

    /** Both halves convert exactly, so only their sum is rounded. */
    private Node unsignedToFloat(Node x) {
        Node high = make.of(SITOF, make.of(LSHR, x, Short.SIZE));
        return make.of(
                FADD,
                make.of(FMUL, high, make.splatFloat(high.type(), 1 << Short.SIZE)),
                make.of(SITOF, lowHalf(LSHR, x)));
    }

    private Node toIntegerOrLeast(Node x, int bits) {
        Node fits = make.compare(FOLT, make.of(FABS, x), make.splatFloat(x.type(), Math.scalb(1.0, bits - 1)));
        return make.select(fits, make.of(FTOSI, x), make.splat(fits.type(), -1L << (bits - 1)));
    }

    /** Keeps the even narrow lanes; or the odd ones, in place of shifting them down. */
    private Node truncate(Type type, Node x, Node y) {
        int odd = isUpperHalf(x) && isUpperHalf(y) ? 1 : 0;
        return make.shuffle(
                make.bitcast(type, odd == 1 ? x.input(0) : x),
                make.bitcast(type, odd == 1 ? y.input(0) : y),
                i -> 2 * i + odd);
    }

    private static boolean isUpperHalf(Node x) {
        return (VectorNode.is(x, LSHR) || VectorNode.is(x, ASHR))
                && Idioms.isConstant(x.input(1), x.type().lane().bits() / 2);
    }

    private Node clampToHalf(VectorOp narrowing, Node x) {
        long range = 1L << (x.type().lane().bits() / 2);
        long least = narrowing == SNARROW ? -range / 2 : 0;
        return make.of(SMIN, make.of(SMAX, x, least), least + range - 1);
    }

    /** Returns a shuffle as one of lanes that are twice as wide, if it keeps neighbours together; else null. */
    @Nullable
    Node withWiderLanes(VectorNode node) {
        int[] indices = node.indices();
        int bits = 2 * node.type().lane().bits();
        boolean keepsPairs = bits <= Long.SIZE;
        for (int i = 0; i < indices.length; i += 2) {
            keepsPairs &= indices[i] % 2 == 0 && indices[i + 1] == indices[i] + 1;
        }
        return keepsPairs
                ? make.bitcast(
                        node.type(),
                        make.shuffle(
                                make.asIntegers(bits, node.input(0)),
                                make.asIntegers(bits, node.input(1)),
                                i -> indices[2 * i] / 2))
                : null;
    }

    /** Blends one shuffle of each source. Narrow lanes move within wider ones, which are shuffled. */
    private Node shuffle(Node x, Node y, int[] indices) {
        int lanes = indices.length;
        if (x != y) {
            return make.blend(
                    make.shuffle(x, x, i -> indices[i] < lanes ? indices[i] : i),
                    make.shuffle(y, y, i -> indices[i] < lanes ? i : indices[i] - lanes),
                    i -> indices[i] >= lanes);
        }
        int bits = x.type().lane().bits();
        Node pairs = make.asIntegers(2 * bits, x);
        Node swapped = make.of(OR, make.of(SHL, pairs, bits), make.of(LSHR, pairs, bits));
        IntFunction<Node> forParity = parity -> make.bitcast(
                x.type(),
                make.shuffle(
                        pairs,
                        swapped,
                        i -> indices[2 * i + parity] / 2 + (indices[2 * i + parity] % 2 == parity ? 0 : lanes / 2)));
        return make.blend(forParity.apply(0), forParity.apply(1), i -> i % 2 == 1);
    }

    /** Adds up a bit of its own from each negative lane. Sixteen bytes are first paired up into eight lanes. */
    private Node signBits(Node x) {
        Node bits = make.of(AND, Vectors.isMask(x) ? x : signs(x), make.constant(x.type(), i -> 1L << (i % Byte.SIZE)));
        if (x.type().lane() == Type.I8) {
            bits = make.asIntegers(Short.SIZE, make.shuffle(bits, bits, i -> i / 2 + i % 2 * Byte.SIZE));
        }
        return fold.resize(Op.ZEXT, Type.I32, make.reduce(ADD, bits));
    }

    private Node reduce(VectorOp combination, Node x) {
        Node rest = x;
        int bits = x.type().lane().bits();
        for (int half = x.type().lanes() / 2; half > 0; half /= 2) {
            int distance = half;
            Node upper = half * bits < Integer.SIZE
                    ? make.bitcast(x.type(), make.of(LSHR, make.asIntegers(Integer.SIZE, rest), (long) half * bits))
                    : make.shuffle(rest, rest, i -> i ^ distance);
            rest = make.of(combination, rest, upper);
        }
        return make.at(EXTRACT, 0, rest);
    }
}
