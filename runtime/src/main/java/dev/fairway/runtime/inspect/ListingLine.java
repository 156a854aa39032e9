package dev.fairway.runtime.inspect;

/** How every listing sets out an instruction: its offset, its bytes and its text, in columns. */
public final class ListingLine {
    private static final int BYTES_COLUMN = 22;

    private ListingLine() {}

    public static void append(StringBuilder out, int offset, String bytes, String text) {
        String digits = Integer.toHexString(offset);
        out.append("    ").append("0".repeat(Math.max(0, 4 - digits.length()))).append(digits);
        out.append("  ").append(bytes);
        if (!text.isEmpty()) {
            out.append(" ".repeat(Math.max(1, BYTES_COLUMN - bytes.length()))).append(text);
        }
        out.append('\n');
    }
}
