package dev.fairway.cli;

import dev.fairway.bench.function.FunctionTimer;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.EnumNames;
import dev.fairway.bench.result.Method;
import dev.fairway.bench.runner.Plan;
import dev.fairway.bench.statistics.Estimate;
import dev.fairway.bench.statistics.StoppingRule;
import dev.fairway.bench.suite.Words;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.runtime.link.Targets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say how to measure. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class BenchOptions {
    private static final List<Method> METHODS = List.of(Method.SIDE_BY_SIDE, Method.SEQUENTIAL);
    private static final double MAX_TIMEOUT_SECONDS = 1e6;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--train",
            paramLabel = "ARGUMENTS",
            description = "The arguments of a training run, in one word (default: those after --). Repeat it for more.")
    List<String> training = new ArrayList<>();

    @Option(
            names = "--ignore-lines",
            paramLabel = "REGEX",
            description = "Do not compare lines of output that hold a match, such as times.")
    @Nullable
    Pattern ignoredLines;

    @Option(
            names = "--output-file",
            paramLabel = "FILE",
            description = "Compare this file, which each run writes, and not what is printed.")
    @Nullable
    Path outputFile;

    @Option(
            names = "--cpu",
            paramLabel = "native",
            description = "Let Fairway's executables use all that this very processor has.")
    @Nullable
    String cpu;

    @Option(names = "--stdin", paramLabel = "FILE", description = "Standard input for every run (default: none).")
    @Nullable
    Path input;

    @Option(names = "--any-status", description = "Take an exit status other than 0 for a result, not for a failure.")
    boolean anyStatus;

    @Option(
            names = "--vs",
            paramLabel = "BUILD,...",
            description = "Other builds, for C: clang, clang-pgo, clang-native, clang-lto, clang-best, gcc.")
    List<String> others = new ArrayList<>();

    @Option(
            names = "--method",
            paramLabel = "side-by-side|sequential",
            description = "side-by-side (default): CPU time, taking turns on one core; sequential: time by the clock.")
    @Nullable
    String method;

    @Option(names = "--rounds", paramLabel = "N", description = "Default: until the intervals are narrow.")
    @Nullable
    Integer rounds;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The limit for each run (default: 60).")
    double timeout = 60;

    @Option(
            names = "--function",
            paramLabel = "NAME",
            description = "Time calls of this function under JMH, with the arguments after --.")
    @Nullable
    String function;

    Plan toPlan(CompileOptions options, @Nullable Profile profile) {
        require(
                rounds == null || rounds >= Estimate.MIN_SAMPLES,
                "--rounds must be at least " + Estimate.MIN_SAMPLES + ", not " + rounds);
        require(timeout > 0 && timeout <= MAX_TIMEOUT_SECONDS, "--timeout must be above 0 and at most a million");
        require(
                cpu == null || cpu.equals(Targets.NATIVE),
                "the only value of --cpu is '" + Targets.NATIVE + "', not '" + cpu + "'");
        require(
                training.isEmpty() || profile == null,
                "--profile stands in for training, so it cannot go with --train");
        Duration limit = Duration.ofNanos((long) (timeout * 1e9));
        if (function != null) {
            require(
                    others.isEmpty() && training.isEmpty() && method == null,
                    "--function times one build, so it cannot go with --vs, --train or --method");
            int iterations = Objects.requireNonNullElse(rounds, FunctionTimer.DEFAULT_ITERATIONS);
            return new Plan(options, cpu, profile, List.of(), Method.JMH, StoppingRule.exactly(iterations), limit);
        }
        List<Build> builds = others.stream()
                .flatMap(names -> Stream.of(names.split(",", -1)))
                .map(name -> choose("--vs", Build.OTHER_COMPILERS, name.strip()))
                .distinct()
                .toList();
        return new Plan(
                options,
                cpu,
                profile,
                builds,
                method == null ? Method.SIDE_BY_SIDE : choose("--method", METHODS, method),
                rounds == null ? StoppingRule.DEFAULT : StoppingRule.exactly(rounds),
                limit);
    }

    /** Returns null if none are given. */
    @Nullable
    List<List<String>> trainingRuns() {
        return training.isEmpty()
                ? null
                : training.stream()
                        .map(line -> Words.split(line, false)
                                .orElseThrow(() -> new ParameterException(
                                        command.commandLine(), "--train has a quote that is not closed")))
                        .toList();
    }

    private <E extends Enum<E>> E choose(String option, List<E> choices, String name) {
        return EnumNames.find(choices, name)
                .orElseThrow(() -> new ParameterException(
                        command.commandLine(), option + " takes " + EnumNames.list(choices) + "; not '" + name + "'"));
    }

    private void require(boolean holds, String problem) {
        if (!holds) {
            throw new ParameterException(command.commandLine(), problem);
        }
    }
}
