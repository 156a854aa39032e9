package dev.fairway.bench.process;

import dev.fairway.runtime.platform.PerfEvent;
import dev.fairway.runtime.platform.Signals;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * How a process ended, and what its timed part took.
 *
 * @param status the exit status, or the number of the signal
 * @param startSeconds CPU time until the first stop
 * @param preparationSeconds CPU time from the first stop to the timed part
 */
public record ProcessResult(
        End end,
        int status,
        double cpuSeconds,
        double clockSeconds,
        double startSeconds,
        double preparationSeconds,
        Map<PerfEvent, Long> counts,
        Path output,
        Path errors) {
    /** The ways to end. */
    public enum End {
        EXITED,
        SIGNALLED,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT
    }

    private static final int MAX_QUOTED_BYTES = 2000;

    public boolean succeeded() {
        return end == End.EXITED && status == 0;
    }

    /** Says how it ended, and below that what it wrote on standard error. */
    public String describe() {
        String how = switch (end) {
            case EXITED -> "exit status " + status;
            case SIGNALLED -> "signal " + status + " (" + Signals.describe(status) + ")";
            case OUT_OF_TIME -> "still running at the time limit";
            case TOO_MUCH_OUTPUT -> "printed more than 1 GiB";
        };
        try (InputStream in = Files.newInputStream(errors)) {
            return (how + "\n" + new String(in.readNBytes(MAX_QUOTED_BYTES), StandardCharsets.UTF_8)).strip();
        } catch (IOException e) {
            return how;
        }
    }
}
