package dev.fairway.bench;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import java.util.concurrent.TimeUnit;
import java.util.function.LongBinaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** How long a function of 50 nodes takes from the first call of the builder to its own first call, on a warm JIT. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class LatencyBenchmark {
    @Param({"O0", "O1", "O2"})
    public OptimizationLevel level = OptimizationLevel.O2;

    private final Jit jit = Jit.create();

    /** Returns a program whose function {@code walk} mixes the steps of a Collatz sequence into a seed. */
    public static Program program() {
        ProgramBuilder program = new ProgramBuilder();
        FunctionBuilder f =
                program.function("walk", Signature.of(Type.I64, Type.I64).returns(Type.I64));
        Variable number = f.variable(f.parameter(0));
        Variable hash = f.variable(f.parameter(1));
        Variable steps = f.variable(f.i64(0));
        f.whileLoop(() -> f.ugt(number.get(), f.i64(1)), () -> {
            Value old = number.get();
            f.ifElse(
                    f.eq(f.and(old, f.i64(1)), f.i64(0)),
                    () -> number.set(f.lshr(old, f.i64(1))),
                    () -> number.set(f.add(f.mul(old, f.i64(3)), f.i64(1))));
            Value mixed = f.mul(f.xor(hash.get(), number.get()), f.i64(0x9e3779b97f4a7c15L));
            hash.set(f.xor(mixed, f.lshr(mixed, f.i64(29))));
            steps.set(f.add(steps.get(), f.i64(1)));
        });
        f.ifThen(f.eq(hash.get(), f.i64(0)), () -> f.ret(steps.get()));
        Value turned = f.add(f.rotl(hash.get(), f.i64(7)), f.shl(steps.get(), f.i64(32)));
        f.ret(f.xor(f.mul(turned, f.i64(5)), f.bswap(turned)));
        return program.build();
    }

    /** The code is freed too, as a JIT that only grew would not stay the same. */
    @Benchmark
    public long buildCompileAndCall() {
        try (Code code = jit.compile(program(), CompileOptions.defaults().withLevel(level))) {
            return code.function("walk", LongBinaryOperator.class).applyAsLong(6, 1);
        }
    }

    @TearDown
    public void close() {
        jit.close();
    }
}
