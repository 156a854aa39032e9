package dev.fairway.wasm.instance;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.runtime.CallStack;
import dev.fairway.wasm.module.TrapCause;
import run.endive.runtime.WasmInterruptedException;
import run.endive.runtime.WasmRuntimeException;
import run.endive.wasm.WasmEngineException;

/** Turns Fairway's traps into the exceptions that Endive's own machines throw. Each has the trap as its cause. */
final class Traps {
    private Traps() {}

    /** Returns a trap for a {@link Service} to throw. */
    static TrapException raise(TrapCause cause, long value) {
        return new TrapException(TrapReason.EXPLICIT, cause.code(), value, CallStack.frames());
    }

    static RuntimeException translate(TrapException trap) {
        TrapCause cause = TrapCause.of(trap);
        if (cause == null) {
            return trap;
        }
        RuntimeException thrown = switch (cause) {
            case UNREACHABLE -> new run.endive.runtime.TrapException("Trapped on unreachable instruction");
            case UNINITIALIZED_ELEMENT -> new WasmEngineException(cause.words() + " " + trap.value());
            case UNDEFINED_ELEMENT, TYPE_MISMATCH, STACK_EXHAUSTED -> new WasmEngineException(cause.words());
            case CANCELLED -> interrupted();
            default -> new WasmRuntimeException(cause.words());
        };
        thrown.initCause(trap);
        thrown.setStackTrace(trap.getStackTrace());
        return thrown;
    }

    static WasmInterruptedException interrupted() {
        return new WasmInterruptedException(
                Thread.currentThread().isInterrupted() ? "Thread interrupted" : TrapCause.CANCELLED.words());
    }
}
