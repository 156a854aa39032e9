package dev.fairway.opt;

import static java.util.Objects.requireNonNull;

/**
 * Something that the optimiser noticed and the author of a program may want to know, such as a hint that had no effect.
 * Immutable.
 */
public final class Remark {
    private final String function;
    private final String message;

    /** Makes a remark about the named function. A front end may report its own through the same receiver. */
    public Remark(String function, String message) {
        this.function = requireNonNull(function);
        this.message = requireNonNull(message);
    }

    /** Returns the name of the function that it is about. */
    public String function() {
        return function;
    }

    /** Returns what happened, for a person to read. The wording may change. */
    public String message() {
        return message;
    }

    @Override
    public String toString() {
        return "remark: in '" + function + "': " + message;
    }
}
