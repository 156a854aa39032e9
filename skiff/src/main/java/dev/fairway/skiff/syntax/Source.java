package dev.fairway.skiff.syntax;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The text of a script, with no byte-order mark, and with a line feed for each lone carriage return. */
public final class Source {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int EXCERPT_MARGIN = 100;

    private final String name;
    private final String key;
    private final String text;

    public Source(String name, String text) {
        this(name, name, text);
    }

    private Source(String name, String key, String text) {
        this.name = name;
        this.key = key;
        this.text = (text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text).replaceAll("\r(?!\n)", "\n");
    }

    /** Reads a file, which must be UTF-8. */
    public static Source read(Path file) {
        byte[] bytes;
        try {
            bytes = Files.readAllBytes(file);
        } catch (IOException e) {
            String cause = e instanceof NoSuchFileException
                    ? "no such file"
                    : e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
            throw new FairwayException("cannot read " + file + ": " + cause, e);
        }
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean isValid = !StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes), text, true)
                .isError();
        Source source = new Source(file.toString(), text.flip().toString());
        if (!isValid) {
            throw source.error(source.end(), "this is not UTF-8; save the script in that encoding");
        }
        return source;
    }

    public String name() {
        return name;
    }

    /** Returns the same text, whose positions have another file, so that they differ from an earlier script's. */
    public Source withKey(String newKey) {
        return new Source(name, newKey, text);
    }

    public SourcePosition position(int line, int column) {
        return new SourcePosition(key, line, column);
    }

    public String text() {
        return text;
    }

    private SourcePosition end() {
        String[] lines = text.split("\n", -1);
        String last = lines[lines.length - 1];
        return position(lines.length, last.codePointCount(0, last.length()) + 1);
    }

    /** Returns, to be thrown, an error that shows its line and a caret. */
    public SourceException error(SourcePosition at, String reason) {
        return error(at, reason, "");
    }

    /** Likewise, with more lines below. */
    public SourceException error(SourcePosition at, String reason, String more) {
        int[] line = text.split("\r?\n", -1)[at.line() - 1].codePoints().toArray();
        int caret = Math.min(at.column() - 1, line.length);
        int from = Math.max(0, caret - EXCERPT_MARGIN);
        String shown = new String(line, from, Math.min(line.length, caret + EXCERPT_MARGIN) - from);
        String indent = new String(line, from, caret - from).replaceAll("[^\t]", " ");
        return new SourceException(
                name,
                at.line(),
                at.column(),
                printable(reason),
                printable(shown) + "\n" + indent + "^" + printable(more));
    }

    /** Keeps control characters away from the user's terminal. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\t\n]]", "?");
    }
}
