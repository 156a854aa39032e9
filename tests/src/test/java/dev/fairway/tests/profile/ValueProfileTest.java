package dev.fairway.tests.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Profile;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Training;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Values that hardly vary get a test and code of their own, and other values still give the right result. */
class ValueProfileTest {
    /** Calls {@code @step} with each number below the first argument, and with that number masked, plus a base. */
    private static final String DRIVER = """
            data @bytes align 8 = zero 4096
            function @drive(%n: i64, %base: i64, %mask: i64) -> i64 {
                jump loop(0, 0)
            loop(%i: i64, %sum: i64):
                %square = mul %i, %i
                %mixed = lshr %square, 5
                %noise = and %mixed, %mask
                %value = add %base, %noise
                %part = call @step(%i, %value)
                %total = add %sum, %part
                %next = add %i, 1
                %more = slt %next, %n
                branch %more, loop(%next, %total), done
            done:
                return %total
            }
            function @step(%i: i64, %value: i64) -> i64 no_inline {
            """;

    private static final String DIVISOR = """
            %q = sdiv %i, %value
            return %q
            }
            """;

    private static final String LENGTH = """
            store @bytes, %i
            %to = offset @bytes, 2000
            move %to, @bytes, %value
            %r = load i64 %to volatile
            return %r
            }
            """;

    private static final String TRIPS = """
                jump loop(0, %i)
            loop(%k: i64, %x: i64):
                store @bytes, %x volatile
                %y = mul %x, %x
                %next = add %k, 1
                %more = slt %next, %value
                branch %more, loop(%next, %y), done
            done:
                return %y
            }
            """;

    private static final String ARGUMENT = """
                %rounds = and %i, 63
                jump loop(0, %i)
            loop(%k: i64, %x: i64):
                %shifted = lshr %x, %value
                %y = add %shifted, %x
                %next = add %k, 1
                %more = slt %next, %rounds
                branch %more, loop(%next, %y), done
            done:
                return %y
            }
            """;

    static Stream<Arguments> kinds() {
        return Stream.of(
                Arguments.of(DIVISOR, "mulh"),
                Arguments.of(LENGTH, "%value, 11"),
                Arguments.of(TRIPS, "(?s)(store @bytes, \\S+ volatile\\s+(%\\S+ = mul .{1,30}\\s+)?){11}"),
                Arguments.of(ARGUMENT, "lshr \\S+, 11"));
    }

    private static Unit trained(Unit unit, long mask) {
        Profile profile = Training.profile(unit, "drive", 20_000, 11, mask);
        return Pipeline.optimize(unit, Engine.options(OptimizationLevel.O2).withProfile(profile));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aSteadyValueIsSpecialisedOnBehindATest(String step, String specialized) {
        Unit unit = Unit.of(Fir.parse("test", DRIVER + step));
        Unit result = trained(unit, 0);

        assertThat(Fir.print(result)).containsPattern(specialized);
        try (Engine.Session session =
                Engine.jit(Engine.options(OptimizationLevel.O0)).load(result, List.of())) {
            assertThat(session.call("drive", 500, 8, 7))
                    .isEqualTo(Engine.REFERENCE.load(unit, List.of()).call("drive", 500, 8, 7));
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aValueThatVariesIsNot(String step, String specialized) {
        assertThat(Fir.print(trained(Unit.of(Fir.parse("test", DRIVER + step)), 31)))
                .doesNotContainPattern(specialized);
    }
}
