package dev.fairway.runtime;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import java.util.function.Supplier;

/** A managed function that is built and compiled when it is first called. */
public final class LazyFunction {
    final String name;
    final Signature signature;
    final Supplier<Program> body;

    private LazyFunction(String name, Signature signature, Supplier<Program> body) {
        this.name = requireNonNull(name);
        this.signature = requireNonNull(signature);
        this.body = requireNonNull(body);
    }

    /**
     * Describes one.
     *
     * @param body returns a program that exports the function. That can import what the main program exports, and the
     * other lazy
     *     functions. It runs on the calling thread, and other callers wait for it. If it throws, the call does, and the
     *     next call asks again.
     */
    public static LazyFunction of(String name, Signature signature, Supplier<Program> body) {
        return new LazyFunction(name, signature, body);
    }
}
