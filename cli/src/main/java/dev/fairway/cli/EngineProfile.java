package dev.fairway.cli;

import dev.fairway.opt.Profile;
import dev.fairway.opt.counts.ProgramCounts;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * Writes the profile of a script or a module when that ends, fails, or is stopped by a signal that shuts the JVM down.
 */
final class EngineProfile {
    private final Supplier<Profile> counts;
    private final Path file;

    private boolean isWritten;

    private EngineProfile(Supplier<Profile> counts, Path file) {
        this.counts = counts;
        this.file = file;
    }

    /** Returns what must be run once the program has ended, before the engine is closed. */
    static Runnable record(Supplier<Profile> counts, Path file, PrintWriter err) {
        Runnable write = new EngineProfile(counts, file)::write;
        Thread hook = new Thread(write);
        hook.setUncaughtExceptionHandler((thread, failure) -> Failures.report(failure, err));
        Runtime.getRuntime().addShutdownHook(hook);
        return write;
    }

    /** A program that did not compile has counted nothing, and leaves an earlier profile alone. */
    private synchronized void write() {
        if (!isWritten) {
            isWritten = true;
            Profile profile = counts.get();
            if (!ProgramCounts.of(profile).isEmpty()) {
                profile.write(file);
            }
        }
    }
}
