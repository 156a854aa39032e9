package dev.fairway.cli;

import dev.fairway.bench.report.ProgressBar;
import dev.fairway.bench.report.ResultsFile;
import dev.fairway.bench.report.Tables;
import dev.fairway.bench.result.Baseline;
import dev.fairway.bench.result.ProgramResult;
import dev.fairway.bench.result.Results;
import dev.fairway.bench.runner.Plan;
import dev.fairway.bench.runner.Runner;
import dev.fairway.bench.suite.Settings;
import dev.fairway.bench.suite.Subject;
import dev.fairway.bench.suite.Suite;
import dev.fairway.ir.FairwayException;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.link.Targets;
import dev.fairway.runtime.platform.Platform;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairway bench}. */
@Command(
        name = "bench",
        description = "Time a program, or a folder of programs, with and without a profile.",
        customSynopsis = "fairway bench [OPTIONS] FILE...|FOLDER [-- ARGUMENTS]",
        footerHeading = Main.EXAMPLES,
        footer = {
            "  fairway bench examples/primes.fir --rounds 5",
            "  fairway bench examples/gcd.fir --function gcd -- 1071 462"
        })
final class BenchCommand extends Subcommand {
    @Mixin
    BenchOptions bench = new BenchOptions();

    @Mixin
    LibraryOptions libraries = new LibraryOptions();

    @Option(names = "--json", paramLabel = "OUT", description = "Write the results for scripts too.")
    @Nullable
    Path json;

    @Option(names = "--baseline", paramLabel = "OLD", description = "Compare with the results of an earlier --json.")
    @Nullable
    Path baselineFile;

    @Option(
            names = "--fail-above",
            paramLabel = "PERCENT",
            description = "Fail if a build is this much slower than in the baseline, as in 5%%.")
    @Nullable
    String failAbove;

    private final List<String> programArguments;

    BenchCommand(List<String> programArguments) {
        this.programArguments = programArguments;
    }

    @Override
    public void run() {
        CompileOptions options = compiler.toOptions();
        Plan plan = bench.toPlan(options, compiler.profiles.isEmpty() ? null : options.profile());
        double tolerance = tolerance();
        List<Subject> subjects = subjects();
        checkUsage(plan, subjects);
        Baseline baseline = baselineFile == null ? null : readBaseline(baselineFile, plan, subjects);
        Targets.requireHost();
        Platform.requireSupported();

        Tables tables = new Tables(command.commandLine().getOut(), plan.method());
        Results results = new Results(plan.method(), plan.builds(), measure(plan, subjects, tables));
        if (subjects.size() > 1) {
            tables.printSummary(results);
        }
        if (bench.function == null) {
            tables.printMissingCounters(results);
        }
        if (baseline != null) {
            tables.printShifts(baseline, results);
        }
        if (json != null) {
            ResultsFile.write(results, json);
        }
        requireSuccess(results, baseline, tolerance);
    }

    private double tolerance() {
        if (failAbove == null) {
            return Double.POSITIVE_INFINITY;
        }
        if (baselineFile == null) {
            throw wrongUsage("--fail-above needs --baseline");
        }
        if (!failAbove.matches("[0-9]+(\\.[0-9]+)?%")) {
            throw wrongUsage("--fail-above takes a percentage such as 5% or 2.5%, not '" + failAbove + "'");
        }
        return Double.parseDouble(failAbove.replace("%", "")) / 100;
    }

    private boolean isFolder() {
        return inputs.files.stream().anyMatch(Files::isDirectory);
    }

    private List<Subject> subjects() {
        Settings given = new Settings(
                programArguments.isEmpty() ? null : programArguments,
                bench.trainingRuns(),
                bench.input,
                bench.ignoredLines,
                bench.outputFile,
                inputs.clang.userFlags(),
                libraries.names,
                libraries.folders,
                bench.anyStatus);
        if (!isFolder()) {
            return List.of(Subject.of(inputs.files, given));
        }
        if (inputs.files.size() > 1 || bench.function != null) {
            throw wrongUsage("a folder cannot go with other files, or with --function");
        }
        Suite suite = Suite.read(inputs.files.get(0), given);
        if (inputs.clang.program == null && suite.clang() != null) {
            inputs.clang.program = suite.requireClang();
        }
        return suite.subjects();
    }

