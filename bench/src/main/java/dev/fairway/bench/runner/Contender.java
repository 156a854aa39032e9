package dev.fairway.bench.runner;

import static java.util.Objects.requireNonNull;

import dev.fairway.bench.process.Job;
import dev.fairway.bench.process.ProcessResult;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.BuildResult;
import dev.fairway.bench.result.Figure;
import dev.fairway.bench.result.Status;
import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.PerfEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One build of a program, and what is known of it so far. */
final class Contender {
    /** The kernel's times come in microseconds, and a time of zero has no logarithm. */
    private static final double MIN_SECONDS = 1e-6;

    private static final Map<PerfEvent, Figure> FIGURES = Map.of(
            PerfEvent.CYCLES, Figure.CYCLES,
            PerfEvent.INSTRUCTIONS, Figure.INSTRUCTIONS,
            PerfEvent.BRANCH_MISSES, Figure.BRANCH_MISSES);

    private final Build build;
    private final List<Double> seconds = new ArrayList<>();
    private final Map<Figure, List<Double>> figures = new EnumMap<>(Figure.class);
    private @Nullable Job job;
    private String codeHash = "";
    private Status status = Status.OK;
    private String problem = "";

    Contender(Build build) {
        this.build = build;
    }

    /** Has some work complete a new contender. Whatever that throws becomes the build's problem. */
    static Contender built(Build build, Consumer<Contender> work) {
        Contender contender = new Contender(build);
        try {
            work.accept(contender);
        } catch (FairwayException e) {
            contender.fail(Status.NOT_BUILT, String.valueOf(e.getMessage()));
        } catch (RuntimeException | AssertionError e) {
            contender.fail(Status.NOT_BUILT, "internal error: " + e);
        }
        return contender;
    }

    Build build() {
        return build;
    }

    Job job() {
        return requireNonNull(job);
    }

    void setJob(Job newJob) {
        job = newJob;
    }

    void setCodeHash(String hash) {
        codeHash = hash;
    }

    /** Of several values for a figure, the median counts. */
    void note(Figure figure, double value) {
        figures.computeIfAbsent(figure, unused -> new ArrayList<>()).add(value);
    }

    void addTime(double time) {
        seconds.add(time);
    }

    void addRun(ProcessResult run, boolean byTheClock) {
        addTime(Math.max(MIN_SECONDS, byTheClock ? run.clockSeconds() : run.cpuSeconds()));
        run.counts().forEach((event, count) -> note(requireNonNull(FIGURES.get(event)), count.doubleValue()));
        if (job().stops() == Workers.STOPS) {
            note(Figure.COMPILE_SECONDS, run.preparationSeconds());
        }
    }

    List<Double> seconds() {
        return seconds;
    }

    boolean isOk() {
        return status == Status.OK;
    }

    void fail(Status newStatus, String newProblem) {
        status = newStatus;
        problem = newProblem;
        seconds.clear();
    }

    void fail(ProcessResult run) {
        boolean wasEnded = run.end() == ProcessResult.End.OUT_OF_TIME || run.end() == ProcessResult.End.TOO_MUCH_OUTPUT;
        fail(wasEnded ? Status.TIMED_OUT : Status.CRASHED, run.describe());
    }

    BuildResult result() {
        Map<Figure, Double> medians = new EnumMap<>(Figure.class);
        figures.forEach((figure, values) ->
                medians.put(figure, values.stream().sorted().toList().get(values.size() / 2)));
        return new BuildResult(build, status, problem, List.copyOf(seconds), medians, codeHash);
    }
}
