package dev.fairway.examples.query;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One call of each query, with the crossing counted, beside the same loop in Java. The processor learns the branches
 * of a small table by heart, which favours code that has them.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class QueryBenchmark {
    @Param({"100", "4096", "1000000"})
    public int rows;

    @Param({"fairway", "java"})
    public String engine;

    private final QueryCompiler compiler = new QueryCompiler();
    private final HashIndex index = Queries.index();
    private final long[] sums = new long[Queries.GROUPS];
    private Queries queries;
    private Table table;
    private long[] output;

    @Setup
    public void prepare() {
        queries = engine.equals("java") ? Queries.inJava() : Queries.compiled(compiler);
        table = Queries.table(rows);
        output = new long[rows];
    }

    @Benchmark
    public int filter() {
        return queries.filter().into(table, output);
    }

    @Benchmark
    public int projection() {
        return queries.projection().into(table, output);
    }

    @Benchmark
    public long[] groupedSums() {
        queries.groupedSums().addTo(table, sums);
        return sums;
    }

    @Benchmark
    public long hashProbe() {
        return queries.hashProbe().sum(table, index);
    }

    @TearDown
    public void close() {
        compiler.close();
    }
}
