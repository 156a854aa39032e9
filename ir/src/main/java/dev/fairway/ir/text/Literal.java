package dev.fairway.ir.text;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.text.FirToken.Kind;
import java.math.BigInteger;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A constant as it is written. What it means depends on its type, which may be known only later.
 *
 * @param nanBits the bits in {@code nan(0x7fc00001)}
 */
record Literal(
        int offset,
        boolean negative,
        FirToken word,
        @Nullable FirToken nanBits) {
    private static final Pattern INTEGER = Pattern.compile("[0-9]{1,40}|0[xX][0-9a-fA-F]{1,40}");
    private static final Pattern FLOAT = Pattern.compile("[0-9]++(\\.[0-9]*+)?+([eE][-+]?[0-9]{1,9})?+"
            + "|0[xX][0-9a-fA-F]++(\\.[0-9a-fA-F]*+)?+[pP][-+]?[0-9]{1,9}");
    private static final Set<String> KEYWORDS = Set.of("true", "false", "null", "inf", "nan");

    static boolean startsAt(FirToken token) {
        return token.is("-")
                || (token.kind() == Kind.WORD
                        && (Character.isDigit(token.text().charAt(0)) || KEYWORDS.contains(token.text())));
    }

    static Literal parse(FirTokens tokens) {
        int offset = tokens.peek().offset();
        boolean negative = tokens.accept("-");
        if (!tokens.at(Kind.WORD) || !startsAt(tokens.peek())) {
            throw tokens.expected("a number");
        }
        FirToken word = tokens.take();
        FirToken nanBits = null;
        if (word.is("nan") && !negative && tokens.accept("(")) {
            nanBits = tokens.expect(Kind.WORD, "the bits of a NaN");
            tokens.expect(")");
        }
        return new Literal(offset, negative, word, nanBits);
    }

    /** Returns the type that the spelling alone settles; null for a number. */
    @Nullable
    Type evidentType() {
        if (word.is("true") || word.is("false")) {
            return Type.BOOL;
        }
        return word.is("null") ? Type.PTR : null;
    }

    /** Returns the value in the form that constants keep. An integer may be written signed or unsigned. */
    long bits(Type type, SourceText source) {
        if (type.isVector()) {
            throw source.error(offset, "a constant " + type + " needs a line of its own, with vconst");
        }
        if (evidentType() == type && !negative) {
            return word.is("true") ? 1 : 0;
        }
        return Constant.normalize(type, type.isFloat() ? floatBits(type, source) : integer(type, source));
    }

    private long integer(Type type, SourceText source) {
        String text = word.text();
        if (!INTEGER.matcher(text).matches()) {
            throw wrongType(type, source);
        }
        boolean hex = text.length() > 2 && !Character.isDigit(text.charAt(1));
        BigInteger magnitude = hex ? new BigInteger(text.substring(2), 16) : new BigInteger(text);
        BigInteger value = negative ? magnitude.negate() : magnitude;
        if (value.bitLength() > (negative ? type.bits() - 1 : type.bits())) {
            throw source.error(offset, value + " does not fit in " + type);
        }
        return value.longValue();
    }

    private long floatBits(Type type, SourceText source) {
        if (nanBits != null) {
            long bits = new Literal(nanBits.offset(), false, nanBits, null).integer(type, source);
            if (!Double.isNaN(asFloat(type, bits))) {
                throw source.error(nanBits.offset(), nanBits + " is not a NaN of type " + type);
            }
            return bits;
        }
        String text = word.text();
        if (word.is("inf") || word.is("nan")) {
            text = word.is("inf") ? "Infinity" : "NaN";
        } else if (!FLOAT.matcher(text).matches()) {
            throw wrongType(type, source);
        }
        long bits = type == Type.F32
                ? Float.floatToIntBits(Float.parseFloat(text))
                : Double.doubleToLongBits(Double.parseDouble(text));
        if (Double.isInfinite(asFloat(type, bits)) && !word.is("inf")) {
            throw source.error(offset, word + " does not fit in " + type);
        }
        return negative ? bits | (1L << (type.bits() - 1)) : bits;
    }

    private SourceException wrongType(Type type, SourceText source) {
        return source.error(offset, word + " is not a constant of type " + type);
    }

    private static double asFloat(Type type, long bits) {
        return type == Type.F32 ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    /** Returns a spelling that reads back as exactly these bits. */
    static String spell(Type type, long bits) {
        return switch (type) {
            case BOOL -> Boolean.toString(bits != 0);
            case PTR -> bits == 0 ? "null" : "0x" + Long.toHexString(bits);
            case F32, F64 -> spellFloat(type, bits & Constant.mask(type));
            default -> Long.toString(bits);
        };
    }

    static String spell(double value) {
        return spell(Type.F64, Double.doubleToRawLongBits(value));
    }

    private static String spellFloat(Type type, long bits) {
        double value = asFloat(type, bits);
        if (Double.isNaN(value)) {
            long usual = type == Type.F32 ? Float.floatToIntBits(Float.NaN) : Double.doubleToLongBits(Double.NaN);
            return bits == usual ? "nan" : "nan(0x" + Long.toHexString(bits) + ")";
        }
        String text = type == Type.F32 ? Float.toString((float) value) : Double.toString(value);
        return text.replace("Infinity", "inf").replace('E', 'e');
    }
}
