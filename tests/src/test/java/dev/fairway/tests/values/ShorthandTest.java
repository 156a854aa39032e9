package dev.fairway.tests.values;

import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Processor;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The builder's methods that stand for several operations, on each target, against exact arithmetic. */
class ShorthandTest {
    private final ProgramBuilder program = new ProgramBuilder();

    private static List<Engine> engines() {
        CompileOptions options = Engine.options(OptimizationLevel.O2);
        return List.of(Engine.REFERENCE, Engine.jit(options), Engine.object(Processor.other(), options));
    }

    private static BigInteger unsigned(Type type, long bits) {
        return BigInteger.valueOf(bits).mod(BigInteger.ONE.shiftLeft(type.bits()));
    }

    /** Calls {@code f} with all pairs of some edge values. */
    private void assertGives(Type type, BiFunction<Long, Long, long[]> expected) {
        long min = -1L << (type.bits() - 1);
        long root = 1L << (type.bits() / 2);
        long[] edges = {0, 1, 2, -1, -2, min, min + 1, ~min, root, root - 1, root + 1};
        List<long[]> pairs = Arrays.stream(edges)
                .boxed()
                .flatMap(a -> Arrays.stream(edges).mapToObj(b -> new long[] {a, b}))
                .toList();
        Unit unit = Unit.of(program.build());
        for (Engine engine : engines()) {
            try (Engine.Session session = engine.load(unit, List.of("f"))) {
                List<Engine.Outcome> outcomes = session.callAll("f", pairs);
                for (int i = 0; i < pairs.size(); i++) {
                    long[] pair = pairs.get(i);
                    assertThat(outcomes.get(i).results())
                            .as("%s on %s", engine.name(), Arrays.toString(pair))
                            .containsExactly(expected.apply(pair[0], pair[1]));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"I8", "I16", "I32", "I64"})
    void integerMinimaAndMaxima(Type type) {
        FunctionBuilder f = program.function("f", Signature.of(type, type).returns(type, type, type, type));
        Value x = f.parameter(0);
        Value y = f.parameter(1);
        f.ret(f.smin(x, y), f.smax(x, y), f.umin(x, y), f.umax(x, y));

        assertGives(type, (a, b) -> {
            boolean isBelow = unsigned(type, a).compareTo(unsigned(type, b)) < 0;
            return new long[] {Math.min(a, b), Math.max(a, b), isBelow ? a : b, isBelow ? b : a};
        });
    }

    @Test
    void wrongOperandsAreRefusedUnderTheMethodsName() {
        FunctionBuilder f = program.function("f", Signature.of(F64, F32));
        Value x = f.parameter(0);

        assertThatThrownBy(() -> f.smin(x, x)).hasMessageContaining("smin needs two integers of one type");
        assertThatThrownBy(() -> f.umax(f.i32(1), f.i64(1))).hasMessageContaining("not i32 and i64");
        assertThatThrownBy(() -> f.fma(x, x, f.parameter(1))).hasMessageContaining("fma cannot take (f64, f64, f32)");
    }
}
