package dev.fairway.opt.value;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SMUL_HIGH;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.UMUL_HIGH;
import static dev.fairway.ir.graph.Op.ZEXT;
import static dev.fairway.ir.graph.Predicate.UGE;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Evaluation;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Stamp;
import dev.fairway.opt.facts.Signs;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Division by constants ("magic numbers"): replaces a division by floating nodes, when its divisor shows that it cannot
 * fail. Dividing by a constant is multiplying by its reciprocal, scaled by a power of two and rounded up, after
 * Granlund and Montgomery, "Division by Invariant Integers using Multiplication".
 */
final class DivisionRules {
    private final Folder fold;
    private final Node x;
    private final Type type;
    private final Stamp known;

    private DivisionRules(Folder fold, Node dividend, Stamp known) {
        this.fold = fold;
        this.x = dividend;
        this.type = dividend.type();
        this.known = known;
    }

    /** Returns a value that can stand for the division at each of its present uses; null if it has to stay. */
    static @Nullable Node rewrite(Folder fold, Division division, Signs signs) {
        Node x = division.dividend();
        Node y = division.divisor();
        if (y instanceof Constant divisor && !divisor.isZero()) {
            return x instanceof Constant dividend
                    ? fold.constant(x.type(), Evaluation.of(division, dividend.value(), divisor.value()))
                    : new DivisionRules(fold, x, stampOfDividend(division, signs)).byConstant(division, divisor);
        }
        // x /u (1 << n)  →  x >>u n,  x %u (1 << n)  →  x & ((1 << n) - 1)
        if (!division.isSigned() && y.is(SHL) && y.input(0) instanceof Constant one && one.value() == 1) {
            return division.isRemainder()
                    ? fold.binary(AND, x, fold.binary(ADD, y, -1))
                    : fold.binary(LSHR, x, y.input(1));
        }
        return null;
    }

    private static Stamp stampOfDividend(Division division, Signs signs) {
        Stamp known = division.dividend().stamp();
        return division.isSigned() && !known.isNonNegative() && signs.isNonNegative(division.dividend(), division)
                ? known.withinSigned(0, Long.MAX_VALUE)
                : known;
    }

    private Node byConstant(Division division, Constant divisor) {
        boolean signed = division.isSigned() && !(known.isNonNegative() && divisor.value() > 0);
        // Read as unsigned, this is right for the least number too.
        long magnitude = signed ? Math.abs(divisor.value()) : divisor.unsigned();
        if (division.isRemainder() && Long.bitCount(magnitude) == 1 && (!signed || Uses.areTestsForZero(division))) {
            return fold.binary(AND, x, magnitude - 1);
        }
        Node quotient = signed ? signedQuotient(magnitude) : unsignedQuotient(magnitude);
        if (division.isRemainder()) {
            return fold.binary(SUB, x, fold.binary(MUL, quotient, magnitude));
        }
        return signed && divisor.value() < 0 ? fold.negate(quotient) : quotient;
    }

    private Node signedQuotient(long divisor) {
        int width = type.bits();
        if (divisor == 1) {
            return x;
        }
        if (Long.bitCount(divisor) == 1) {
            // A shift rounds down, so a negative dividend first gets divisor - 1 added.
            int count = Long.numberOfTrailingZeros(divisor);
            Node bias = fold.binary(LSHR, fold.binary(ASHR, x, width - 1), width - count);
            return fold.binary(ASHR, fold.binary(ADD, x, bias), count);
        }
        Reciprocal reciprocal = Reciprocal.of(divisor, 1L << (width - 1), type == I64 ? Long.SIZE : 0);
        Node roundedDown;
        if (type == I64) {
            Node high = fold.binary(SMUL_HIGH, x, reciprocal.lowBits());
            // A multiplier with its top bit set was taken for 2^64 less than it is.
            Node corrected = reciprocal.lowBits() < 0 ? fold.binary(ADD, high, x) : high;
            roundedDown = fold.binary(ASHR, corrected, reciprocal.scale() - Long.SIZE);
        } else {
            roundedDown = inWideRegister(SEXT, reciprocal, ASHR);
        }
        return fold.binary(SUB, roundedDown, fold.binary(ASHR, x, width - 1));
    }

    private Node unsignedQuotient(long divisor) {
        long greatest = known.greatestUnsigned();
        if (Long.bitCount(divisor) == 1) {
            return fold.binary(LSHR, x, Long.numberOfTrailingZeros(divisor));
        }
        // The quotient is 0 or 1.
        if (Long.compareUnsigned(divisor, greatest >>> 1) > 0) {
            return fold.convert(ZEXT, type, fold.compare(UGE, x, divisor));
        }
        Reciprocal least = Reciprocal.of(divisor, greatest, 0);
        if (least.multiplier().multiply(Reciprocal.unsigned(greatest)).bitLength() <= Long.SIZE) {
            return inWideRegister(ZEXT, least, LSHR);
        }
        Reciprocal reciprocal = Reciprocal.of(divisor, greatest, Long.SIZE);
        int count = reciprocal.scale() - Long.SIZE;
        Node high = fold.binary(UMUL_HIGH, fold.resize(ZEXT, I64, x), reciprocal.lowBits());
        if (reciprocal.multiplier().bitLength() <= Long.SIZE) {
            return fold.resize(ZEXT, type, fold.binary(LSHR, high, count));
        }
        // The multiplier's 65th bit adds x once more. Averaging keeps that sum from overflowing.
        Node average = fold.binary(ADD, fold.binary(LSHR, fold.binary(SUB, x, high), 1), high);
        return fold.binary(LSHR, average, count - 1);
    }

    /** Multiplies and scales in 64 bits, which must hold the product. */
    private Node inWideRegister(Op extension, Reciprocal reciprocal, Op shift) {
        Node product = fold.binary(MUL, fold.resize(extension, I64, x), reciprocal.lowBits());
        return fold.resize(extension, type, fold.binary(shift, product, reciprocal.scale()));
    }

    /** The fraction {@code multiplier / 2^scale}, a little more than one over a divisor that is no power of two. */
    private record Reciprocal(BigInteger multiplier, int scale) {
        /** Finds the least scale at which the excess, times the greatest dividend, cannot reach the next quotient. */
        static Reciprocal of(long divisor, long greatestDividend, int leastScale) {
            BigInteger d = unsigned(divisor);
            BigInteger greatest = unsigned(greatestDividend);
            for (int scale = Math.max(leastScale, greatest.bitLength()); ; scale++) {
                BigInteger[] quotientAndRest = BigInteger.ONE.shiftLeft(scale).divideAndRemainder(d);
                if (d.subtract(quotientAndRest[1]).multiply(greatest).bitLength() <= scale) {
                    return new Reciprocal(quotientAndRest[0].add(BigInteger.ONE), scale);
                }
            }
        }

        static BigInteger unsigned(long bits) {
            BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
            return bits < 0 ? low.setBit(Long.SIZE - 1) : low;
        }

        long lowBits() {
            return multiplier.longValue();
        }
    }
}
