package dev.fairway.runtime;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.program.ObjectCompiler;
import java.util.Objects;

/**
 * Compiles programs to position-independent ELF objects, on any system. They need no library of Fairway's. Any number
 * of threads may compile at once.
 *
 * <p>In an object, managed functions too have the plain C ABI. A trap calls {@code void fairway_trap(int reason, const
 * char *function, const char *file, int line, int column, int code, long value)}, with the ordinal of a {@link
 * dev.fairway.ir.TrapReason}, and aborts if that returns. The object has a weak definition of it, which does nothing.
 */
public final class ObjectFile {
    private ObjectFile() {}

    /**
     * Returns the bytes of an object for the processor that the program was made for or, if any will do, for this one.
     *
     * @throws FairwayException if the program is refused
     */
    public static byte[] compile(Program program, CompileOptions options) {
        return ObjectCompiler.compile(Unit.of(program), null, options);
    }

    /**
     * Returns the bytes of an object for a processor, {@code "x86_64"} or {@code "aarch64"}. The name {@code "native"}
     * stands for this very processor with all its features; such an object may not run on another.
     *
     * @throws FairwayException if the program is refused, was made for another processor, or the target is unknown
     */
    public static byte[] compile(Program program, String target, CompileOptions options) {
        return ObjectCompiler.compile(Unit.of(program), Objects.requireNonNull(target), options);
    }
}
