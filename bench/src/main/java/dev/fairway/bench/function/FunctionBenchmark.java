package dev.fairway.bench.function;

import static java.util.Objects.requireNonNull;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What JMH runs for {@link FunctionTimer}, in the same JVM. It is not one of the suites. */
@State(Scope.Thread)
public class FunctionBenchmark {
    /** JMH makes the instance, so there is no other way to hand it the code. */
    static volatile @Nullable LongSupplier batch;

    private final LongSupplier calls = requireNonNull(batch, "this benchmark is for 'fairway bench --function'");

    @Benchmark
    public long call() {
        return calls.getAsLong();
    }
}
