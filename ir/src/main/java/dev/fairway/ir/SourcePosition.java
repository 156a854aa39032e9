package dev.fairway.ir;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A place in the text that a front end compiled. Fairway only carries it along, and shows it when a trap happens there.
 * Immutable, and equal to any other with the same parts.
 */
public final class SourcePosition implements Serializable {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final int column;

    /**
     * Makes a position from any name for the text, a line and a column.
     *
     * @throws IllegalArgumentException if the line or the column is negative
     */
    public SourcePosition(String file, int line, int column) {
        if (line < 0 || column < 0) {
            throw new IllegalArgumentException(
                    "a position in '" + file + "' cannot be line " + line + ", column " + column);
        }
        this.file = requireNonNull(file);
        this.line = line;
        this.column = column;
    }

    /** Returns the name of the text. */
    public String file() {
        return file;
    }

    /** Returns the line, counted from 1; 0 if it is not known. */
    public int line() {
        return line;
    }

    /** Returns the column, counted from 1; 0 if it is not known. */
    public int column() {
        return column;
    }

    @Override
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof SourcePosition that
                && line == that.line
                && column == that.column
                && file.equals(that.file);
    }

    @Override
    public int hashCode() {
        return (file.hashCode() * 31 + line) * 31 + column;
    }

    /** Returns {@code file:line:column}, without the parts that are not known. */
    @Override
    public String toString() {
        return file + (line == 0 ? "" : ":" + line + (column == 0 ? "" : ":" + column));
    }
}
