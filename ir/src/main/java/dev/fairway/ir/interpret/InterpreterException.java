package dev.fairway.ir.interpret;

import dev.fairway.ir.FairwayException;

/** The interpreter stopped a program at a point where native code might have done anything. */
public final class InterpreterException extends FairwayException {
    private static final long serialVersionUID = 1;

    /** Why the program was stopped. */
    public enum Kind {
        BROKEN_PROMISE,
        /** The host knows that the program has no memory, or no function, at an address. */
        BAD_ADDRESS,
        STEP_LIMIT,
        /** The program may be right, but the interpreter cannot follow it. */
        UNSUPPORTED
    }

    private final Kind kind;

    public InterpreterException(Kind kind, String reason) {
        super(reason);
        this.kind = kind;
    }

    static InterpreterException brokenPromise(String reason) {
        return new InterpreterException(Kind.BROKEN_PROMISE, "broken promise: " + reason);
    }

    InterpreterException in(String function) {
        return new InterpreterException(kind, "in function '" + function + "': " + getMessage());
    }

    public Kind kind() {
        return kind;
    }
}
