package dev.fairway.tests.runtime;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FrameState;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.LazyFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Times assumptions and lazy functions beside what a front end would do without them; see {@code docs/performance.md}.
 */
public final class SpeculationBenchmark {
    private static final Signature UNARY = Signature.of(Type.I64).returns(Type.I64);
    private static final int ROUNDS = 9;
    private static final int CHECKS = 8;
    private static final int FUNCTIONS = 2000;

    private SpeculationBenchmark() {}

    public static void main(String[] arguments) {
        try (Jit jit = Jit.create()) {
            jit.deoptimizer("resume", frames -> new long[1]);
            LongUnaryOperator assuming = checkingLoop(jit, true);
            LongUnaryOperator loading = checkingLoop(jit, false);
            compare(
                    "flags in place of assumptions",
                    () -> loading.applyAsLong(50_000_000),
                    () -> assuming.applyAsLong(50_000_000));
        }
        compare("all functions in place of lazy ones", () -> callOneInTwenty(false), () -> callOneInTwenty(true));
    }

    private static void compare(String what, Runnable without, Runnable with) {
        long[] best = {Long.MAX_VALUE, Long.MAX_VALUE};
        for (int i = 0; i < 2 * ROUNDS; i++) {
            long start = System.nanoTime();
            (i % 2 == 0 ? without : with).run();
            best[i % 2] = Math.min(best[i % 2], System.nanoTime() - start);
        }
        System.out.printf(
                "%s: %.1f ms against %.1f, %.2f%n", what, best[0] / 1e6, best[1] / 1e6, (double) best[0] / best[1]);
    }

    /** Each step of a short loop rests on a different fact that another thread may change. */
    private static LongUnaryOperator checkingLoop(Jit jit, boolean assumes) {
        ProgramBuilder program = new ProgramBuilder();
        FunctionBuilder f = program.function("f", UNARY);
        f.exitTo(program.importCFunction("resume", Signature.of(Type.PTR)));
        Variable sum = f.variable(f.i64(0));
        f.forLoop(f.i64(0), f.parameter(0), i -> {
            for (int check = 0; check < CHECKS; check++) {
                Symbol fact = program.assumption("fact" + check);
                f.guard(
                        assumes ? f.holds(fact) : f.eq(f.loadVolatile(Type.I8, f.address(fact)), f.i8(0)),
                        FrameState.of(check, i));
            }
            sum.set(f.xor(sum.get(), i));
        });
        f.ret(sum.get());
        return jit.compile(program.build()).function("f", LongUnaryOperator.class);
    }

    private static void callOneInTwenty(boolean isLazy) {
        ProgramBuilder main = new ProgramBuilder();
        List<LazyFunction> lazy = new ArrayList<>();
        FunctionBuilder entry = main.function("main", UNARY);
        Value value = entry.parameter(0);
        for (int i = 0; i < FUNCTIONS; i++) {
            String name = "f" + i;
            if (isLazy) {
                lazy.add(LazyFunction.of(name, UNARY, () -> {
                    ProgramBuilder own = new ProgramBuilder();
                    define(own, name);
                    return own.build();
                }));
            }
            Callee callee = isLazy ? main.importFunction(name, UNARY) : define(main, name);
            value = i % 20 == 0 ? entry.call(callee, value) : value;
        }
        entry.ret(value);
        try (Jit jit = Jit.builder().tiered(true).build()) {
            jit.compileLazily(main.build(), lazy)
                    .function("main", LongUnaryOperator.class)
                    .applyAsLong(1);
        }
    }

    private static Callee define(ProgramBuilder program, String name) {
        FunctionBuilder f = program.function(name, UNARY);
        Variable x = f.variable(f.parameter(0));
        for (int i = 0; i < 20; i++) {
            Value factor = f.i64(2 * i + 3);
            f.ifThen(f.trunc(f.lshr(x.get(), factor), Type.BOOL), () -> x.set(f.add(f.mul(x.get(), factor), factor)));
        }
        f.ret(x.get());
        return f;
    }
}
