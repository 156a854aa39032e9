package dev.fairway.bench;

import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.ObjectFile;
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
import org.openjdk.jmh.annotations.Warmup;

/** How long each {@link Shape} takes from LLVM IR text to an object file on one thread, at two sizes. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 5)
@Measurement(iterations = 3, time = 2)
@Fork(value = 1, jvmArgsPrepend = "-Xmx2g")
public class ShapeBenchmark {
    @Param
    public Shape shape = Shape.BLOCKS;

    /** Of the shape's full size. */
    @Param({"10", "100"})
    public int percent;

    @Param("O2")
    public OptimizationLevel level = OptimizationLevel.O2;

    private String text = "";

    @Setup
    public void write() {
        text = shape.llvm(shape.fullSize() * percent / 100);
    }

    @Benchmark
    public byte[] compile() {
        return ObjectFile.compile(
                LlvmImporter.parse("shape.ll", text),
                CompileOptions.defaults().withLevel(level).withThreads(1));
    }
}
