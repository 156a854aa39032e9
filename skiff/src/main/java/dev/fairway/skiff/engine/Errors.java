package dev.fairway.skiff.engine;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.emit.Script;
import dev.fairway.skiff.heap.ScriptError;
import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Values;
import dev.fairway.skiff.host.Text;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import org.jspecify.annotations.Nullable;

/** Makes messages of traps.  */
final class Errors {
    private static final int MAX_THROWN_CHARACTERS = 10_000;

    /** An exception's message may hold those of all the scripts and host functions beneath it. */
    private static final int MAX_HOST_CHARACTERS = 1_000;

    private final Scripts scripts;
    private final Values values;
    private final NativeBuffer state;
    private @Nullable Throwable hostFailure;

    /** The place of a trap that Java has thrown, and that has no frames of the script. */
    private @Nullable SourcePosition start;

    Errors(Scripts scripts, Values values, NativeBuffer state) {
        this.values = values;
        this.scripts = scripts;
        this.state = state;
    }

    /** Takes the script that Java starts, or null for a function. Returns what undoes that. */
    Runnable start(@Nullable LoadedScript script) {
        SourcePosition waiting = start;
        start = script == null ? null : script.source.position(1, 1);
        return () -> start = waiting;
    }

    /** Keeps what a Java function threw, for the trap that follows. */
    void noteHostFailure(Throwable failure) {
        hostFailure = failure;
    }

    static boolean is(TrapException trap, Failure failure) {
        return trap.reason() == TrapReason.EXPLICIT && trap.code() == failure.ordinal();
    }

    private static boolean isStackOverflow(Throwable failure) {
        return failure instanceof TrapException trap && trap.reason() == TrapReason.STACK_OVERFLOW;
    }

    Slot thrown() {
        return Slot.at(state, HeapLayout.THROWN);
    }

    /** Returns what {@code catch} gets. */
    String message(TrapException trap) {
        String reason = reason(trap, cause(trap));
        SourcePosition at = position(trap);
        return at == null ? reason : script(at).source.name() + ":" + at.line() + ": " + reason;
    }

    /** Returns what Java gets. */
    FairwayException exception(TrapException trap) {
        Throwable cause = cause(trap);
        String reason = reason(trap, cause);
        SourcePosition at = position(trap);
        if (at == null) {
            return new FairwayException(reason, cause);
        }
        SourceException error = script(at).source.error(at, reason, StackTrace.of(trap.frames(), scripts));
        error.initCause(cause);
        return error;
    }

    private Throwable cause(TrapException trap) {
        Throwable cause = is(trap, Failure.HOST) ? requireNonNull(hostFailure) : trap;
        hostFailure = null;
        return cause;
    }

    private LoadedScript script(SourcePosition position) {
        return requireNonNull(scripts.find(position));
    }

    /**
     * A routine has no position of its own, so that of its call counts. What lies beyond an entry belongs to another
     * run.
     */
    private @Nullable SourcePosition position(TrapException trap) {
        for (SourceFrame frame : trap.frames()) {
            if (frame.position().isPresent() || Script.isEntry(frame.function())) {
                return frame.position().orElse(start);
            }
        }
        return start;
    }

    private String reason(TrapException trap, Throwable cause) {
        if (is(trap, Failure.THROWN)) {
            return Text.abbreviated(values.peek(thrown()), MAX_THROWN_CHARACTERS);
        } else if (is(trap, Failure.HOST) && isStackOverflow(cause)) {
            return reason((TrapException) cause, cause);
        } else if (is(trap, Failure.HOST)) {
            return Text.abbreviated(describe(cause), MAX_HOST_CHARACTERS);
        }
        return switch (trap.reason()) {
            case OVERFLOW -> "integer overflow";
            case DIVISION_BY_ZERO -> Failure.DIVISION_BY_ZERO.message(0);
            case OUT_OF_BOUNDS -> "the index " + trap.value() + " is out of range";
            case STACK_OVERFLOW -> "calls are nested too deeply";
            case CANCELLED -> "stopped";
            default -> Failure.values()[trap.code()].message(trap.value());
        };
    }

    /** Of an error that has come up through several scripts, it tells where that began. */
    private static String describe(Throwable failure) {
        if (!(failure instanceof SourceException error)) {
            return failure instanceof ScriptError ? String.valueOf(failure.getMessage()) : failure.toString();
        }
        return error.getCause() instanceof SourceException
                ? error.reason()
                : error.file() + ":" + error.line() + ": " + error.reason();
    }
}
