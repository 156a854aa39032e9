package dev.fairway.opt.counts;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.support.SourceText;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Splits a profile into lines of words, numbers and quoted names. Blank lines and comments are passed over. */
final class ProfileLexer {
    private static final int HASH_DIGITS = 16;
    private static final int MAX_ESCAPE_DIGITS = 6;
    private static final int HEXADECIMAL = 16;

    private final SourceText source;
    private final byte[] bytes;
    private int position;

    ProfileLexer(SourceText source) {
        this.source = source;
        bytes = source.bytes();
        position = source.start();
        skipEmptyLines();
    }

    /** Returns the offset of the next word. */
    int position() {
        return position;
    }

    boolean atEnd() {
        return position == bytes.length;
    }

    SourceException error(int offset, String reason) {
        return source.error(offset, reason);
    }

    SourceException expected(String what) {
        return error(position, atEnd() ? "the profile is cut short: expected " + what : "expected " + what);
    }

    boolean accept(String keyword) {
        int end = endOfWord();
        if (end - position != keyword.length() || !source.slice(position, end).equals(keyword)) {
            return false;
        }
        moveTo(end);
        return true;
    }

    void expect(String keyword) {
        if (!accept(keyword)) {
            throw expected("'" + keyword + "'");
        }
    }

    long count() {
        return number("a count from 0 to " + Long.MAX_VALUE, 0, Long.MAX_VALUE);
    }

    long countAfter(String keyword) {
        expect(keyword);
        return count();
    }

    long number(String what, long least, long most) {
        int end = endOfWord();
        try {
            String word = source.slice(position, end);
            long value = Long.parseLong(word);
            if (value >= least && value <= most && word.length() == end - position) {
                moveTo(end);
                return value;
            }
        } catch (NumberFormatException e) {
            throw expected(what);
        }
        throw expected(what);
    }

    long hash() {
        int end = endOfWord();
        if (end - position != HASH_DIGITS || endOfHexDigits(position) != end) {
            throw expected("a hash of " + HASH_DIGITS + " hexadecimal digits");
        }
        long hash = HexFormat.fromHexDigitsToLong(source.slice(position, end));
        moveTo(end);
        return hash;
    }

    String name() {
        int start = position;
        if (!isAt(position, '"')) {
            throw expected("a name in quotes");
        }
        StringBuilder name = new StringBuilder();
        int plain = ++position;
        while (!isAt(position, '"')) {
            if (atEnd() || isLineEnd(position)) {
                throw error(start, "this name has no closing quote");
            }
            if (isAt(position, '\\')) {
                name.append(decode(plain)).appendCodePoint(escape());
                plain = position;
            } else {
                position++;
            }
        }
        name.append(decode(plain));
        moveTo(position + 1);
        return name.toString();
    }

    private CharSequence decode(int from) {
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, from, position - from));
        } catch (CharacterCodingException e) {
            throw error(from, "this name is not valid UTF-8");
        }
    }

    private int escape() {
        if (isAt(position + 1, '"') || isAt(position + 1, '\\')) {
            position += 2;
            return bytes[position - 1];
        }
        if (isAt(position + 1, 'x') && isAt(position + 2, '{')) {
            int first = position + 3;
            int end = endOfHexDigits(first);
            if (end > first && end - first <= MAX_ESCAPE_DIGITS && isAt(end, '}')) {
                int character = Integer.parseInt(source.slice(first, end), HEXADECIMAL);
                if (Character.isValidCodePoint(character)) {
                    position = end + 1;
                    return character;
                }
            }
        }
        throw expected("one of the escapes \\\", \\\\ and \\x{code point}");
    }

    void endLine() {
        if (!atEnd() && !isLineEnd(position) && !isAt(position, '#')) {
            throw expected("the end of the line");
        }
        skipEmptyLines();
    }

    private void skipEmptyLines() {
        moveTo(position);
        while (isLineEnd(position) || isAt(position, '#')) {
            while (!atEnd() && !isLineEnd(position)) {
                position++;
            }
            moveTo(Math.min(position + 1, bytes.length));
        }
    }

    private void moveTo(int offset) {
        position = offset;
        while (isBlank(position)) {
            position++;
        }
    }

    private int endOfWord() {
        int end = position;
        while (end < bytes.length && !isBlank(end) && !isLineEnd(end) && !isAt(end, '#')) {
            end++;
        }
        return end;
    }

    private int endOfHexDigits(int from) {
        int end = from;
        while (end < bytes.length && HexFormat.isHexDigit(bytes[end])) {
            end++;
        }
        return end;
    }

    private boolean isBlank(int offset) {
        return isAt(offset, ' ') || isAt(offset, '\t');
    }

    private boolean isLineEnd(int offset) {
        return isAt(offset, '\n') || isAt(offset, '\r');
    }

    private boolean isAt(int offset, char character) {
        return offset < bytes.length && bytes[offset] == character;
    }
}
