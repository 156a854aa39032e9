package dev.fairway.bench.runner;

import dev.fairway.bench.process.ProcessResult;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.suite.Settings;
import dev.fairway.ir.FairwayException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What of a run is compared with the others: what it prints or a file that it writes, less the ignored lines. */
record Outputs(Settings settings, Workspace workspace) {
    /** The file is taken away after each run, so it must not be one that the user has. */
    static void requireNoFile(Settings settings) {
        Path file = settings.outputFile();
        if (file != null && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new FairwayException(
                    "the output file " + file + " exists already; remove it, as each run must write it anew");
        }
    }

    /** Moves the program's file into the workspace, and returns its place there; null if there is none. */
    @Nullable
    Path takeFile() {
        Path file = settings.outputFile();
        try {
            return file == null || !Files.isRegularFile(file) ? null : Files.move(file, workspace.newPath(".result"));
        } catch (IOException e) {
            throw new FairwayException("cannot take " + file + " away: " + e.getMessage(), e);
        }
    }

    /** Returns a file of the workspace; null if the program has not written its own. */
    @Nullable
    Path of(ProcessResult run) throws IOException {
        Path whole = settings.outputFile() == null ? run.output() : takeFile();
        Pattern ignored = settings.ignoredLines();
        if (whole == null || ignored == null) {
            return whole;
        }
        Path filtered = workspace.newPath(".filtered");
        try (BufferedReader in = Files.newBufferedReader(whole, StandardCharsets.ISO_8859_1);
                Writer out = Files.newBufferedWriter(filtered, StandardCharsets.ISO_8859_1)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (!ignored.matcher(new String(line.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8))
                        .find()) {
                    out.append(line).append('\n');
                }
            }
        }
        Files.delete(whole);
        return filtered;
    }
}
