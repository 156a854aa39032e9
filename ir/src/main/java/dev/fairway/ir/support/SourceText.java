package dev.fairway.ir.support;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The UTF-8 bytes of an input. Readers keep byte offsets; lines and columns are worked out only for an error. */
public final class SourceText {
    public static final long MAX_FILE_BYTES = 1 << 30;

    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final int EXCERPT_MARGIN = 100;

    private final String name;
    private final byte[] bytes;

    public SourceText(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    public static SourceText of(String name, String text) {
        return new SourceText(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public static SourceText read(Path file) {
        try {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw new FairwayException(file + " is larger than the limit of 1 GiB");
            }
            return new SourceText(file.toString(), Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            throw new FairwayException("cannot read " + file + ": no such file", e);
        } catch (AccessDeniedException e) {
            throw new FairwayException("cannot read " + file + ": permission denied", e);
        } catch (IOException e) {
            throw new FairwayException("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    public String name() {
        return name;
    }

    /** Returns the bytes themselves, not a copy. */
    public byte[] bytes() {
        return bytes;
    }

    /** Returns the offset at which the text starts: after the byte-order mark, if there is one. */
    public int start() {
        int length = BYTE_ORDER_MARK.length;
        return bytes.length >= length && Arrays.equals(bytes, 0, length, BYTE_ORDER_MARK, 0, length) ? length : 0;
    }

    public String slice(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    /** Returns, to be thrown, an error that points at a byte offset. */
    public SourceException error(int offset, String reason) {
        int at = Math.max(start(), Math.min(offset, bytes.length));
        int line = 1;
        int lineStart = start();
        for (int i = lineStart; i < at; i++) {
            if (bytes[i] == '\n' || (bytes[i] == '\r' && (i + 1 == bytes.length || bytes[i + 1] != '\n'))) {
                line++;
                lineStart = i + 1;
            }
        }
        int lineEnd = at;
        while (lineEnd < bytes.length && bytes[lineEnd] != '\n' && bytes[lineEnd] != '\r') {
            lineEnd++;
        }
        String before = slice(lineStart, at);
        int column = before.codePointCount(0, before.length()) + 1;
        String after = slice(at, lineEnd);
        return new SourceException(
                name, line, column, printable(reason + unseenCause(reason, after)), excerpt(before, after));
    }

    /** Names what the excerpt cannot show, if it stands at the place of an error whose reason does not name it. */
    private static String unseenCause(String reason, String rest) {
        int character = rest.isEmpty() ? ' ' : rest.codePointAt(0);
        if (character == '\uFFFD') {
            return reason.contains("UTF-8") ? "" : "; the file must be in UTF-8";
        }
        boolean isInvisible = character != ' '
                && (Character.isSpaceChar(character) || Character.getType(character) == Character.FORMAT);
        return isInvisible && !reason.contains("U+")
                ? String.format(Locale.ROOT, "; there is an invisible U+%04X here", character)
                : "";
    }

    private static String excerpt(String before, String after) {
        String left =
                before.length() > EXCERPT_MARGIN ? "..." + before.substring(before.length() - EXCERPT_MARGIN) : before;
        String right = after.length() > EXCERPT_MARGIN ? after.substring(0, EXCERPT_MARGIN) + "..." : after;
        return printable(left + right) + "\n" + left.replaceAll("[^\t]", " ") + "^";
    }

    /** Keeps the input's control characters away from the user's terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\t]]", "?");
    }
}
