package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.text.Fir;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LazyFunctionTest {
    private static final Signature UNARY = Signature.of(Type.I64).returns(Type.I64);

    private final List<String> built = new CopyOnWriteArrayList<>();

    private LazyFunction lazy(String name, String text) {
        return LazyFunction.of(name, UNARY, () -> {
            built.add(name);
            return Fir.parse(name + ".fir", text);
        });
    }

    /** Counts down by way of another function, and adds the main program's step for each round. */
    private LazyFunction countdown(String name, String other) {
        return lazy(name, """
        function @%s(%%n: i64) -> i64 {
          %%done = eq %%n, 0
          branch %%done, out, more
        out:
          return 0
        more:
          %%less = sub %%n, 1
          %%rest = call @%s(%%less) -> i64
          %%step = load i64 @step
          %%sum = add %%rest, %%step
          return %%sum
        }
        """.formatted(name, other));
    }

    private static Program main() {
        return Fir.parse("main.fir", """
        data @step = i64 3
        function @main(%n: i64) -> i64 {
          %result = call @even(%n) -> i64
          return %result
        }
        """);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyWhatIsCalledIsBuiltAndOnlyOnce(boolean isTiered) {
        List<Compilation> compilations = new CopyOnWriteArrayList<>();
        try (Jit jit = Jit.builder()
                .tiered(isTiered)
                .hotThreshold(100)
                .waitForTiers(true)
                .listener(compilations::add)
                .build()) {
            long empty = jit.codeCacheUsed();
            Code code = jit.compileLazily(
                    main(), List.of(countdown("even", "odd"), countdown("odd", "even"), lazy("never", "")));
            LongUnaryOperator main = code.function("main", LongUnaryOperator.class);
            assertThat(built).isEmpty();
            assertThat(main.applyAsLong(0)).isZero();
            assertThat(built).containsExactly("even");
            for (int n = 0; n < 300; n++) {
                assertThat(main.applyAsLong(n)).isEqualTo(3L * n);
            }
            assertThat(code.function("odd", LongUnaryOperator.class).applyAsLong(5))
                    .isEqualTo(15);
            assertThat(built).containsExactly("even", "odd");
            assertThat(compilations).allMatch(each -> each.failure().isEmpty());
            assertThat(compilations.stream().anyMatch(each -> each.kind() == Compilation.Kind.OPTIMIZED))
                    .isEqualTo(isTiered);
            assertThat(code.profile().toString().contains("odd")).isEqualTo(isTiered);
            code.close();
            if (!isTiered) {
                assertThat(jit.codeCacheUsed()).isEqualTo(empty);
            }
        }
    }

    @Test
    void threadsThatCallAtOnceShareOneBody() {
        try (Jit jit = Jit.create()) {
            LongUnaryOperator main = jit.compileLazily(
                            main(), List.of(countdown("even", "odd"), countdown("odd", "even")))
                    .function("main", LongUnaryOperator.class);
            assertThat(LongStream.range(0, 100).parallel().map(main).sum()).isEqualTo(3 * 4950);
            assertThat(built).containsExactly("even", "odd");
        }
    }

    @Test
    void aBodyThatFailsIsAskedForAgain() {
        Deque<String> texts = new ArrayDeque<>(
                List.of("nonsense", "function @even() {\nreturn\n}", "function @even(%n: i64) -> i64 {\nreturn 7\n}"));
        try (Jit jit = Jit.create()) {
            LongUnaryOperator main = jit.compileLazily(
                            main(),
                            List.of(LazyFunction.of("even", UNARY, () -> Fir.parse("even.fir", texts.remove()))))
                    .function("main", LongUnaryOperator.class);
            assertThatThrownBy(() -> main.applyAsLong(1)).hasMessageContaining("even.fir:1");
            assertThatThrownBy(() -> main.applyAsLong(1))
                    .hasMessageContaining("the body of the lazy function 'even' must export");
            assertThat(main.applyAsLong(1)).isEqualTo(7);
        }
    }

    @Test
    void addedProgramsCallThemAndTheyCallAddedPrograms() {
        try (Jit jit = Jit.create()) {
            jit.add(Fir.parse("odd.fir", "function @odd(%n: i64) -> i64 {\nreturn 100\n}"));
            jit.addLazily(Fir.parse("step.fir", "data @step = i64 3"), List.of(countdown("even", "odd")));
            Code user = jit.add(Fir.parse(
                    "user.fir", "function @user(%n: i64) -> i64 {\n%x = call @even(%n) -> i64\nreturn %x\n}"));
            assertThat(user.function("user", LongUnaryOperator.class).applyAsLong(1))
                    .isEqualTo(103);
            assertThatThrownBy(() -> jit.add(countdown("even", "odd").body.get()))
                    .hasMessageContaining("not redefinable");
        }
    }

    @Test
    void aWrongDeclarationIsRefusedAtOnce() {
        try (Jit jit = Jit.create()) {
            assertThatThrownBy(() -> jit.compileLazily(main(), List.of(lazy("main", ""))))
                    .hasMessage("the lazy function 'main' is defined twice");
            assertThatThrownBy(() -> jit.compileLazily(
                            main(), List.of(LazyFunction.of("even", Signature.of(), LazyFunctionTest::main))))
                    .hasMessageContaining("'main' calls 'even' as");
        }
    }
}