    private void checkUsage(Plan plan, List<Subject> subjects) {
        if (!plan.others().isEmpty() && subjects.stream().noneMatch(Subject::isAllC)) {
            throw wrongUsage("--vs needs a program that is all C");
        }
        if (programArguments.stream().anyMatch(ProcessArguments::isUndecodable)) {
            throw wrongUsage("an argument is not text in this locale");
        }
        if (json != null) {
            for (Subject subject : subjects) {
                refuseToOverwrite(subject.files(), json);
                refuseToOverwrite(Stream.ofNullable(subject.settings().input()).toList(), json);
            }
            refuseToOverwrite(inputs.files, json);
            refuseToOverwrite(compiler.profiles, json);
            refuseToOverwrite(List.of(inputs.files.get(0).resolve(Suite.FILE_NAME)), json);
            refuseToOverwrite(Stream.ofNullable(baselineFile).toList(), json);
            Output.RESULTS.check(json, command);
        }
    }

    private Baseline readBaseline(Path file, Plan plan, List<Subject> subjects) {
        Baseline baseline = new Baseline(ResultsFile.read(file));
        Map<String, List<String>> arguments = new LinkedHashMap<>();
        subjects.forEach(subject ->
                arguments.put(Objects.requireNonNullElse(bench.function, subject.name()), subject.arguments()));
        baseline.requireComparable(plan.method(), arguments);
        return baseline;
    }

    /** Prints each program's table as soon as it is known. */
    private List<ProgramResult> measure(Plan plan, List<Subject> subjects, Tables tables) {
        List<ProgramResult> programs = new ArrayList<>();
        PrintWriter out = command.commandLine().getOut();
        try (ProgressBar bar = new ProgressBar(command.commandLine().getErr());
                Runner runner = new Runner(new BenchFrontEnd(inputs.clang), plan)) {
            if (bench.function != null) {
                bar.show(0, bench.function + ": running JMH");
                Runner.Timing timing = runner.time(subjects.get(0), bench.function);
                bar.erase();
                tables.printFunction(timing.result(), timing.value());
                return List.of(timing.result());
            }
            for (Subject subject : subjects) {
                ProgramResult program = measure(
                        runner,
                        subject,
                        (fraction, activity) -> bar.show(
                                (programs.size() + fraction) / subjects.size(), subject.name() + ": " + activity));
                programs.add(program);
                bar.erase();
                tables.printProgram(program);
                if (out.checkError() && json == null) {
                    throw new FairwayException("cannot write to standard output");
                }
            }
        }
        return programs;
    }

    /** In a folder, a program that is refused does not stop the others. */
    private ProgramResult measure(Runner runner, Subject subject, Runner.Progress progress) {
        try {
            return runner.measure(subject, progress);
        } catch (FairwayException e) {
            if (!isFolder()) {
                throw e;
            }
            return runner.refused(subject, e);
        }
    }

    private void requireSuccess(Results results, @Nullable Baseline baseline, double tolerance) {
        List<String> problems = new ArrayList<>();
        if (!results.isAllOk()) {
            problems.add("not every build could be measured");
        }
        List<Baseline.Shift> shifts = Stream.ofNullable(baseline)
                .flatMap(old -> results.programs().stream().flatMap(program -> old.shifts(program).stream()))
                .toList();
        if (baseline != null && shifts.isEmpty()) {
            problems.add("no build has times both here and in the baseline");
        }
        List<String> slower = shifts.stream()
                .filter(shift -> shift.exceeds(tolerance))
                .map(shift -> shift.program() + " (" + shift.build() + ")")
                .toList();
        if (!slower.isEmpty()) {
            problems.add("more than " + failAbove + " slower than the baseline: " + String.join(", ", slower));
        }
        if (!problems.isEmpty()) {
            throw new FairwayException(String.join("; ", problems));
        }
    }
}
