package dev.fairway.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A function stopped with a trap instead of returning. The code that trapped can be called again. */
public final class TrapException extends FairwayException {
    /** The most frames that a stack trace has, as in Java's own. */
    public static final int MAX_FRAMES = 1024;

    private static final long serialVersionUID = 1;

    /** Stands for the class of a compiled function in Java's stack trace. */
    private static final String COMPILED = "<compiled>";

    private final TrapReason reason;
    private final String function;
    private final @Nullable SourcePosition position;
    private final int code;
    private final long value;
    private final SourceFrame[] frames;

    /** Makes the exception for a trap in the named function. A host function may throw one, as it may any other. */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public TrapException(TrapReason reason, String function, @Nullable SourcePosition position, int code, long value) {
        this(reason, code, value, List.of(new SourceFrame(function, position)));
    }

    /** Makes the exception for a trap in the first of some {@link #frames}, which must not be empty. */
    public TrapException(TrapReason reason, int code, long value, List<SourceFrame> stack) {
        this(reason, stack.get(0).function(), stack.get(0).position().orElse(null), code, value, stack);
    }

    private TrapException(
            TrapReason reason,
            String function,
            @Nullable SourcePosition position,
            int code,
            long value,
            List<SourceFrame> stack) {
        super((position == null ? "" : position + ": ") + "trap in '" + function + "': " + describe(reason));
        this.reason = reason;
        this.function = function;
        this.position = position;
        this.code = code;
        this.value = value;
        frames = stack.subList(0, Math.min(stack.size(), MAX_FRAMES)).toArray(new SourceFrame[0]);
        showFramesInStackTrace();
    }

    private void showFramesInStackTrace() {
        List<StackTraceElement> trace = new ArrayList<>();
        for (SourceFrame frame : frames) {
            SourcePosition at = frame.position().orElse(null);
            trace.add(new StackTraceElement(
                    COMPILED,
                    frame.function(),
                    at == null ? null : at.file(),
                    at == null || at.line() == 0 ? -1 : at.line()));
        }
        Collections.addAll(trace, getStackTrace());
        setStackTrace(trace.toArray(new StackTraceElement[0]));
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

    /**
     * Returns the compiled functions that were running, from the one that trapped outwards, inlined ones included. They
     * head Java's stack trace too. Of a deep stack, it has the innermost {@value #MAX_FRAMES}.
     */
    public List<SourceFrame> frames() {
        return List.of(frames);
    }
}
