package dev.fairway.wasm.module;

import dev.fairway.ir.TrapException;
import org.jspecify.annotations.Nullable;

/** Why a module traps, in the specification's words. */
public enum TrapCause {
    UNREACHABLE("unreachable"),
    MEMORY_BOUNDS("out of bounds memory access"),
    TABLE_BOUNDS("out of bounds table access"),
    UNDEFINED_ELEMENT("undefined element"),
    UNINITIALIZED_ELEMENT("uninitialized element"),
    TYPE_MISMATCH("indirect call type mismatch"),
    DIVISION_BY_ZERO("integer divide by zero"),
    OVERFLOW("integer overflow"),
    INVALID_CONVERSION("invalid conversion to integer"),
    STACK_EXHAUSTED("call stack exhausted"),
    CANCELLED("cancelled");

    /** Sets these codes apart from those of any other language that a host function runs. */
    private static final int FIRST_CODE = 0x5741_0000;

    private final String words;

    TrapCause(String words) {
        this.words = words;
    }

    /** Returns null for a trap that is not a module's. */
    public static @Nullable TrapCause of(TrapException trap) {
        int index = trap.code() - FIRST_CODE;
        return switch (trap.reason()) {
            case OUT_OF_BOUNDS -> MEMORY_BOUNDS;
            case DIVISION_BY_ZERO -> DIVISION_BY_ZERO;
            case STACK_OVERFLOW -> STACK_EXHAUSTED;
            case CANCELLED -> CANCELLED;
            default -> index >= 0 && index < values().length ? values()[index] : null;
        };
    }

    /** Returns the code of an explicit trap. */
    public int code() {
        return FIRST_CODE + ordinal();
    }

    public String words() {
        return words;
    }
}
