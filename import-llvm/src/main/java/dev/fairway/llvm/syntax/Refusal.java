package dev.fairway.llvm.syntax;

/** Thrown at something that is well formed, but is not supported. That is an error only if the program can reach it. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int position;

    Refusal(int position, Unsupported.Reason reason) {
        super(reason.text(), null, false, false);
        this.position = position;
    }

    /** Returns the offset in the text. */
    public int position() {
        return position;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
