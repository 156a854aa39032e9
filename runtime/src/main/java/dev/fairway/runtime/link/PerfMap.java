package dev.fairway.runtime.link;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.ThisProcess;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.slf4j.LoggerFactory;

/**
 * The file in which {@code perf} looks up the names of a process's generated code. Each line has an address, a size and
 * a name. The JVM and its agents use the same file, so lines are only ever appended, and whole.
 */
final class PerfMap {
    static final Path FILE = ThisProcess.perfMap();

    /** Sets our functions apart from Java's methods. Besides, perf skips a name of fewer than three characters. */
    private static final String PREFIX = "fairway:";

    private PerfMap() {}

    static void requireWritable() {
        try {
            append("");
        } catch (IOException e) {
            throw new FairwayException("cannot write the perf map " + FILE + ": " + e, e);
        }
    }

    /** A failure is only logged, as the code works without its names. */
    static void add(List<Image.Function> functions) {
        StringBuilder lines = new StringBuilder();
        for (Image.Function function : functions) {
            lines.append(Long.toHexString(function.address())).append(' ');
            lines.append(Integer.toHexString(function.size())).append(' ').append(PREFIX);
            function.name().codePoints().forEach(character -> appendAsText(lines, character));
            lines.append('\n');
        }
        try {
            append(lines.toString());
        } catch (IOException e) {
            LoggerFactory.getLogger(PerfMap.class).warn("Cannot write the perf map {}", FILE, e);
        }
    }

    /** Escapes whatever could end a line, steer a terminal or not be encoded, and the backslash itself. */
    private static void appendAsText(StringBuilder line, int character) {
        boolean isPlain = switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> character != '\\';
        };
        if (isPlain) {
            line.appendCodePoint(character);
        } else {
            line.append("\\x{").append(Integer.toHexString(character)).append('}');
        }
    }

    /** Anyone can make files in {@code /tmp}, so a link there is not followed. */
    private static synchronized void append(String text) throws IOException {
        try (OutputStream file = Files.newOutputStream(
                FILE, StandardOpenOption.CREATE, StandardOpenOption.APPEND, LinkOption.NOFOLLOW_LINKS)) {
            file.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }
}
