package dev.fairway.cli;

import dev.fairway.opt.Profile;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.skiff.Skiff;
import java.io.PrintWriter;
import java.nio.file.Path;

/** Writes the profile of a script when that ends, fails, or is stopped by a signal that shuts the JVM down. */
final class ScriptProfile {
    private final Skiff skiff;
    private final Path file;

    private boolean isWritten;

    private ScriptProfile(Skiff skiff, Path file) {
        this.skiff = skiff;
        this.file = file;
    }

    /** Returns what must be run once the script has ended, before the engine is closed. */
    static Runnable record(Skiff skiff, Path file, PrintWriter err) {
        Runnable write = new ScriptProfile(skiff, file)::write;
        Thread hook = new Thread(write);
        hook.setUncaughtExceptionHandler((thread, failure) -> Failures.report(failure, err));
        Runtime.getRuntime().addShutdownHook(hook);
        return write;
    }

    /** A script that did not compile has counted nothing, and leaves an earlier profile alone. */
    private synchronized void write() {
        if (!isWritten) {
            isWritten = true;
            Profile profile = skiff.profile();
            if (!ProgramCounts.of(profile).isEmpty()) {
                profile.write(file);
            }
        }
    }
}
