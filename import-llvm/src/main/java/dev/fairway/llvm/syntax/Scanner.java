package dev.fairway.llvm.syntax;

import dev.fairway.ir.support.SourceText;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Cuts bytes into tokens, one at a time and without allocating. It can start again at any token's offset, which is how
 * the readers come back to text that they skipped. {@link LlvmLexer} adds what a parser needs on top.
 */
abstract class Scanner {
    private static final int MAX_LONG_DIGITS = 18;
    private static final int MAX_PHRASE = 28;
    private static final boolean[] IS_NAME_BYTE =
            byteSet("-$._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    private static final boolean[] STARTS_BLANKS = byteSet(" \n\t\r;^");
    private static final boolean[] MATTERS_WHEN_SKIPPING = byteSet("\";()[]{}<>");

    final SourceText source;
    final NameTable names = NameTable.withKeywords();
    private final byte[] bytes;

    /** Numbers from here on count as spelled names, so that no array grows far beyond the text's size. */
    private final int numberedLimit;

    LlvmToken token = LlvmToken.END;
    Keyword keyword = Keyword.NOT_A_WORD;
    int start;
    int end;
    int previousEnd;
    private int lineEnd;
    int key;
    long number;

    Scanner(SourceText source) {
        this.source = source;
        this.bytes = source.bytes();
        this.numberedLimit = (1 << 16) + bytes.length / 8;
    }

    private static boolean[] byteSet(String members) {
        boolean[] set = new boolean[256];
        members.chars().forEach(member -> set[member] = true);
        return set;
    }

    /** Makes the first token at or after an offset the current one. */
    public final void seek(int offset) {
        end = offset;
        advance();
    }

    public final void advance() {
        byte[] text = bytes;
        int at = end;
        previousEnd = at;
        int first = 0;
        while (at < text.length && ((first = text[at]) == ' ' || first == '\n')) {
            at++;
        }
        if (at == text.length || STARTS_BLANKS[first & 0xFF]) {
            at = skipBlanks(at);
            first = byteAt(at);
        }
        start = at;
        end = at + 1;
        keyword = Keyword.NOT_A_WORD;
        if (first >= 'a' && first <= 'z' && first != 'i') {
            token = word();
            return;
        }
        token = switch (first) {
            case '%' -> name(LlvmToken.LOCAL);
            case '@' -> name(LlvmToken.GLOBAL);
            case '#' -> name(LlvmToken.HASH_NAME);
            case '$' -> name(LlvmToken.COMDAT);
            case '!' -> isNameByte(end) ? name(LlvmToken.METADATA) : LlvmToken.EXCLAMATION;
            case '"' -> stringOrLabel();
            case '=' -> LlvmToken.EQUALS;
            case ',' -> LlvmToken.COMMA;
            case '*' -> LlvmToken.STAR;
            case '(' -> LlvmToken.OPEN_PAREN;
            case ')' -> LlvmToken.CLOSE_PAREN;
            case '[' -> LlvmToken.OPEN_BRACKET;
            case ']' -> LlvmToken.CLOSE_BRACKET;
            case '{' -> LlvmToken.OPEN_BRACE;
            case '}' -> LlvmToken.CLOSE_BRACE;
            case '<' -> LlvmToken.OPEN_ANGLE;
            case '>' -> LlvmToken.CLOSE_ANGLE;
            default -> bareToken();
        };
    }

    /** Passes over white space, comments, and the lines of link-time summaries, which start with a caret. */
    final int skipBlanks(int from) {
        int at = from;
        while (at < bytes.length) {
            byte next = bytes[at];
            if (next == ' ' || next == '\n' || next == '\t' || next == '\r') {
                at++;
            } else if (next == ';' || next == '^') {
                at = endOfLine(at);
            } else {
                break;
            }
        }
        return at;
    }

    private int endOfLine(int from) {
        byte[] text = bytes;
        int at = from;
        while (at < text.length && text[at] != '\n' && text[at] != '\r') {
            at++;
        }
        return at;
    }

    final int byteAt(int offset) {
        return offset < bytes.length ? bytes[offset] & 0xFF : 0;
    }

    private boolean isNameByte(int offset) {
        return IS_NAME_BYTE[byteAt(offset)];
    }

    private LlvmToken name(LlvmToken kind) {
        if (scanDigits(start + 1) && number < numberedLimit) {
            key = numberedKey((int) number);
        } else if (byteAt(start + 1) == '"') {
            end = endOfString(start + 1);
            key = spelledKey(names.intern(unescape(start + 1, end)));
        } else if (!isNameByte(start + 1)) {
            throw source.error(start, "expected a name after '" + (char) byteAt(start) + "'");
        } else {
            key = spelledKey(scanWord(start + 1));
        }
        return kind;
    }

    /** Returns the key of a name such as {@code %7}. */
    public static int numberedKey(int number) {
        return 2 * number;
    }

    private static int spelledKey(int id) {
        return 2 * id + 1;
    }

    /** Tells whether a run of digits starts here and is a whole word that fits a long; if so, takes it. */
    private boolean scanDigits(int from) {
        byte[] text = bytes;
        int at = from;
        long value = 0;
        int next = 0;
        while (at < text.length && (next = text[at]) >= '0' && next <= '9') {
            value = value * 10 + (next - '0');
            at++;
        }
        if (at == from || at - from > MAX_LONG_DIGITS || (at < text.length && IS_NAME_BYTE[next & 0xFF])) {
            return false;
        }
        number = value;
        end = at;
        return true;
    }

    private int scanWord(int from) {
        byte[] text = bytes;
        boolean[] isNameByte = IS_NAME_BYTE;
        int at = from;
        long hash = 0;
        for (byte next; at < text.length && isNameByte[(next = text[at]) & 0xFF]; at++) {
            hash = NameTable.hash(hash, next);
        }
        end = at;
        return at == from ? names.intern(new byte[0]) : names.internWord(text, from, at, hash);
    }

    private LlvmToken bareToken() {
        int first = byteAt(start);
        if (first == 'i' && scanDigits(start + 1) && byteAt(end) != ':') {
            return LlvmToken.INTEGER_TYPE;
        }
        if (first <= '9' && scanDigits(first == '-' ? start + 1 : start)) {
            if (byteAt(end) != ':') {
                number = first == '-' ? -number : number;
                return LlvmToken.INTEGER;
            }
            if (first != '-' && number < numberedLimit) {
                return label(numberedKey((int) number));
            }
        }
        if (!IS_NAME_BYTE[first]) {
            return endOfText();
        }
        if (first > '9') {
            return word();
        }
        int id = scanWord(start);
        return byteAt(end) == ':' ? label(spelledKey(id)) : longLiteral(names.text(id));
    }

    private LlvmToken word() {
        int id = scanWord(start);
        if (byteAt(end) == ':') {
            return label(spelledKey(id));
        }
        key = spelledKey(id);
        keyword = NameTable.keyword(id);
        return LlvmToken.WORD;
    }

    private LlvmToken label(int labelKey) {
        key = labelKey;
        end++;
        return LlvmToken.LABEL;
    }

    private LlvmToken endOfText() {
        if (start < bytes.length) {
            int character =
                    source.slice(start, Math.min(start + 4, bytes.length)).codePointAt(0);
            boolean isPlain = character > ' ' && character < 0x7F;
            String shown = isPlain ? "'" + (char) character + "'" : String.format("U+%04X", character);
            throw source.error(start, "unexpected character " + shown);
        }
        end = start;
        return LlvmToken.END;
    }

    /** Classifies a word that starts like a number and is not a short integer. */
    private LlvmToken longLiteral(String word) {
        if (word.equals("...")) {
            return LlvmToken.ELLIPSIS;
        }
        number = 0;
        int at = word.startsWith("-") ? 1 : 0;
        if (word.length() > at && areDigits(start + at, end)) {
            for (; at < word.length(); at++) {
                number = number * 10 + (word.charAt(at) - '0');
            }
            number = word.startsWith("-") ? -number : number;
            return LlvmToken.INTEGER;
        }
        if (byteAt(end) == '+') {
            scanWord(end + 1);
        }
        return LlvmToken.FLOAT;
    }

    private boolean areDigits(int from, int to) {
        int at = from;
        while (at < to && bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        return at == to;
    }

    /** Tells whether the current integer has so many digits that {@link #number} may hold its low bits only. */
    final boolean isLongInteger() {
        return end - start > MAX_LONG_DIGITS;
    }

    private LlvmToken stringOrLabel() {
        end = endOfString(start);
        return byteAt(end) == ':' ? label(spelledKey(names.intern(unescape(start, end)))) : LlvmToken.STRING;
    }

    private int endOfString(int quote) {
        for (int at = quote + 1; at < bytes.length && bytes[at] != '\n'; at++) {
            if (bytes[at] == '"') {
                return at + 1;
            }
        }
        throw source.error(quote, "this string does not end on its line");
    }

    /** Returns what a quoted text stands for: {@code \\} is a backslash, and {@code \0A} a byte. */
    final byte[] unescape(int from, int to) {
        byte[] result = new byte[to - from - 2];
        int length = 0;
        for (int at = from + 1; at < to - 1; at++) {
            int next = bytes[at];
            if (next == '\\' && byteAt(at + 1) == '\\') {
                at++;
            } else if (next == '\\' && HexFormat.isHexDigit(byteAt(at + 1)) && HexFormat.isHexDigit(byteAt(at + 2))) {
                next = 16 * HexFormat.fromHexDigit(bytes[at + 1]) + HexFormat.fromHexDigit(bytes[at + 2]);
                at += 2;
            }
            result[length++] = (byte) next;
        }
        return Arrays.copyOf(result, length);
    }

    /**
     * Returns the key of the text from the current token to the end of its line, if that is short and plain; else -1.
     */
    public final int keyOfRestOfLine() {
        byte[] text = bytes;
        int limit = Math.min(text.length, start + MAX_PHRASE);
        long hash = 0;
        for (int at = start; at < limit; at++) {
            byte next = text[at];
            if (next < ' ') {
                lineEnd = at;
                return next == '\n' ? spelledKey(names.internWord(text, start, at, hash)) : -1;
            }
            hash = NameTable.hash(hash, next);
        }
        return -1;
    }

    /** Goes past the text that {@link #keyOfRestOfLine} has just measured. */
    public final void skipRestOfLine() {
        seek(lineEnd);
    }

    /** Tells whether the last token that was taken ended that text. */
    public final boolean tookRestOfLine() {
        return previousEnd == lineEnd;
    }

    /** Skips the current token or, if it opens brackets, all up to the one that closes them, without lexing that. */
    public final void skip() {
        if (!token.opens()) {
            advance();
            return;
        }
        int open = bytes[start];
        int close = open == '(' ? ')' : open + 2;
        int depth = 0;
        for (int at = nextThatMatters(bytes, start); at < bytes.length; at = nextThatMatters(bytes, at + 1)) {
            byte next = bytes[at];
            if (next == '"') {
                at = endOfString(at) - 1;
            } else if (next == ';') {
                at = endOfLine(at);
            } else if (next == open) {
                depth++;
            } else if (next == close && --depth == 0) {
                seek(at + 1);
                return;
            }
        }
        throw source.error(start, "this " + token.description() + " is never closed");
    }

    private static int nextThatMatters(byte[] text, int from) {
        boolean[] matters = MATTERS_WHEN_SKIPPING;
        int at = from;
        while (at < text.length && !matters[text[at] & 0xFF]) {
            at++;
        }
        return at;
    }
}
