package dev.fairway.bench.runner;

import dev.fairway.bench.process.Job;
import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.Method;
import dev.fairway.bench.statistics.Estimate;
import dev.fairway.bench.statistics.StoppingRule;
import dev.fairway.bench.statistics.Verdict;
import dev.fairway.ir.FairwayException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Tries the runner's statistics on this machine, with real processes. It measures an executable against a copy of
 * itself, and against a copy that is given 5% more work, ten times over.
 */
public final class Calibration {
    private static final int TRIALS = 10;
    private static final int NEEDED = 9;
    private static final double SLOWDOWN = 1.05;

    /** Less patient than the runner's own, so that all trials are over within two minutes. */
    private static final StoppingRule RULE = new StoppingRule(
            StoppingRule.DEFAULT.minRounds(), StoppingRule.DEFAULT.maxRounds(), Duration.ofSeconds(10));

    private Calibration() {}

    /**
     * Takes an executable whose time is in proportion to its one argument, that argument, and perhaps a method. Exits
     * with 1 unless nine trials in ten find no difference to the copy, and nine find the slowdown.
     */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 2 || !arguments[1].matches("[0-9]{1,15}")) {
            System.err.println("usage: Calibration EXECUTABLE WORK [sequential]");
            System.exit(2);
        }
        long work = Long.parseLong(arguments[1]);
        Method method = List.of(arguments).contains("sequential") ? Method.SEQUENTIAL : Method.SIDE_BY_SIDE;
        int same = 0;
        int detected = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            List<List<Double>> times =
                    measure(Path.of(arguments[0]), List.of(work, work, Math.round(work * SLOWDOWN)), method);
            Estimate copy = Estimate.ofPairs(times.get(1), times.get(0));
            Estimate slowed = Estimate.ofPairs(times.get(2), times.get(0));
            same += copy.verdict() == Verdict.NO_DIFFERENCE ? 1 : 0;
            detected += slowed.verdict() == Verdict.SLOWER ? 1 : 0;
            System.out.println(times.get(0).size() + " rounds; copy " + show(copy) + "; slowed " + show(slowed));
        }
        System.out.printf("of %d trials, %d found no difference and %d found the slowdown%n", TRIALS, same, detected);
        System.exit(same >= NEEDED && detected >= NEEDED ? 0 : 1);
    }

    private static List<List<Double>> measure(Path executable, List<Long> works, Method method) throws IOException {
        try (Workspace workspace = new Workspace()) {
            List<Contender> contenders = new ArrayList<>();
            for (long work : works) {
                Path copy = Files.copy(executable, workspace.newPath(".exe"));
                Contender contender = new Contender(Build.OWN.get(contenders.size()));
                contender.setJob(Job.executable(copy, "copy", List.of(Long.toString(work)), null));
                contenders.add(contender);
            }
            Supervisor supervisor = new Supervisor(workspace, Duration.ofMinutes(1), List.of());
            new Rounds(supervisor, method, Rounds.Check.SUCCESS).measure(contenders, RULE, round -> {});
            for (Contender contender : contenders) {
                if (!contender.isOk()) {
                    throw new FairwayException(
                            executable + ": " + contender.result().problem());
                }
            }
            return contenders.stream().map(Contender::seconds).toList();
        }
    }

    private static String show(Estimate ratio) {
        return String.format(Locale.ROOT, "%.3f [%.3f, %.3f]", ratio.value(), ratio.low(), ratio.high());
    }
}
