package dev.fairway.cli;

import dev.fairway.runtime.Jit;
import dev.fairway.skiff.Skiff;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options for Skiff's heap. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class SkiffOptions {
    private static final int MAX_MEBIBYTES = 2048;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--heap", paramLabel = "MIB", description = "The most memory for Skiff's heap (default: 2048).")
    int mebibytes = MAX_MEBIBYTES;

    @Option(names = "--stress-gc", description = "Collect Skiff's garbage at every allocation.")
    boolean stress;

    Skiff.Builder builder(Jit.Builder jit) {
        if (mebibytes < 1 || mebibytes > MAX_MEBIBYTES) {
            throw new ParameterException(
                    command.commandLine(), "--heap must be 1 to " + MAX_MEBIBYTES + ", not " + mebibytes);
        }
        return Skiff.builder().jit(jit).heapLimit((long) mebibytes << 20).stressCollector(stress);
    }

    /**
     * Has another thread load JNA and the compiler while this one reads the options. The real run reports any failure.
     */
    static void warmUp() {
        Thread thread = new Thread(() -> {
            try (Skiff skiff = Skiff.create()) {
                skiff.eval("warm-up", "0");
            }
        });
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, failure) -> {});
        thread.start();
    }
}
