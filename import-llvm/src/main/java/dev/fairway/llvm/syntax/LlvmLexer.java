package dev.fairway.llvm.syntax;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.support.SourceText;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;

/** The current token, and the ways in which a reader tests it, takes it or complains about it. */
public final class LlvmLexer extends Scanner {
    /** How deep types and constants may nest. Their readers recurse, so this bounds the stack. */
    public static final int MAX_NESTING = 200;

    private static final int MAX_DIGITS = 2000;
    private static final int MAX_SHOWN = 40;
    private static final int MAX_ALIGNMENT = 1 << 29;

    private int nesting;

    public LlvmLexer(SourceText source) {
        super(source);
    }

    public LlvmToken token() {
        return token;
    }

    public Keyword keyword() {
        return keyword;
    }

    /** Returns the offset of the current token. */
    public int position() {
        return start;
    }

    public boolean at(LlvmToken wanted) {
        return token == wanted;
    }

    public boolean at(Keyword wanted) {
        return keyword == wanted;
    }

    public boolean accept(LlvmToken wanted) {
        return advanceIf(token == wanted);
    }

    public boolean accept(Keyword wanted) {
        return advanceIf(keyword == wanted);
    }

    /** Takes a comma that goes on with a list, but not one that leads to attached metadata. */
    public boolean acceptListComma() {
        return advanceIf(token == LlvmToken.COMMA && !isFollowedBy('!'));
    }

    private boolean advanceIf(boolean matches) {
        if (matches) {
            advance();
        }
        return matches;
    }

    public void require(LlvmToken wanted) {
        if (token != wanted) {
            throw expected(wanted.description());
        }
    }

    public void expect(LlvmToken wanted) {
        require(wanted);
        advance();
    }

    public void expect(Keyword wanted) {
        if (!accept(wanted)) {
            throw expected("'" + wanted + "'");
        }
    }

    /** Tells whether the token after the current one starts with this character. */
    public boolean isFollowedBy(char character) {
        return byteAt(skipBlanks(end)) == character;
    }

    public boolean startsLine() {
        for (int at = previousEnd; at < start; at++) {
            if (byteAt(at) == '\n') {
                return true;
            }
        }
        return false;
    }

    // Names

    /** Returns a small number that stands for the current name or word, whatever its sigil and however it is quoted. */
    public int key() {
        return key;
    }

    /** Takes a name of the given kind, and returns its key. */
    public int expectName(LlvmToken kind) {
        int taken = key;
        expect(kind);
        return taken;
    }

    /** Returns the key that a spelled name has, whether or not the text holds it. */
    public int keyOf(String name) {
        return 2 * names.intern(name.getBytes(StandardCharsets.UTF_8)) + 1;
    }

    public static boolean isNumbered(int key) {
        return key % 2 == 0;
    }

    /** Returns the number of a name that {@linkplain #isNumbered is one}. */
    public static int numberOf(int key) {
        return key / 2;
    }

    /** Returns a name without its sigil. */
    public String nameOf(int nameKey) {
        return isNumbered(nameKey) ? Integer.toString(numberOf(nameKey)) : names.text(nameKey / 2);
    }

    // Literals

    /** Returns the low 64 bits of the current integer, or the width of the current integer type. */
    public long number() {
        return number;
    }

    /** Returns the current integer in full. */
    public BigInteger bigNumber() {
        if (end - start > MAX_DIGITS) {
            throw error("this integer has more than " + MAX_DIGITS + " digits");
        }
        return isLongInteger() ? new BigInteger(text()) : BigInteger.valueOf(number);
    }

    /** Takes an integer that counts something. */
    public long expectCount() {
        require(LlvmToken.INTEGER);
        long count = number;
        if (count < 0 || (isLongInteger() && bigNumber().bitLength() >= Long.SIZE)) {
            throw error("this number is out of range");
        }
        advance();
        return count;
    }

    /** Takes the number that follows {@code align}. */
    public int expectAlignment() {
        int at = start;
        long alignment = expectCount();
        if (Long.bitCount(alignment) != 1 || alignment > MAX_ALIGNMENT) {
            throw error(at, "an alignment must be a power of two, and at most " + MAX_ALIGNMENT);
        }
        return (int) alignment;
    }

    public byte[] expectBytes() {
        require(LlvmToken.STRING);
        byte[] content = unescape(start, end);
        advance();
        return content;
    }

    public String expectString() {
        return new String(expectBytes(), StandardCharsets.UTF_8);
    }

    /** Returns the current token as it is written. */
    public String text() {
        return source.slice(start, end);
    }

    // Nesting and errors

    /** Counts one more level of recursion, until {@link #leave}. */
    public void enter() {
        if (++nesting > MAX_NESTING) {
            throw error("types and constants may nest at most " + MAX_NESTING + " deep");
        }
    }

    public void leave() {
        nesting--;
    }

    public SourceException error(String reason) {
        return error(start, reason);
    }

    public SourceException error(int position, String reason) {
        return source.error(position, reason);
    }

    public SourceException expected(String what) {
        return error("expected " + what + ", found " + shown());
    }

    public Refusal error(Unsupported.Reason reason) {
        return error(start, reason);
    }

    /** Whoever catches the result goes on at the top level, so this also ends any nesting. */
    public Refusal error(int position, Unsupported.Reason reason) {
        nesting = 0;
        return new Refusal(position, reason);
    }

    /** Refuses the current token by name. */
    public Refusal refuse(Unsupported feature) {
        return error(feature.refusal(shown()));
    }

    private String shown() {
        if (token == LlvmToken.END) {
            return token.description();
        }
        return "'" + (end - start > MAX_SHOWN ? source.slice(start, start + MAX_SHOWN) + "..." : text()) + "'";
    }
}
