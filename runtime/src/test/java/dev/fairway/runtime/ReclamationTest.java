package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code and graphs that nothing can use any more are freed while other code goes on running. */
class ReclamationTest extends TieredFixture {
    private static final int ROUNDS = 300;

    private static final String CALLERS = """
            data @stop = i64 0
            data @latest = i64 0
            function @rate(%x: i64) -> i64 redefinable {
                return 0
            }
            function @busy(%x: i64) -> i64 {
                jump loop
            loop:
                %rate = call @rate(%x)
                store @latest, %rate volatile
                %stop = load i64 @stop volatile
                %stops = ne %stop, 0
                branch %stops, done, loop
            done:
                return %rate
            }
            function @spin(%x: i64) -> i64 {
                %rate = call @rate(%x)
                store @latest, i64 -1 volatile
                jump loop
            loop:
                %stop = load i64 @stop volatile
                %stops = ne %stop, 0
                branch %stops, done, loop
            done:
                return %rate
            }""";

    private static Program rate(long value) {
        return program("""
                internal constant @value = i64 %d
                function @rate(%%x: i64) -> i64 {
                    %%v = load i64 @value volatile
                    return %%v
                }
                """.formatted(value));
    }

    private Jit jit(boolean isTiered) {
        return open(isTiered ? tiered().hotThreshold(Long.MAX_VALUE - 1) : Jit.builder());
    }

    /** Replaces the body again and again, and requires that only a few are ever in memory. */
    private static void redefineOften(Jit jit, LongConsumer afterEach) {
        long before = jit.codeCacheUsed();
        Code first = jit.add(rate(0));
        long each = jit.codeCacheUsed() - before;
        first.close();
        for (long value = 1; value <= ROUNDS; value++) {
            jit.add(rate(value)).close();
            afterEach.accept(value);
        }
        assertThat(jit.codeCacheUsed() - before).isLessThan(ROUNDS / 10 * each);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void replacedBodiesGoWhileACallerNeverReturns(boolean isTiered) {
        Jit jit = jit(isTiered);
        Code code = jit.add(program(CALLERS));
        CompletableFuture<Long> call = inBackground(() -> function(code, "busy").applyAsLong(0));
        try {
            redefineOften(jit, value -> await(() -> code.global("latest").getLong(0) == value));
        } finally {
            code.global("stop").putLong(0, 1);
        }
        assertThat(call.join()).isEqualTo(ROUNDS);
    }

    @Test
    void aThreadThatNeverLooksAgainKeepsOnlyWhatItMayHaveSeen() {
        Jit jit = jit(false);
        Code code = jit.add(program(CALLERS));
        CompletableFuture<Long> call = inBackground(() -> function(code, "spin").applyAsLong(0));
        await(() -> code.global("latest").getLong(0) == -1);
        try {
            redefineOften(
                    jit,
                    value -> assertThat(function(code, "rate").applyAsLong(0)).isEqualTo(value));
        } finally {
            code.global("stop").putLong(0, 1);
        }
        assertThat(call.join()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReplacedBodyStaysWhileACallWaitsInIt(boolean isTiered) {
        Jit jit = jit(isTiered);
        Code code = jit.add(program(CALLERS));
        LongUnaryOperator rate = function(code, "rate");
        jit.hostFunction(
                "meanwhile",
                Runnable.class,
                () -> redefineOften(
                        jit, value -> assertThat(rate.applyAsLong(0)).isEqualTo(value)));
        jit.add(program("""
                internal data @own = i64 77
                function @rate(%x: i64) -> i64 {
                    call c @meanwhile()
                    %own = load i64 @own volatile
                    return %own
                }""")).close();

        assertThat(rate.applyAsLong(0)).isEqualTo(77);
    }

    @ParameterizedTest
    @ValueSource(strings = {"c", "managed"})
    void optimisedCodeGoesOnceItsFunctionIsSentBack(String convention) {
        Jit jit = open(tiered());
        LongUnaryOperator f = function(jit.compile(program(convention + """
                 function @f(%x: i64) -> i64 {
                    %is_small = slt %x, 1000
                    branch %is_small, small, large
                small:
                    return 1
                large:
                    %r = call c @labs(%x) -> i64
                    return %r
                }""")), "f");
        IntStream.range(0, 2 * THRESHOLD).forEach(i -> f.applyAsLong(0));
        assertThat(optimizedFunctions()).hasSize(1);
        long withFirst = jit.codeCacheUsed();

        await(() -> f.applyAsLong(5000) == 5000 && optimizedFunctions().size() == 2);
        long second = compilations.get(compilations.size() - 1).codeBytes();
        await(() -> jit.codeCacheUsed() < withFirst + second);
        assertThat(f.applyAsLong(0) + f.applyAsLong(-5) + f.applyAsLong(7000)).isEqualTo(7002);
    }

    /** Only a kept graph holds on to the name of a value. Code keeps positions too, for its stack traces. */
    private static WeakReference<String> addFunction(ProgramBuilder builder, String name) {
        String label = name.concat(".argument");
        FunctionBuilder f = builder.function(name, Signature.of(Type.I64).returns(Type.I64));
        f.ret(f.parameter(0).named(label));
        return new WeakReference<>(label);
    }

    private static boolean isCollected(WeakReference<?> reference) {
        System.gc();
        return reference.get() == null;
    }

    @Test
    void theGraphsOfAClosedProgramStayOnlyAsFarAsOthersCallIt() {
        Jit jit = open(tiered());
        ProgramBuilder builder = new ProgramBuilder();
        WeakReference<String> used = addFunction(builder, "used");
        WeakReference<String> unused = addFunction(builder, "unused");
        Code library = jit.add(builder.build());
        builder = null;
        Code user = jit.add(program("function @f(%x: i64) -> i64 {\n %r = call @used(%x) -> i64\n return %r\n}"));

        library.close();
        await(() -> isCollected(unused));
        assertThat(isCollected(used)).isFalse();
        IntStream.range(0, 2 * THRESHOLD)
                .forEach(i -> assertThat(function(user, "f").applyAsLong(i)).isEqualTo(i));
        assertThat(optimizedFunctions()).isNotEmpty();

        user.close();
        await(() -> isCollected(used));
        Reference.reachabilityFence(library);
        Reference.reachabilityFence(user);
    }
}
