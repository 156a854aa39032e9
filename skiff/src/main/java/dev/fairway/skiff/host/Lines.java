package dev.fairway.skiff.host;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Gives {@code readline} its lines. */
public final class Lines {
    private static final BufferedReader STANDARD_INPUT =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    private Lines() {}

    /** Returns null at the end. */
    public static @Nullable String ofStandardInput() {
        return next(STANDARD_INPUT);
    }

    /** Reads no further than the line's end, so that others can go on with the reader. Returns null at the end. */
    public static @Nullable String next(Reader reader) {
        try {
            StringBuilder line = new StringBuilder();
            int next = reader.read();
            for (; next >= 0 && next != '\n'; next = reader.read()) {
                line.append((char) next);
            }
            int end = line.length() - (next >= 0 && !line.isEmpty() && line.charAt(line.length() - 1) == '\r' ? 1 : 0);
            int start = end > 0 && line.charAt(0) == '\uFEFF' ? 1 : 0;
            return next < 0 && line.isEmpty() ? null : line.substring(start, end);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
