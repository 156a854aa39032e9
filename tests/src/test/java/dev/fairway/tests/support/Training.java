package dev.fairway.tests.support;

import dev.fairway.cli.launch.NativeHost;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Profile;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.opt.profile.InstrumentedProgram;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.program.InstalledProgram;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Records profiles in this JVM. */
public final class Training {
    private Training() {}

    /** Lets the work call a program's instrumented native code, and returns what that counted. */
    public static ProgramCounts count(Unit unit, OptimizationLevel level, Consumer<Engine.Session> work) {
        InstrumentedProgram instrumented = Pipeline.instrument(unit, Engine.options(level));
        Libraries libraries = Libraries.open(List.of(), List.of());
        try (InstalledProgram program = InstalledProgram.load(
                instrumented.unit(), Engine.options(OptimizationLevel.O0), libraries, libraries::close)) {
            work.accept(program::call);
            NativeHost memory = new NativeHost(libraries);
            return instrumented.read(program::address, address -> memory.load(address, Long.BYTES));
        }
    }

    /** Returns the profile of one call. */
    public static Profile profile(Unit unit, String function, long... arguments) {
        return read(count(unit, OptimizationLevel.O2, session -> session.call(function, arguments))
                .toString());
    }

    /** Reads a profile from a file with this text. */
    public static Profile read(String text) {
        try {
            Path file = Files.writeString(Files.createTempFile("fairway-test", ".profile"), text);
            try {
                return Profile.read(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
