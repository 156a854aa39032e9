package dev.fairway.bench.function;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.support.OutputFile;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times a function in this JVM, which is a fresh one for that purpose, so JMH need not fork another. */
public final class FunctionTimer {
    public static final int DEFAULT_ITERATIONS = 20;

    private static final int WARM_UP_ITERATIONS = 3;
    private static final int ITERATION_MILLISECONDS = 200;

    /** A batch of calls takes about this long, beside which a call from Java is nothing. */
    private static final long BATCH_NANOSECONDS = 100_000;

    private static final int MAX_BATCH = 1 << 20;

    private final Signature signature;
    private final LongUnaryOperator loop;

    /** What the first call returned, and the time for one call in each iteration. */
    public record Times(String value, List<Double> seconds) {
        public void write(Path file) {
            String text = value + seconds.stream().map(time -> "\n" + time).collect(Collectors.joining());
            OutputFile.write(file, text.getBytes(StandardCharsets.UTF_8));
        }

        public static Times read(Path file) {
            List<String> lines = new String(SourceText.read(file).bytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            return new Times(
                    lines.get(0), lines.stream().skip(1).map(Double::valueOf).toList());
        }
    }

    /** Compiles the program. Its code lasts as long as the JIT. */
    public FunctionTimer(Jit jit, Unit unit, String function, List<String> arguments) {
        Program caller = CallLoop.build(unit, function, arguments);
        signature = unit.signature(function).orElseThrow();
        jit.add(unit);
        Code code = jit.add(caller, CompileOptions.defaults());
        loop = code.function(CallLoop.NAME, LongUnaryOperator.class);
    }

    /** Returns how long JMH takes for a quick function. */
    public static Duration duration(int iterations) {
        return Duration.ofMillis(ITERATION_MILLISECONDS).multipliedBy((long) WARM_UP_ITERATIONS + iterations);
    }

    public Times measure(int iterations) {
        String value = CallLoop.show(signature, loop.applyAsLong(1));
        int batch = batchSize();
        FunctionBenchmark.batch = () -> loop.applyAsLong(batch);
        Options options = new OptionsBuilder()
                .include(Pattern.quote(FunctionBenchmark.class.getName()))
                .forks(0)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.SECONDS)
                .operationsPerInvocation(batch)
                .warmupIterations(WARM_UP_ITERATIONS)
                .warmupTime(TimeValue.milliseconds(ITERATION_MILLISECONDS))
                .measurementIterations(iterations)
                .measurementTime(TimeValue.milliseconds(ITERATION_MILLISECONDS))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            return new Times(
                    value,
                    new Runner(options)
                            .runSingle().getBenchmarkResults().stream()
                                    .flatMap(result -> result.getIterationResults().stream())
                                    .map(iteration ->
                                            iteration.getPrimaryResult().getScore())
                                    .toList());
        } catch (RunnerException e) {
            Throwable[] causes =
                    e.getCause() == null ? new Throwable[0] : e.getCause().getSuppressed();
            throw new FairwayException("under JMH: " + (causes.length > 0 ? causes[0] : e).getMessage(), e);
        }
    }

    private int batchSize() {
        int batch = 1;
        // Twice, so that being interrupted once does not end the search.
        while (batch < MAX_BATCH && Math.min(nanoseconds(batch), nanoseconds(batch)) < BATCH_NANOSECONDS) {
            batch *= 2;
        }
        return batch;
    }

    @SuppressWarnings("ReturnValueIgnored") // Only the time matters.
    private long nanoseconds(int calls) {
        long start = System.nanoTime();
        loop.applyAsLong(calls);
        return System.nanoTime() - start;
    }
}
