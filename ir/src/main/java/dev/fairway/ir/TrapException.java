package dev.fairway.ir;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A function stopped with a trap instead of returning. The code that trapped can be called again. */
public final class TrapException extends FairwayException {
    private static final long serialVersionUID = 1;

    private final TrapReason reason;
    private final String function;
    private final @Nullable SourcePosition position;
    private final int code;
    private final long value;

    /** Makes the exception for a trap in the named function. A host function may throw one, as it may any other. */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public TrapException(TrapReason reason, String function, @Nullable SourcePosition position, int code, long value) {
        super((position == null ? "" : position + ": ") + "trap in '" + function + "': " + describe(reason));
        this.reason = reason;
        this.function = function;
        this.position = position;
        this.code = code;
        this.value = value;
    }

    private static String describe(TrapReason reason) {
        return switch (reason) {
            case EXPLICIT -> "explicit trap";
            case DIVISION_BY_ZERO -> "division by zero";
            case STACK_OVERFLOW -> "stack overflow";
            case OVERFLOW -> "integer overflow";
            case OUT_OF_BOUNDS -> "index out of bounds";
            case CANCELLED -> "cancelled";
            case HOST_EXCEPTION -> "a host function threw";
        };
    }

    /** Returns why the function stopped. */
    public TrapReason reason() {
        return reason;
    }

    /**
     * Returns the name of the function in which the trap was written. A stack overflow or a cancellation is written
     * nowhere: it names a function that was running, which may be one into which others were inlined.
     */
    public String function() {
        return function;
    }

    /** Returns the position that the front end gave to the trap, or for one written nowhere, to that function. */
    public Optional<SourcePosition> position() {
        return Optional.ofNullable(position);
    }

    /** Returns the front end's code for an explicit trap; otherwise zero. */
    public int code() {
        return code;
    }

    /** Returns the number that an explicit trap was given, or the index that was out of bounds; otherwise zero. */
    public long value() {
        return value;
    }
}
