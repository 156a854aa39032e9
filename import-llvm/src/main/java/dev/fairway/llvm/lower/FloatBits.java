package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.type.LlvmType;
import java.math.BigInteger;
import java.util.List;

/** What can be done to a float of any format by integer arithmetic on its bits, with no branch and no call. */
final class FloatBits {
    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;
    private final ConversionLowering conversions;

    FloatBits(LlvmEmitter emitter, Integers integers, ConversionLowering conversions) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
        this.conversions = conversions;
    }

    private LlvmValue combine(Op op, LlvmValue integer, BigInteger constant) {
        return integers.binary(op, integer, emitter.integer(integer.type(), constant));
    }

    private Node compare(Predicate predicate, LlvmValue integer, BigInteger constant) {
        return integers.compare(predicate, integer, emitter.integer(integer.type(), constant));
    }

    private LlvmValue magnitude(LlvmValue number) {
        return combine(
                Op.AND,
                conversions.toBits(number),
                FloatFormat.of(number.type()).sign().subtract(BigInteger.ONE));
    }

    private Node isNegative(LlvmValue number) {
        return integers.isNegative(conversions.toBits(number));
    }

    private Node isNan(LlvmValue number) {
        return compare(
                Predicate.UGT, magnitude(number), FloatFormat.of(number.type()).infinity());
    }

    /** Takes the bits of a float without its sign. */
    private LlvmValue signed(LlvmValue magnitude, Node isNegative, LlvmType type) {
        LlvmValue bits = integers.unsigned(magnitude, LlvmType.integer(type.bits()));
        LlvmValue sign = integers.unsigned(new LlvmValue(LlvmType.I1, isNegative), bits.type());
        return conversions.fromBits(integers.binary(Op.OR, bits, integers.binary(Op.SHL, sign, type.bits() - 1)), type);
    }

    LlvmValue negate(LlvmValue number) {
        return conversions.fromBits(
                combine(
                        Op.XOR,
                        conversions.toBits(number),
                        FloatFormat.of(number.type()).sign()),
                number.type());
    }

    LlvmValue absolute(LlvmValue number) {
        return conversions.fromBits(magnitude(number), number.type());
    }

    LlvmValue copySign(LlvmValue number, LlvmValue sign) {
        return signed(magnitude(number), isNegative(sign), number.type());
    }

    /** Numbers are in the order of their magnitudes, once those of the negative ones have been negated. */
    Node compare(Predicate predicate, LlvmValue left, LlvmValue right) {
        int outcomes = predicate.outcomes();
        int ordered = outcomes & Predicate.FORD.outcomes();
        Node holds = ordered == 0 || ordered == Predicate.FORD.outcomes()
                ? emitter.graph().bool(ordered != 0)
                : integers.compare(Predicate.of(Predicate.Domain.SIGNED, ordered), rank(left), rank(right));
        return folder.select(
                folder.binary(Op.OR, isNan(left), isNan(right)), emitter.graph().bool(ordered != outcomes), holds);
    }

    private LlvmValue rank(LlvmValue number) {
        LlvmValue magnitude = magnitude(number);
        return integers.negateIf(isNegative(number), integers.unsigned(magnitude, Integers.padded(magnitude.type())));
    }

    /**
     * The mask has a bit each for signalling and quiet NaNs, then for the negative infinity, normals, subnormals and
     * zero, then for the positive ones in reverse. Each class is a range of the magnitude's bits.
     */
    Node isInClasses(LlvmValue number, long mask) {
        FloatFormat format = FloatFormat.of(number.type());
        List<BigInteger> starts = List.of(
                BigInteger.ZERO,
                BigInteger.ONE,
                format.smallestNormal(),
                format.infinity(),
                format.infinity().add(BigInteger.ONE),
                format.smallestQuietNan(),
                format.sign());
        int[] positiveBits = {6, 7, 8, 9, 0, 1};
        int[] negativeBits = {5, 4, 3, 2, 0, 1};
        int positive = 0;
        int negative = 0;
        for (int i = 0; i < positiveBits.length; i++) {
            positive |= (int) (mask >> positiveBits[i] & 1) << i;
            negative |= (int) (mask >> negativeBits[i] & 1) << i;
        }
        if (positive == negative) {
            return isInRanges(magnitude(number), starts, positive);
        }
        LlvmValue bits = conversions.toBits(number);
        return folder.binary(
                Op.OR,
                isInRanges(bits, starts, positive),
                isInRanges(combine(Op.XOR, bits, format.sign()), starts, negative));
    }

    /** Makes one test for each run of neighbouring ranges that the mask selects. */
    private Node isInRanges(LlvmValue bits, List<BigInteger> starts, int mask) {
        Node result = emitter.graph().bool(false);
        for (int rest = mask; rest != 0; rest &= rest + Integer.lowestOneBit(rest)) {
            BigInteger from = starts.get(Integer.numberOfTrailingZeros(rest));
            BigInteger to = starts.get(Integer.numberOfTrailingZeros(rest + Integer.lowestOneBit(rest)));
            result = folder.binary(
                    Op.OR, result, compare(Predicate.ULT, combine(Op.SUB, bits, from), to.subtract(from)));
        }
        return result;
    }

    /** Returns the biased exponent as an i64. That of a subnormal counts as 1, like that of the smallest normal. */
    private LlvmValue exponent(LlvmValue number) {
        LlvmValue field = integers.binary(
                Op.LSHR, magnitude(number), FloatFormat.of(number.type()).exponentShift());
        return integers.choose(Predicate.UGT, integers.unsigned(field, LlvmType.I64), i64(1));
    }

    /** Returns the significand with its leading one, as an integer that is wide enough. */
    private LlvmValue significand(LlvmValue number, LlvmType type) {
        FloatFormat format = FloatFormat.of(number.type());
        LlvmValue stored =
                combine(Op.AND, magnitude(number), format.smallestNormal().subtract(BigInteger.ONE));
        Node isNormal = compare(Predicate.UGE, magnitude(number), format.smallestNormal());
        return integers.unsigned(
                format.storesLeadingOne()
                        ? stored
                        : integers.select(isNormal, combine(Op.OR, stored, format.leadingOne()), stored),
                type);
    }

    private LlvmValue i64(long value) {
        return emitter.integer(LlvmType.I64, value);
    }

    /** Takes an integer of at most 64 bits, and a format that holds them all. */
    LlvmValue fromInteger(boolean isSigned, LlvmValue integer, LlvmType type) {
        FloatFormat format = FloatFormat.of(type);
        LlvmValue word = integers.resize(isSigned ? Op.SEXT : Op.ZEXT, integer, LlvmType.I64);
        Node isNegative = isSigned ? integers.isNegative(word) : emitter.graph().bool(false);
        Node size = integers.negateIf(isNegative, word).node();
        Node zeros = folder.unary(Op.CLZ, size);
        LlvmValue normalized =
                integers.unsigned(new LlvmValue(LlvmType.I64, folder.binary(Op.SHL, size, zeros)), LlvmType.I128);
        // Where the leading one is not stored, it is added to the exponent.
        Node exponent = folder.binary(
                Op.SUB, emitter.i64(format.bias() + Long.SIZE - (format.storesLeadingOne() ? 1 : 2)), zeros);
        LlvmValue bits = integers.binary(
                Op.ADD,
                integers.binary(
                        Op.SHL,
                        integers.unsigned(new LlvmValue(LlvmType.I64, exponent), LlvmType.I128),
                        format.exponentShift()),
                integers.binary(Op.SHL, normalized, format.fractionBits() + 1 - Long.SIZE));
        return signed(
                integers.select(folder.compare(Predicate.EQ, size, 0), emitter.zero(LlvmType.I128), bits),
                isNegative,
                type);
    }

    /** Rounds towards zero. The result must fit its type, which has at most 128 bits. */
    LlvmValue toInteger(LlvmValue number, LlvmType type) {
        FloatFormat format = FloatFormat.of(number.type());
        LlvmType wide = type.bits() > Long.SIZE || format.fractionBits() >= Long.SIZE ? LlvmType.I128 : LlvmType.I64;
        LlvmValue top = integers.binary(Op.SHL, significand(number, wide), wide.bits() - 1 - format.fractionBits());
        LlvmValue places = integers.binary(Op.SUB, i64(format.bias() + wide.bits() - 1), exponent(number));
        LlvmValue size = integers.select(
                integers.compare(Predicate.ULT, places, i64(wide.bits())),
                integers.binary(Op.LSHR, top, integers.unsigned(places, wide)),
                emitter.zero(wide));
        return integers.unsigned(integers.negateIf(isNegative(number), size), type);
    }

    /** A subnormal is converted as the integer that it is, and scaled; any other number only changes its bias. */
    LlvmValue halfToFloat(LlvmValue half) {
        FloatFormat from = FloatFormat.of(LlvmType.HALF);
        FloatFormat to = FloatFormat.of(LlvmType.FLOAT);
        LlvmValue size = integers.unsigned(magnitude(half), LlvmType.I32);
        LlvmValue moved = integers.binary(Op.SHL, size, to.fractionBits() - from.fractionBits());
        LlvmValue normal = integers.select(
                compare(Predicate.UGE, size, from.infinity()),
                combine(Op.OR, moved, to.infinity()),
                integers.binary(Op.ADD, moved, (long) (to.bias() - from.bias()) << to.fractionBits()));
        Node scale = emitter.graph().floatConstant(Type.F32, Math.scalb(1.0, 1 - from.bias() - from.fractionBits()));
        Node subnormal = folder.binary(Op.FMUL, folder.convert(Op.SINT_TO_FLOAT, Type.F32, size.node()), scale);
        LlvmValue bits = integers.select(
                compare(Predicate.ULT, size, from.smallestNormal()),
                conversions.toBits(new LlvmValue(LlvmType.FLOAT, subnormal)),
                normal);
        return signed(bits, isNegative(half), LlvmType.FLOAT);
    }

    /** Rounds to the nearest, and ties to even. A carry out of the significand rightly raises the exponent. */
    LlvmValue toHalf(LlvmValue number) {
        FloatFormat from = FloatFormat.of(number.type());
        FloatFormat to = FloatFormat.of(LlvmType.HALF);
        LlvmType wide = number.type().isNative() ? LlvmType.I64 : LlvmType.I128;
        int dropped = from.fractionBits() - to.fractionBits();
        LlvmValue above = integers.binary(Op.SUB, exponent(number), from.bias() - to.bias() + 1);
        LlvmValue exponent = integers.choose(Predicate.SGT, above, i64(0));
        LlvmValue below =
                integers.choose(Predicate.SLT, integers.binary(Op.SUB, exponent, above), i64(to.fractionBits() + 2));
        LlvmValue places = integers.unsigned(integers.binary(Op.ADD, below, dropped), wide);
        LlvmValue significand = significand(number, wide);
        LlvmValue isOdd = integers.binary(Op.AND, integers.binary(Op.LSHR, significand, places), 1);
        LlvmValue half = integers.binary(Op.SHL, emitter.integer(wide, 1), integers.binary(Op.SUB, places, 1));
        LlvmValue raised =
                integers.binary(Op.ADD, integers.binary(Op.ADD, significand, isOdd), integers.binary(Op.SUB, half, 1));
        LlvmValue rounded = integers.unsigned(integers.binary(Op.LSHR, raised, places), LlvmType.I64);
        LlvmValue finite = integers.choose(
                Predicate.ULT,
                integers.binary(Op.ADD, integers.binary(Op.SHL, exponent, to.fractionBits()), rounded),
                i64(to.infinity().longValue()));
        LlvmValue payload = integers.unsigned(integers.binary(Op.LSHR, significand, dropped), LlvmType.I64);
        return signed(
                integers.select(isNan(number), combine(Op.OR, payload, to.smallestQuietNan()), finite),
                isNegative(number),
                LlvmType.HALF);
    }
}
