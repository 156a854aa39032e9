package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FrameState;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpeculationTest {
    private static final int PROGRAMS = Integer.getInteger("fairway.speculation.programs", 12);

    @ParameterizedTest
    @CsvSource({"O0, false", "O1, false", "O2, false", "O2, true"})
    void randomProgramsAgreeWithTheirInterpreterWhereverTheyLeave(OptimizationLevel level, boolean isTiered) {
        List<RegisterMachine> machines = new ArrayList<>();
        List<Compilation> compilations = new CopyOnWriteArrayList<>();
        for (int seed = 0; seed < PROGRAMS; seed++) {
            RegisterMachine reference = new RegisterMachine(seed);
            RegisterMachine machine = new RegisterMachine(seed);
            machines.add(machine);
            try (Jit jit = Jit.builder()
                    .options(CompileOptions.defaults().withLevel(level))
                    .tiered(isTiered)
                    .hotThreshold(20)
                    .waitForTiers(true)
                    .listener(compilations::add)
                    .build()) {
                LongUnaryOperator compiled = machine.compile(jit);
                for (long argument : new SplittableRandom(seed).longs(200).toArray()) {
                    assertThat(compiled.applyAsLong(argument))
                            .as("seed %d", seed)
                            .isEqualTo(reference.interpret(argument));
                }
            }
        }
        assertThat(compilations.stream().flatMap(each -> each.failure().stream()))
                .isEmpty();
        assertThat(machines)
                .anyMatch(each -> each.exits > 0)
                .anyMatch(each -> each.innerExits > 0)
                .anyMatch(each -> each.invalidations > 0);
    }

    /** Spins until its assumption fails, and leaves with values of each kind. */
    private static Program spinner() {
        ProgramBuilder program = new ProgramBuilder();
        Symbol assumption = program.assumption("goes_on");
        Symbol rounds = program.global("rounds", Long.BYTES, Long.BYTES);
        FunctionBuilder f = program.function("spin", Signature.of(Type.F32).returns(Type.F32));
        f.exitTo(program.importCFunction("resume", Signature.of(Type.PTR)));
        f.loop(() -> {
            f.guard(f.holds(assumption), FrameState.of(7, f.parameter(0), f.i8(-2), f.bool(true)));
            f.storeVolatile(f.address(rounds), f.add(f.load(Type.I64, f.address(rounds)), f.i64(1)));
        });
        f.unreachable();
        return program.build();
    }

    public interface Spin {
        float spin(float x);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLoopOnAnotherThreadLeavesWhenItsAssumptionIsInvalidated(boolean isTiered) {
        try (Jit jit = Jit.builder()
                .tiered(isTiered)
                .hotThreshold(100)
                .waitForTiers(true)
                .build()) {
            jit.deoptimizer("resume", frames -> {
                ExitFrame frame = frames.get(0);
                return new long[] {
                    Double.doubleToRawLongBits(frame.exit() + frame.getDouble(0) * frame.getLong(1) + frame.getLong(2))
                };
            });
            Code code = jit.compile(spinner());
            CompletableFuture<Float> result = CompletableFuture.supplyAsync(
                    () -> code.function("spin", Spin.class).spin(1.25f));
            while (code.global("rounds").getLong(0) < 100_000) {
                assertThat(result).isNotDone();
            }
            code.invalidate("goes_on");
            assertThat(result.join()).isEqualTo(5.5f);
            assertThatThrownBy(() -> code.invalidate("rounds")).hasMessage("'rounds' is no assumption");
        }
    }

    @Test
    void whatADeoptimizerDoesWrongReachesTheCaller() {
        try (Jit jit = Jit.create()) {
            jit.deoptimizer("resume", frames -> new long[0]);
            Code code = jit.compile(spinner());
            code.invalidate("goes_on");
            assertThatThrownBy(() -> code.function("spin", Spin.class).spin(1))
                    .hasMessage("the deoptimizer must give 1 results for the exit 7, not 0");
        }
    }

    @Test
    void aGuardNeedsAHandler() {
        FunctionBuilder f = new ProgramBuilder().function("f", Signature.of(Type.BOOL));
        assertThatThrownBy(() -> f.guard(f.parameter(0), FrameState.of(0)))
                .hasMessageContaining("name one with exitTo first");
    }
}
