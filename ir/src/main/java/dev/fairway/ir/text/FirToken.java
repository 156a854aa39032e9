package dev.fairway.ir.text;

/**
 * A piece of the text.
 *
 * @param text a name without its sigil and quotes, or else the piece as it was written
 * @param offset of its first byte
 */
record FirToken(Kind kind, String text, int offset) {
    /** Keywords, labels and numbers are all words: their place tells which is meant. */
    enum Kind {
        WORD,
        STRING,
        VALUE,
        SYMBOL,
        REGION,
        PUNCTUATION,
        LINE_END,
        FILE_END
    }

    private static final int LONGEST_QUOTATION = 60;

    /** Tells whether this is the given keyword or punctuation. */
    boolean is(String wanted) {
        return (kind == Kind.WORD || kind == Kind.PUNCTUATION) && text.equals(wanted);
    }

    /** Returns the token as an error message quotes it. */
    @Override
    public String toString() {
        String shown = text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "..." : text;
        return switch (kind) {
            case WORD, PUNCTUATION -> "'" + shown + "'";
            case STRING -> '"' + shown + '"';
            case VALUE -> "%" + Spelling.name(shown);
            case SYMBOL -> "@" + Spelling.name(shown);
            case REGION -> "!" + Spelling.name(shown);
            case LINE_END -> "the end of the line";
            case FILE_END -> "the end of the file";
        };
    }
}
