package dev.fairway.skiff.heap;

/** What Skiff's own Java code throws. A script gets the message as it is, with the place of the call. */
public final class ScriptError extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public ScriptError(String message) {
        super(message);
    }
}
