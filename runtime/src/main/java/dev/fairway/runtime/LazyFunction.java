package dev.fairway.runtime;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import java.util.function.Supplier;

/**
 * A managed function that is built and compiled when it is first called.
 *
 * @param body returns a program that exports the function. That can import what the main program exports, and the other
 * lazy
 *     functions. It runs on the calling thread, and other callers wait for it. If it throws, the call does, and the
 *     next call asks again.
 */
public record LazyFunction(String name, Signature signature, Supplier<Program> body) {
    /** Refuses null. */
    public LazyFunction {
        requireNonNull(name);
        requireNonNull(signature);
        requireNonNull(body);
    }
}
