package dev.fairway.ir;

/** A function stopped with a trap instead of returning. The code that trapped can be called again. */
public final class TrapException extends FairwayException {
    private static final long serialVersionUID = 1;

    private final TrapReason reason;
    private final String function;

    /** Makes the exception for a trap in the named function. */
    public TrapException(TrapReason reason, String function) {
        super("trap in '" + function + "': " + describe(reason));
        this.reason = reason;
        this.function = function;
    }

    private static String describe(TrapReason reason) {
        return switch (reason) {
            case EXPLICIT -> "explicit trap";
            case DIVISION_BY_ZERO -> "division by zero";
            case STACK_OVERFLOW -> "stack overflow";
        };
    }

    /** Returns why the function stopped. */
    public TrapReason reason() {
        return reason;
    }

    /** Returns the name of the function that trapped. Once that has been inlined, it may be a caller's name. */
    public String function() {
        return function;
    }
}
