package dev.fairway.ir.interpret;

import org.jspecify.annotations.Nullable;

/**
 * The C functions that save and restore a place in the call stack. The host's own would save the wrong stack, so the
 * interpreter stands in for them. The signal mask is neither saved nor restored.
 */
enum NonLocalJump {
    SET,
    JUMP;

    static @Nullable NonLocalJump named(String symbol) {
        return switch (symbol) {
            case "setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp" -> SET;
            case "longjmp", "_longjmp", "siglongjmp", "__longjmp_chk" -> JUMP;
            default -> null;
        };
    }
}
