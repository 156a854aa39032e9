package dev.fairway.ir;

/** An error at a place in a text. The message is {@code file:line:column: error: reason}, the line, and a caret. */
public final class SourceException extends FairwayException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final int column;
    private final String reason;

    /** Makes an error at a line and column, both counted from 1. The excerpt is shown below the first line. */
    public SourceException(String file, int line, int column, String reason, String excerpt) {
        super(file + ":" + line + ":" + column + ": error: " + reason + (excerpt.isEmpty() ? "" : "\n" + excerpt));
        this.file = file;
        this.line = line;
        this.column = column;
        this.reason = reason;
    }

    /** Returns the name of the text. */
    public String file() {
        return file;
    }

    /** Returns the line, counted from 1. */
    public int line() {
        return line;
    }

    /** Returns the column in characters, counted from 1. */
    public int column() {
        return column;
    }

    /** Returns the cause alone, without the place. */
    public String reason() {
        return reason;
    }
}
