package dev.fairway.ir.interpret;

import org.jspecify.annotations.Nullable;

/**
 * The C functions that save and restore a place in the call stack. The host's own would save the wrong stack, so the
 * interpreter stands in for them.
 */
enum NonLocalJump {
    SET,
    /** BSD's {@code setjmp}, which also saves the signal mask. */
    SET_WITH_MASK,
    /** Saves the mask if its second argument says so. */
    SET_ON_REQUEST,
    JUMP;

    boolean savesMask(long[] arguments) {
        return this == SET_WITH_MASK || (this == SET_ON_REQUEST && arguments.length > 1 && (int) arguments[1] != 0);
    }

    static @Nullable NonLocalJump named(String symbol) {
        return switch (symbol) {
            case "_setjmp" -> SET;
            case "setjmp" -> SET_WITH_MASK;
            case "sigsetjmp", "__sigsetjmp" -> SET_ON_REQUEST;
            case "longjmp", "_longjmp", "siglongjmp", "__longjmp_chk" -> JUMP;
            default -> null;
        };
    }
}
