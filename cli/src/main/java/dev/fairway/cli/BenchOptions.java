package dev.fairway.cli;

import dev.fairway.bench.function.FunctionTimer;
import dev.fairway.bench.result.Build;
import dev.fairway.bench.result.EnumNames;
import dev.fairway.bench.result.Method;
import dev.fairway.bench.runner.Plan;
import dev.fairway.bench.statistics.Estimate;
import dev.fairway.bench.statistics.StoppingRule;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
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

    /** White space, or a piece of a word: in single quotes, in double quotes, or bare. */
    private static final Pattern PIECE = Pattern.compile("\\G(?:\\s+|'([^']*)'|\"([^\"]*)\"|([^\\s'\"]+))");

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--train",
            paramLabel = "ARGUMENTS",
            description = "The arguments for training, in one word (default: those after --).")
    @Nullable
    String training;

    @Option(names = "--stdin", paramLabel = "FILE", description = "Standard input for every run (default: none).")
    @Nullable
    Path input;

    @Option(names = "--any-status", description = "Take an exit status other than 0 for a result, not for a failure.")
    boolean anyStatus;

    @Option(names = "--vs", paramLabel = "clang,clang-pgo,gcc", description = "Other compilers, for C.")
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
        require(training == null || profile == null, "--profile stands in for training, so it cannot go with --train");
        Duration limit = Duration.ofNanos((long) (timeout * 1e9));
        if (function != null) {
            require(
                    others.isEmpty() && training == null && method == null,
                    "--function times one build, so it cannot go with --vs, --train or --method");
            int iterations = Objects.requireNonNullElse(rounds, FunctionTimer.DEFAULT_ITERATIONS);
            return new Plan(options, profile, List.of(), Method.JMH, StoppingRule.exactly(iterations), limit);
        }
        List<Build> builds = others.stream()
                .flatMap(names -> Stream.of(names.split(",", -1)))
                .map(name -> choose("--vs", Build.OTHER_COMPILERS, name.strip()))
                .distinct()
                .toList();
        return new Plan(
                options,
                profile,
                builds,
                method == null ? Method.SIDE_BY_SIDE : choose("--method", METHODS, method),
                rounds == null ? StoppingRule.DEFAULT : StoppingRule.exactly(rounds),
                limit);
    }

    /** Splits at white space, except in quotes. */
    @Nullable
    List<String> trainingArguments() {
        if (training == null) {
            return null;
        }
        List<String> words = new ArrayList<>();
        boolean isInWord = false;
        int end = 0;
        for (Matcher piece = PIECE.matcher(training); piece.find(); end = piece.end()) {
            Optional<String> text = Stream.of(piece.group(1), piece.group(2), piece.group(3))
                    .filter(Objects::nonNull)
                    .findFirst();
            if (text.isPresent()) {
                words.add((isInWord ? words.remove(words.size() - 1) : "") + text.get());
            }
            isInWord = text.isPresent();
        }
        require(end == training.length(), "--train has a quote that is not closed");
        return words;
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
