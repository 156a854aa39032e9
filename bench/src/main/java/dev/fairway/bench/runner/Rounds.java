package dev.fairway.bench.runner;

import dev.fairway.bench.process.Job;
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
    private record Sample(Build build, ProcessResult run) {}

    private final Supervisor supervisor;
    private final Method method;
    private final boolean anyStatus;
    private @Nullable Sample first;

    Rounds(Supervisor supervisor, Method method, boolean anyStatus) {
        this.supervisor = supervisor;
        this.method = method;
        this.anyStatus = anyStatus;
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
            List<ProcessResult> runs = run(left.stream().map(Contender::job).toList());
            for (int i = 0; i < runs.size(); i++) {
                judge(left.get(i), runs.get(i));
            }
        }
    }

    private List<ProcessResult> run(List<Job> jobs) {
        return method == Method.SIDE_BY_SIDE
                ? supervisor.runTogether(jobs)
                : jobs.stream().map(supervisor::runAlone).toList();
    }

    private void judge(Contender contender, ProcessResult run) {
        try {
            if (!hasResult(run, anyStatus)) {
                contender.fail(run);
            } else {
                contender.addRun(run, method == Method.SEQUENTIAL);
                if (first == null) {
                    first = new Sample(contender.build(), run);
                    return;
                }
                compare(contender, run, first);
            }
            Files.delete(run.output());
            Files.delete(run.errors());
        } catch (IOException e) {
            throw new FairwayException("cannot read what a program printed: " + e.getMessage(), e);
        }
    }

    private static void compare(Contender contender, ProcessResult run, Sample expected) throws IOException {
        String other = expected.build == contender.build() ? "its own first run" : expected.build.toString();
        long offset = Files.mismatch(run.output(), expected.run.output());
        if (offset >= 0) {
            contender.fail(
                    Status.OUTPUT_DIFFERS,
                    "prints something other than " + other + ", from line " + lineAt(run.output(), offset));
        } else if (run.status() != expected.run.status()) {
            contender.fail(
                    Status.OUTPUT_DIFFERS,
                    "exits with " + run.status() + ", and " + other + " with " + expected.run.status());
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
