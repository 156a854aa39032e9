package dev.fairway.tests.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Profile;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Training;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A small function's counts are kept apart by caller, and each inlined copy gets its own. */
class ContextProfileTest {
    private static final String PROGRAM = """
            data @seen = i64 0
            internal function @clamp(%x: i64, %low: i64) -> i64 {
                %below = slt %x, %low
                branch %below, raised, kept
            raised:
                store @seen, i64 1111 volatile
                return %low
            kept:
                store @seen, i64 2222 volatile
                return %x
            }
            internal function @relay(%x: i64, %low: i64) -> i64 {
                %r = call @clamp(%x, %low)
                return %r
            }
            function @below(%x: i64) -> i64 no_inline {
                %r = call @CALLEE(%x, 5000)
                return %r
            }
            function @above(%x: i64) -> i64 no_inline {
                %r = call @CALLEE(%x, -1)
                return %r
            }
            function @drive(%n: i64) -> i64 {
                jump loop(0, 0)
            loop(%i: i64, %sum: i64):
                %a = call @below(%i)
                %b = call @above(%i)
                %both = add %a, %b
                %total = add %sum, %both
                %next = add %i, 1
                %more = slt %next, %n
                branch %more, loop(%next, %total), done
            done:
                return %total
            }
            """;

    private static Unit program(String callee) {
        return Unit.of(Fir.parse("test", PROGRAM.replace("CALLEE", callee)));
    }

    /** Returns how often a function's call stores a mark, by the weights. */
    private static double share(Unit unit, String function, long mark) {
        Graph graph = ((FunctionDefinition) unit.definition(function)).graph();
        return graph.blocks().stream()
                .filter(block -> block.next() instanceof Store store
                        && store.value() instanceof Constant constant
                        && constant.value() == mark)
                .mapToDouble(ControlFlow.of(graph).frequencies()::of)
                .sum();
    }

    private static void checkEachCallerHasOneArm(Unit unit, Profile profile) {
        Unit result =
                Pipeline.optimize(unit, Engine.options(OptimizationLevel.O2).withProfile(profile));

        assertThat(share(result, "below", 1111)).isEqualTo(1);
        assertThat(share(result, "below", 2222)).isZero();
        assertThat(share(result, "above", 1111)).isZero();
        assertThat(share(result, "above", 2222)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"clamp", "relay"})
    void aRecordedProfileTellsCallersApart(String callee) {
        Unit unit = program(callee);

        checkEachCallerHasOneArm(unit, Training.profile(unit, "drive", 1000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"clamp", "relay"})
    void theFirstTierTellsCallersApart(String callee) {
        try (Jit jit = Jit.builder().tiered(true).hotThreshold(1_000_000).build()) {
            Code code = jit.compile(Fir.parse("test", PROGRAM.replace("CALLEE", callee)));
            code.function("drive", LongUnaryOperator.class).applyAsLong(1000);

            checkEachCallerHasOneArm(program(callee), code.profile());
        }
    }

    @Test
    void aFunctionsOwnCountsAreThoseOfAllItsCallers() {
        String text = Training.profile(program("relay"), "drive", 1000).toString();

        assertThat(text).containsPattern("function \"clamp\" .* calls 2000\n +branch 0 true 1000 false 1000");
    }
}
