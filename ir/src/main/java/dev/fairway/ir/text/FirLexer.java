package dev.fairway.ir.text;

import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.text.FirToken.Kind;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Cuts the text into tokens, one at a time. A run of line ends and comments is one token. */
final class FirLexer {
    private static final String PUNCTUATION = "(){}[],:=+-";
    private static final int LONGEST_CHARACTER = 4;

    private final SourceText source;
    private final byte[] bytes;
    private int position;

    FirLexer(SourceText source) {
        this.source = source;
        this.bytes = source.bytes();
        this.position = source.start();
    }

    FirToken next() {
        while (peek(0) == ' ' || peek(0) == '\t') {
            position++;
        }
        int start = position;
        return switch (peek(0)) {
            case -1 -> new FirToken(Kind.FILE_END, "", start);
            case ';', '\n', '\r' -> lineEnd();
            case '%' -> name(Kind.VALUE);
            case '@' -> name(Kind.SYMBOL);
            case '!' -> name(Kind.REGION);
            case '"' -> new FirToken(Kind.STRING, quotedText(), start);
            default -> PUNCTUATION.indexOf(peek(0)) >= 0 ? punctuation() : new FirToken(Kind.WORD, word(), start);
        };
    }

    /** Returns the bytes that a string token stands for, which need not be UTF-8. */
    byte[] bytesOf(FirToken string) {
        int resume = position;
        position = string.offset();
        byte[] content = quoted();
        position = resume;
        return content;
    }

    private int peek(int ahead) {
        return position + ahead < bytes.length ? bytes[position + ahead] & 0xFF : -1;
    }

    private FirToken lineEnd() {
        int start = position;
        boolean inComment = false;
        for (int next = peek(0); next >= 0; next = peek(0)) {
            if (next == '\n' || next == '\r') {
                inComment = false;
            } else if (next == ';') {
                inComment = true;
            } else if (!inComment && next != ' ' && next != '\t') {
                break;
            }
            position++;
        }
        return new FirToken(Kind.LINE_END, "", start);
    }

    private FirToken punctuation() {
        int start = position;
        position += peek(0) == '-' && peek(1) == '>' ? 2 : 1;
        return new FirToken(Kind.PUNCTUATION, source.slice(start, position), start);
    }

    private FirToken name(Kind kind) {
        int start = position++;
        if (peek(0) != '"' && wordCharacterLength() == 0) {
            throw source.error(start, "expected a name after '" + (char) bytes[start] + "'");
        }
        String name = peek(0) == '"' ? quotedText() : word();
        if (name.isEmpty() || name.indexOf(0) >= 0) {
            throw source.error(start, "a name cannot be empty or hold a zero byte");
        }
        return new FirToken(kind, name, start);
    }

    private String word() {
        int start = position;
        for (int length = wordCharacterLength(); length > 0; length = wordCharacterLength()) {
            position += length;
            if (atExponentSign(start)) {
                position++;
            }
        }
        if (position == start) {
            throw source.error(start, unexpectedCharacter());
        }
        return source.slice(start, position);
    }

    private boolean atExponentSign(int wordStart) {
        return (peek(0) == '-' || peek(0) == '+')
                && "eEpP".indexOf(peek(-1)) >= 0
                && Character.isDigit(bytes[wordStart])
                && Character.isDigit(peek(1));
    }

    /** Returns how many bytes the next character takes; zero if it cannot be part of a word. */
    private int wordCharacterLength() {
        int first = peek(0);
        if (first < 0x80) {
            return first >= 0 && Spelling.isWordCharacter(first) ? 1 : 0;
        }
        int character = character();
        return Spelling.isWordCharacter(character)
                ? Character.toString(character).getBytes(StandardCharsets.UTF_8).length
                : 0;
    }

    private int character() {
        return source.slice(position, Math.min(bytes.length, position + LONGEST_CHARACTER))
                .codePointAt(0);
    }

    private String unexpectedCharacter() {
        int character = character();
        if (character == 0 || character == 0xFFFD) {
            return "this is not UTF-8 text";
        }
        return character > ' ' && character < 0x7F
                ? "unexpected character '" + (char) character + "'"
                : String.format("unexpected character U+%04X", character);
    }

    private String quotedText() {
        return new String(quoted(), StandardCharsets.UTF_8);
    }

    private byte[] quoted() {
        int start = position++;
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        for (int next = peek(0); next != '"'; next = peek(0)) {
            if (next < 0 || next == '\n' || next == '\r') {
                throw source.error(start, "this string does not end on its line");
            }
            content.write(next == '\\' ? escape() : bytes[position++]);
        }
        position++;
        return content.toByteArray();
    }

    private int escape() {
        int simple = Spelling.ESCAPE_LETTERS.indexOf(peek(1));
        if (simple >= 0) {
            position += 2;
            return Spelling.ESCAPED_BYTES.charAt(simple);
        }
        if (peek(1) != 'x' || !HexFormat.isHexDigit(peek(2)) || !HexFormat.isHexDigit(peek(3))) {
            throw source.error(position, "unknown escape; there are \\n \\r \\t \\0 \\\\ \\\" and \\xFF");
        }
        position += 4;
        return HexFormat.fromHexDigits(source.slice(position - 2, position));
    }
}
