package dev.fairway.skiff.engine;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.runtime.NativeBuffer;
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
    private final NativeBuffer state;
    private @Nullable Throwable hostFailure;

    Errors(Scripts scripts, NativeBuffer state) {
        this.scripts = scripts;
        this.state = state;
    }

    /** Keeps what a Java function threw, for the trap that follows. */
    void noteHostFailure(Throwable failure) {
        hostFailure = failure;
    }

    /** Sets the place to a script's start, or to none. Returns what puts back the place of a script that is waiting. */
    Runnable startAt(@Nullable LoadedScript script) {
        long waiting = state.getLong(HeapLayout.SITE);
        state.putLong(HeapLayout.SITE, script == null ? -1 : (long) script.number << Integer.SIZE);
        return () -> state.putLong(HeapLayout.SITE, waiting);
    }

    static boolean is(TrapException trap, Failure failure) {
        return trap.reason() == TrapReason.EXPLICIT && trap.code() == failure.ordinal();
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

    /** A routine has no position of its own. */
    private @Nullable SourcePosition position(TrapException trap) {
        if (trap.position().isPresent()) {
            return trap.position().orElseThrow();
        }
        long site = state.getLong(HeapLayout.SITE);
        LoadedScript script = scripts.find((int) (site >> Integer.SIZE));
        return script == null ? null : script.sites.get((int) site);
    }

    private String reason(TrapException trap, Throwable cause) {
        if (is(trap, Failure.THROWN)) {
            return Text.abbreviated(Values.peek(thrown()), MAX_THROWN_CHARACTERS);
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
