package dev.fairway.llvm.syntax;

/** The kinds of token. */
public enum LlvmToken {
    WORD("a word"),
    /** {@code i32} and the like. */
    INTEGER_TYPE("an integer type"),
    LOCAL("a name that starts with '%'"),
    GLOBAL("a name that starts with '@'"),
    /** A name and its colon. */
    LABEL("a label"),
    /** {@code !7} or {@code !tbaa}. */
    METADATA("metadata"),
    /** {@code #7} for an attribute group, or {@code #dbg_value} for a debug record. */
    HASH_NAME("an attribute group"),
    COMDAT("a comdat"),
    STRING("a string"),
    INTEGER("an integer"),
    FLOAT("a floating-point number"),
    EXCLAMATION("'!'"),
    EQUALS("'='"),
    COMMA("','"),
    STAR("'*'"),
    ELLIPSIS("'...'"),
    OPEN_PAREN("'('"),
    CLOSE_PAREN("')'"),
    OPEN_BRACKET("'['"),
    CLOSE_BRACKET("']'"),
    OPEN_BRACE("'{'"),
    CLOSE_BRACE("'}'"),
    OPEN_ANGLE("'<'"),
    CLOSE_ANGLE("'>'"),
    END("the end of the file");

    private final String description;

    LlvmToken(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }

    public boolean opens() {
        return this == OPEN_PAREN || this == OPEN_BRACKET || this == OPEN_BRACE || this == OPEN_ANGLE;
    }
}
