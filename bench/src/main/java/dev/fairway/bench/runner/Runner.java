package dev.fairway.bench.runner;

import dev.fairway.bench.function.CallLoop;
import dev.fairway.bench.function.FunctionTimer;
import dev.fairway.bench.process.Job;
import dev.fairway.bench.process.ProcessResult;
import dev.fairway.bench.process.SearchPath;
import dev.fairway.bench.process.Supervisor;
import dev.fairway.bench.process.Workspace;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.BuildResult;
import dev.fairway.bench.result.Figure;
import dev.fairway.bench.result.ProgramResult;
import dev.fairway.bench.result.Status;
import dev.fairway.bench.suite.Subject;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.support.Language;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.runtime.platform.PerfCounters;
import dev.fairway.runtime.platform.PerfEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Measures programs, one at a time. It owns a temporary folder and the processes in it until it is closed. */
public final class Runner implements AutoCloseable {
    /** Hears what is about to be done, and roughly which fraction of a program's work is behind. */
    public interface Progress {
        void report(double fraction, String activity);
    }

    /**
     * The times of a function.
     *
     * @param value what its first call returned, if anything
     */
    public record Timing(ProgramResult result, String value) {}

    private static final double BUILDING_SHARE = 0.4;

    private final FrontEnd frontEnd;
    private final Plan plan;
    private final List<PerfEvent> events =
            PerfEvent.HARDWARE.stream().filter(PerfCounters::isAvailable).toList();
    private final Workspace workspace;
    private final Supervisor supervisor;
    private boolean isWarm;

    /** Throws if a compiler that the plan names is missing. */
    public Runner(FrontEnd frontEnd, Plan plan) {
        if (plan.others().contains(Build.GCC) && !SearchPath.has(OtherBuilds.GCC)) {
            throw new FairwayException("--vs gcc needs gcc, and there is none on PATH");
        }
        this.frontEnd = frontEnd;
        this.plan = plan;
        workspace = new Workspace();
        supervisor = new Supervisor(workspace, plan.limit(), events);
    }

    /** Throws if the program's input is refused. Any later failure is part of the result. */
    public ProgramResult measure(Subject subject, Progress progress) {
        requireInput(subject);
        Outputs.requireNoFile(subject.settings());
        progress.report(0, "reading");
        OwnBuilds own = new OwnBuilds(supervisor, workspace, frontEnd, plan, subject);

        // Compile times are CPU times, so the other compilers may work meanwhile.
        OtherBuilds others = new OtherBuilds(supervisor, workspace, frontEnd, own.subject());
        List<CompletableFuture<Contender>> pending = othersFor(subject).stream()
                .map(build ->
                        CompletableFuture.supplyAsync(() -> others.build(build), task -> new Thread(task).start()))
                .toList();
        if (!isWarm) {
            own.warmUp();
            isWarm = true;
        }
        List<Contender> contenders =
                new ArrayList<>(own.buildAll(activity -> progress.report(BUILDING_SHARE / 2, activity)));
        contenders.addAll(0, pending.stream().map(CompletableFuture::join).toList());

        int expected = plan.rounds().minRounds();
        Rounds rounds = new Rounds(supervisor, plan.method(), new Outputs(subject.settings(), workspace));
        rounds.measure(contenders, plan.rounds(), round -> {
            double share = (double) round / Math.max(expected, round + 1);
            progress.report(BUILDING_SHARE + (1 - BUILDING_SHARE) * share, "round " + (round + 1));
        });
        workspace.holdIfAborted();
        return new ProgramResult(
                subject.name(),
                subject.arguments(),
                own.jvmStartSeconds(),
                contenders.stream().map(Contender::result).toList());
    }

    /** Returns the result of a program whose input has been refused. */
    public ProgramResult refused(Subject subject, FairwayException reason) {
        workspace.holdIfAborted();
        List<BuildResult> builds = Stream.concat(othersFor(subject).stream(), Build.OWN.stream())
                .map(build -> BuildResult.failed(build, Status.NOT_BUILT, String.valueOf(reason.getMessage())))
                .toList();
        return new ProgramResult(subject.name(), subject.arguments(), null, builds);
    }

    private List<Build> othersFor(Subject subject) {
        return subject.isAllC() ? plan.others() : List.of();
    }

    /** Times calls of one function, which get the subject's arguments. Throws if those do not fit it. */
    public Timing time(Subject subject, String function) {
        requireInput(subject);
        SourceProgram source =
                SourceProgram.read(subject, function, frontEnd, new CTools(supervisor, workspace, subject), workspace);
        if (source.needsEngine()) {
            throw new FairwayException("--function cannot call into "
                    + Language.describe(source.files().get(0)) + "; time the whole program");
        }
        if (!source.linkedOnly().isEmpty()) {
            throw new FairwayException("--function runs in the JIT, which cannot link "
                    + source.linkedOnly().get(0) + "; make a shared library of it, for -l");
        }
        CallLoop.build(source.unit(), function, subject.arguments());

        Contender contender = new Contender(plan.builds().get(0));
        CompileOptions options =
                plan.optionsFor(contender.build(), Objects.requireNonNullElse(plan.profile(), Profile.empty()));
        int iterations = plan.rounds().minRounds();
        Path file = workspace.newPath(".times");
        Job job = new Workers(workspace, frontEnd.worker(), subject, source.files())
                .timing(options, function, iterations, file);
        ProcessResult run = new Supervisor(workspace, plan.limit().plus(FunctionTimer.duration(iterations)), List.of())
                .runAlone(job);
        String value = "";
        if (run.succeeded() && Files.exists(file)) {
            FunctionTimer.Times times = FunctionTimer.Times.read(file);
            times.seconds().forEach(contender::addTime);
            contender.note(Figure.COMPILE_SECONDS, run.preparationSeconds());
            value = times.value();
        } else if (run.succeeded()) {
            contender.fail(Status.CRASHED, "the function ended the process");
        } else {
            contender.fail(run);
        }
        return new Timing(
                new ProgramResult(function, subject.arguments(), run.startSeconds(), List.of(contender.result())),
                value);
    }

    private static void requireInput(Subject subject) {
        Path input = subject.settings().input();
        if (input != null && !(Files.isRegularFile(input) && Files.isReadable(input))) {
            throw new FairwayException("cannot read " + input + ": every run needs it anew, so it must be a file");
        }
    }

    @Override
    public void close() {
        workspace.close();
    }
}
