package dev.fairway.tests.values;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Processor;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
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

    @ParameterizedTest
    @EnumSource(names = {"I32", "I64"})
    void unsignedOverflowsAndCarries(Type type) {
        Type[] flags = Collections.nCopies(7, I32).toArray(Type[]::new);
        FunctionBuilder f = program.function("f", Signature.of(type, type).returns(flags));
        Value x = f.parameter(0);
        Value y = f.parameter(1);
        Value isOdd = f.trunc(x, BOOL);
        f.ret(Stream.of(
                        f.uaddOverflows(x, y),
                        f.uaddOverflows(x, y, isOdd),
                        f.uaddOverflows(x, y, f.not(isOdd)),
                        f.usubOverflows(x, y),
                        f.usubOverflows(x, y, isOdd),
                        f.usubOverflows(x, y, f.not(isOdd)),
                        f.umulOverflows(x, y))
                .map(flag -> f.zext(flag, I32))
                .toArray(Value[]::new));

        assertGives(type, (a, b) -> {
            BigInteger sum = unsigned(type, a).add(unsigned(type, b));
            BigInteger difference = unsigned(type, a).subtract(unsigned(type, b));
            BigInteger odd = BigInteger.valueOf(a & 1);
            BigInteger even = BigInteger.valueOf(~a & 1);
            return Stream.of(
                            sum,
                            sum.add(odd),
                            sum.add(even),
                            difference,
                            difference.subtract(odd),
                            difference.subtract(even),
                            unsigned(type, a).multiply(unsigned(type, b)))
                    .mapToLong(exact -> exact.signum() < 0 || exact.bitLength() > type.bits() ? 1 : 0)
                    .toArray();
        });
    }

    /** A division by zero would trap, were it not skipped. */
    @Test
    void theRightOperandRunsOnlyIfItDecides() {
        FunctionBuilder f = program.function("f", Signature.of(I64, I64).returns(I32, I32, I32));
        Value x = f.parameter(0);
        Value y = f.parameter(1);
        Value zero = f.i64(0);
        Value both = f.andThen(f.ne(y, zero), () -> f.sgt(f.sdiv(x, y), zero));
        Value either = f.orElse(f.eq(y, zero), () -> f.eq(f.srem(x, y), zero));
        Value nested = f.orElse(both, () -> f.andThen(f.ne(x, zero), () -> f.slt(f.sdiv(y, x), zero)));
        f.ret(f.zext(both, I32), f.zext(either, I32), f.zext(nested, I32));

        assertGives(I64, (a, b) -> {
            boolean first = b != 0 && a / b > 0;
            return new long[] {first ? 1 : 0, b == 0 || a % b == 0 ? 1 : 0, first || (a != 0 && b / a < 0) ? 1 : 0};
        });
    }

    @Test
    void theRightOperandMayEndItsBlock() {
        FunctionBuilder f = program.function("f", Signature.of(I64, I64).returns(I64));
        Value isLess = f.slt(f.parameter(0), f.parameter(1));
        Value result = f.orElse(isLess, () -> {
            f.ret(f.i64(7));
            return isLess;
        });
        f.ret(f.zext(result, I64));

        assertGives(I64, (a, b) -> new long[] {a < b ? 1 : 7});
    }

    @Test
    void aShortCircuitThatIsTestedLeavesOnlyItsTwoBranches() {
        FunctionBuilder f = program.function("f", Signature.of(PTR));
        Value p = f.parameter(0);
        f.ifThen(f.andThen(f.ne(p, f.ptr(0)), () -> f.sgt(f.load(I64, p), f.i64(0))), () -> f.store(p, f.i64(0)));
        f.ret();

        String text = Fir.print(Pipeline.optimize(Unit.of(program.build()), Engine.options(OptimizationLevel.O2)));
        assertThat(text.lines().filter(line -> line.contains("branch "))).hasSize(2);
        assertThat(text).doesNotContain(": bool");
    }

    @Test
    void wrongOperandsAreRefusedUnderTheMethodsName() {
        FunctionBuilder f = program.function("f", Signature.of(F64, F32));
        Value x = f.parameter(0);

        assertThatThrownBy(() -> f.smin(x, x)).hasMessageContaining("smin needs two integers of one type");
        assertThatThrownBy(() -> f.umax(f.i32(1), f.i64(1))).hasMessageContaining("not i32 and i64");
        assertThatThrownBy(() -> f.umulOverflows(f.i8(1), f.i8(1))).hasMessageContaining("umulOverflows needs i32 or");
        assertThatThrownBy(() -> f.uaddOverflows(f.i32(1), f.i32(1), f.i32(1))).hasMessageContaining("needs a bool");
        assertThatThrownBy(() -> f.orElse(x, () -> x)).hasMessageContaining("orElse needs a bool");
        assertThatThrownBy(() -> f.andThen(f.bool(true), () -> x)).hasMessageContaining("andThen needs a bool");
        assertThatThrownBy(() -> f.fma(x, x, f.parameter(1))).hasMessageContaining("fma cannot take (f64, f64, f32)");
    }
}
