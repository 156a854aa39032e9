package dev.fairway.llvm.code;

import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.type.LlvmType;
import java.math.BigInteger;
import java.util.regex.Pattern;

/** Floating-point literals. */
final class Literals {
    private static final Pattern DECIMAL = Pattern.compile("-?\\d++\\.\\d*+([eE][-+]?\\d++)?");
    private static final Pattern HEXADECIMAL = Pattern.compile("0x\\p{XDigit}{1,16}");
    private static final int EXTRA_FRACTION_BITS = 52 - 23;

    private Literals() {}

    /** Takes a literal and returns its bits. A float is written as the double of the same value. */
    static long expectFloat(LlvmLexer lexer, LlvmType type) {
        String text = lexer.text();
        long bits;
        if (HEXADECIMAL.matcher(text).matches()) {
            bits = Long.parseUnsignedLong(text.substring(2), 16);
        } else if (DECIMAL.matcher(text).matches()) {
            bits = Double.doubleToRawLongBits(Double.parseDouble(text));
        } else {
            throw lexer.expected("a value of type " + type);
        }
        lexer.advance();
        return type == LlvmType.DOUBLE ? bits : narrow(bits);
    }

    /** Takes a literal of a format that the graph lacks. A letter names that, and an fp128 has its low half first. */
    static BigInteger expectBits(LlvmLexer lexer, LlvmType type) {
        String text = lexer.text();
        if (!text.matches("0x" + (type == LlvmType.HALF ? 'H' : type == LlvmType.X86_FP80 ? 'K' : 'L') + "\\p{XDigit}{"
                + type.bits() / 4 + "}")) {
            throw lexer.expected("a value of type " + type + " in hexadecimal");
        }
        lexer.advance();
        String digits = text.substring("0xL".length());
        int half = digits.length() / 2;
        return new BigInteger(type == LlvmType.FP128 ? digits.substring(half) + digits.substring(0, half) : digits, 16);
    }

    /** A cast would make a signalling NaN quiet, so a NaN's payload is moved by hand. */
    private static long narrow(long bits) {
        double value = Double.longBitsToDouble(bits);
        long payload = (bits >>> EXTRA_FRACTION_BITS) & 0x7FFFFF;
        if (Double.isNaN(value) && payload != 0) {
            return (bits >>> 63 << 31) | 0x7F800000 | payload;
        }
        return Float.floatToRawIntBits((float) value);
    }
}
