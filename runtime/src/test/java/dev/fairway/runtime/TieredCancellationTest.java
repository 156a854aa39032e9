package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.opt.CompileOptions;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Cancellable code stops in whichever tier it is, and can be run again. */
class TieredCancellationTest extends TieredFixture {
    /** Each function calls {@code step} for ever, unless its argument is small. */
    private static final String PROGRAM = """
            KIND function @tails(%n: i64) -> i64 {
                %done = eq %n, 0
                branch %done, exit, again
            again:
                _ = call c @step(%n) -> i64
                %less = sub %n, 1
                tail_call @tails_too(%less)
            exit:
                return 0
            }
            KIND function @tails_too(%n: i64) -> i64 no_inline {
                tail_call @tails(%n)
            }
            KIND function @tree(%n: i64) -> i64 {
                %depth = and %n, 63
                %done = eq %depth, 0
                branch %done, exit, deeper
            deeper:
                _ = call c @step(%n) -> i64
                %less = sub %depth, 1
                call @tree(%less)
                call @tree(%less)
                jump exit
            exit:
                return 0
            }
            """
            + summing("KIND function @loop", "%term = call c @step(%i) -> i64")
            + summing("function @catcher", "%term, _, _, _, _ = call @relay(%i) catching")
            + "function @relay(%i: i64) -> i64 {\n %r = call c @step(%i) -> i64\n return %r\n}";

    private static final int EARLY = THRESHOLD / 5;

    private final Cancellation cancellation = new Cancellation();
    private long steps;

    static Stream<Arguments> shapesAndMoments() {
        return Stream.of("", "c")
                .flatMap(kind -> Stream.of("loop", "tails", "tree", "catcher")
                        .flatMap(name -> IntStream.of(EARLY, THRESHOLD - 1, THRESHOLD, 5 * THRESHOLD)
                                .mapToObj(moment -> Arguments.of(kind, name, moment))));
    }

    @ParameterizedTest
    @MethodSource("shapesAndMoments")
    void codeStopsBeforeDuringAndAfterTheChangeOfTier(String kind, String name, int moment) {
        Jit jit = open(tiered().options(CompileOptions.defaults().withCancellable(true)));
        jit.hostFunction("step", LongUnaryOperator.class, unused -> {
            if (++steps == moment) {
                cancellation.cancel();
            }
            assertThat(steps).isLessThan(100L * THRESHOLD);
            return 0;
        });
        LongUnaryOperator function = function(jit.compile(program(PROGRAM.replace("KIND", kind))), name);

        assertThatThrownBy(() -> cancellation.call(() -> function.applyAsLong(Long.MAX_VALUE)))
                .isInstanceOfSatisfying(
                        TrapException.class, trap -> assertThat(trap.reason()).isEqualTo(TrapReason.CANCELLED));

        int optimized = optimizedFunctions().size() + optimizedLoops().size();
        if (moment == EARLY) {
            assertThat(optimized).isZero();
        } else if (moment > THRESHOLD) {
            assertThat(optimized).isPositive();
        }
        long before = steps;
        assertThat(function.applyAsLong(1)).isZero();
        assertThat(steps).isEqualTo(before + 1);
    }
}
