package dev.fairway.llvm.lower;

import dev.fairway.llvm.type.LlvmType;
import java.math.BigInteger;

/**
 * The layout of a float: a sign, then an exponent, then a significand whose leading one only x87 stores.
 *
 * @param fractionBits those after the leading one
 */
record FloatFormat(int exponentBits, int fractionBits, boolean storesLeadingOne) {
    static FloatFormat of(LlvmType type) {
        return switch (type.bits()) {
            case 16 -> new FloatFormat(5, 10, false);
            case 32 -> new FloatFormat(8, 23, false);
            case 64 -> new FloatFormat(11, 52, false);
            case 80 -> new FloatFormat(15, 63, true);
            default -> new FloatFormat(15, 112, false);
        };
    }

    /** Returns the place of the exponent's lowest bit. */
    int exponentShift() {
        return fractionBits + (storesLeadingOne ? 1 : 0);
    }

    int bias() {
        return (1 << (exponentBits - 1)) - 1;
    }

    BigInteger sign() {
        return BigInteger.ONE.shiftLeft(exponentShift() + exponentBits);
    }

    BigInteger leadingOne() {
        return BigInteger.ONE.shiftLeft(fractionBits);
    }

    BigInteger smallestNormal() {
        return BigInteger.ONE.shiftLeft(exponentShift());
    }

    BigInteger infinity() {
        return sign().subtract(smallestNormal()).add(storesLeadingOne ? leadingOne() : BigInteger.ZERO);
    }

    BigInteger smallestQuietNan() {
        return infinity().setBit(fractionBits - 1);
    }
}
