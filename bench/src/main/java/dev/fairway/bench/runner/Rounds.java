package dev.fairway.bench.runner;

import dev.fairway.bench.process.ProcessResult;
import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.Method;
import dev.fairway.bench.result.Status;
import dev.fairway.bench.statistics.StoppingRule;
import dev.fairway.ir.FairwayException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs all builds of a program once in each round, until the stopping rule is content. The order moves on by one place
 * with each round, so that no build always starts first. Every run must print what the first one printed, and end with
 * its status; a build that does not, or that fails, drops out with all its times.
 */
final class Rounds {
    private record Sample(Build build, int status, Path output) {}

    private final Supervisor supervisor;
    private final Method method;
    private final Outputs outputs;
    private @Nullable Sample first;

    Rounds(Supervisor supervisor, Method method, Outputs outputs) {
        this.supervisor = supervisor;
        this.method = method;
        this.outputs = outputs;
    }

    static boolean hasResult(ProcessResult run, boolean anyStatus) {
        return anyStatus ? run.end() == ProcessResult.End.EXITED : run.succeeded();
    }

    /** Tells the listener the number of each round, from zero, before it begins. */
    void measure(List<Contender> contenders, StoppingRule rule, IntConsumer listener) {
        long start = System.nanoTime();
        for (int round = 0; ; round++) {
            List<Contender> left =
                    new ArrayList<>(contenders.stream().filter(Contender::isOk).toList());
            List<List<Double>> times = left.stream().map(Contender::seconds).toList();
            if (left.isEmpty() || rule.isEnough(times, Duration.ofNanos(System.nanoTime() - start))) {
                return;
            }
            listener.accept(round);
            Collections.rotate(left, round);
            if (method == Method.SIDE_BY_SIDE && outputs.settings().outputFile() == null) {
                List<ProcessResult> runs =
                        supervisor.runTogether(left.stream().map(Contender::job).toList());
                for (int i = 0; i < runs.size(); i++) {
                    judge(left.get(i), runs.get(i));
                }
            } else {
                left.forEach(contender -> judge(contender, supervisor.runAlone(contender.job())));
            }
        }
    }

    private void judge(Contender contender, ProcessResult run) {
        try {
            Path output = outputs.of(run);
            if (!hasResult(run, outputs.settings().anyStatus())) {
                contender.fail(run);
            } else if (output == null) {
                contender.fail(
                        Status.OUTPUT_DIFFERS,
                        "does not write " + outputs.settings().outputFile());
            } else {
                contender.addRun(run, method == Method.SEQUENTIAL);
                if (first == null) {
                    first = new Sample(contender.build(), run.status(), output);
                    return;
                }
                compare(contender, new Sample(contender.build(), run.status(), output), first);
                Files.delete(output);
            }
            Files.deleteIfExists(run.output());
            Files.delete(run.errors());
        } catch (IOException e) {
            throw new FairwayException("cannot read what a program printed: " + e.getMessage(), e);
        }
    }

    private void compare(Contender contender, Sample run, Sample expected) throws IOException {
        String other = expected.build == contender.build() ? "its own first run" : expected.build.toString();
        long offset = Files.mismatch(run.output(), expected.output);
        if (offset >= 0) {
            contender.fail(
                    Status.OUTPUT_DIFFERS,
                    (outputs.settings().outputFile() == null ? "prints" : "writes") + " something other than " + other
                            + ", from line " + lineAt(run.output(), offset)
                            + (outputs.settings().ignoredLines() == null
                                    ? "\nif that line holds a time, see --ignore-lines"
                                    : " of those that are not ignored"));
        } else if (run.status() != expected.status) {
            contender.fail(
                    Status.OUTPUT_DIFFERS,
                    "exits with " + run.status() + ", and " + other + " with " + expected.status);
        }
    }

    private static long lineAt(Path file, long offset) throws IOException {
        long line = 1;
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            for (long left = offset; left > 0; left--) {
                line += in.read() == '\n' ? 1 : 0;
            }
        }
        return line;
    }
}
