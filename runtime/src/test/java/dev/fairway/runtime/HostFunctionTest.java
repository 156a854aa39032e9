package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.TrapException;
import dev.fairway.runtime.platform.Mapping;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostFunctionTest extends JitFixture {
    private static final String RELAY = """
            data @finished = i64 0
            internal function @inner(%x: i64) -> i64 no_inline {
                %r = call @host(%x) -> i64
                store @finished, %x
                return %r
            }
            function @relay(%x: i64) -> i64 {
                %r = call @inner(%x)
                %more = add %r, 1
                return %more
            }
            """;

    private static final String SPAWN = """
            internal function @work(%argument: ptr) -> ptr {
                %r = call @host(%argument) -> ptr
                return %r
            }
            function @spawn(%x: ptr) -> i64 {
                %thread = slot 8
                %result = slot 8
                call c @pthread_create(%thread, ptr null, @work, %x)
                %id = load i64 %thread
                call c @pthread_join(%id, %result)
                %r = load i64 %result
                return %r
            }
            """;

    private interface Everything {
        float apply(boolean flag, byte a, short b, char c, int d, long e, float f, double g, long h, int i);
    }

    private interface NextByte {
        byte next();
    }

    private LongUnaryOperator relay = x -> 0;

    private Code relayTo(LongUnaryOperator host) {
        jit.hostFunction("host", LongUnaryOperator.class, host);
        Code code = compile(RELAY);
        relay = code.function("relay", LongUnaryOperator.class);
        return code;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c"})
    void everyPrimitiveTypeReachesAPrivateInterface(String convention) {
        List<Object> seen = new ArrayList<>();
        jit.hostFunction("take", Everything.class, (flag, a, b, c, d, e, f, g, h, i) -> {
            seen.addAll(List.of(flag, a, b, c, d, e, f, g, h, i));
            return -2.5f;
        });
        jit.hostFunction("next", NextByte.class, () -> (byte) -3);
        IntSupplier run = compile("""
                KIND function @run() -> i32 {
                    %a = call KIND @next() -> i8
                    %r = call KIND @take(true, %a, i16 -2, i16 0xfffe, i32 -4, i64 0x123456789a, f32 1.5, f64 -0.25,
                        ptr 0x1000, i32 7) -> f32
                    %bits = bitcast %r to i32
                    return %bits
                }
                """.replace("KIND", convention)).function("run", IntSupplier.class);
        assertThat(Float.intBitsToFloat(run.getAsInt())).isEqualTo(-2.5f);
        assertThat(seen)
                .containsExactly(
                        true, (byte) -3, (short) -2, (char) 0xfffe, -4, 0x123456789aL, 1.5f, -0.25, 0x1000L, 7);
    }

    @Test
    void aHostFunctionComesBeforeTheCLibrary() {
        jit.hostFunction("labs", LongUnaryOperator.class, x -> 42);
        Code code = compile("function @f() -> i64 {\n %r = call c @labs(i64 -1) -> i64\n return %r\n}");
        assertThat(code.function("f", LongSupplier.class).getAsLong()).isEqualTo(42);
    }

    @Test
    void aCallThatDoesNotFitIsRefusedWhenLinking() {
        jit.hostFunction("host", LongConsumer.class, x -> {});
        assertThatThrownBy(() -> compile(RELAY))
                .isInstanceOf(FairwayException.class)
                .hasMessageContainingAll("'inner' calls the host function 'host'", "LongConsumer.accept");
    }

    @Test
    void anUnusableFunctionIsRefusedAtOnce() {
        assertThatThrownBy(() -> jit.hostFunction("text", Supplier.class, () -> ""))
                .isInstanceOf(FairwayException.class)
                .hasMessageContaining("only primitive types");
        jit.hostFunction("twice", Runnable.class, () -> {});
        assertThatThrownBy(() -> jit.hostFunction("twice", Runnable.class, () -> {}))
                .hasMessage("the host function 'twice' is defined twice");
    }

    @Everywhere
    void javaCallsBackIn(Place place) {
        relayTo(depth -> depth == 0 ? 100 : relay.applyAsLong(depth - 1));
        place.run(() -> assertThat(relay.applyAsLong(20)).isEqualTo(121));
    }

    @Everywhere
    void anExceptionCrossesNestedEntriesIntact(Place place) {
        RuntimeException failure = new RuntimeException("mine");
        Code code = relayTo(depth -> {
            if (depth == 1) {
                throw failure;
            }
            return depth == 0 ? 0 : relay.applyAsLong(depth - 1);
        });
        place.run(() -> {
            assertThatThrownBy(() -> relay.applyAsLong(5)).isSameAs(failure);
            assertThat(code.global("finished").getLong(0)).isZero();
            assertThat(relay.applyAsLong(0)).isEqualTo(1);
        });
    }

    @Everywhere
    void anExceptionWaitsForQsortToReturn(Place place) {
        Error failure = new Error("mine");
        List<Long> calls = new CopyOnWriteArrayList<>();
        jit.hostFunction("compare", Comparison.class, (a, b) -> {
            calls.add(a);
            throw failure;
        });
        Runnable sort = compile("""
                data @numbers = i32 3, 1, 2, 5, 4
                function @sort() {
                    call c @qsort(@numbers, i64 5, i64 4, @compare)
                    trap
                }
                """).function("sort", Runnable.class);
        place.run(() -> assertThatThrownBy(sort::run).isSameAs(failure));
        assertThat(calls).hasSize(1);
    }

    private interface Comparison {
        int compare(long a, long b);
    }

    @Everywhere
    void endlessRecursionThroughJavaIsSurvived(Place place) {
        relayTo(depth -> depth == 0 ? 0 : relay.applyAsLong(depth - 1));
        place.run(() -> {
            assertThatThrownBy(() -> relay.applyAsLong(-1))
                    .isInstanceOfAny(StackOverflowError.class, TrapException.class);
            assertThat(relay.applyAsLong(2)).isEqualTo(3);
        });
    }

    private static long recurse(long depth) {
        return depth == 0 ? 0 : recurse(depth - 1) + 1;
    }

    @Everywhere
    void aStackOverflowInJavaIsSurvived(Place place) {
        relayTo(HostFunctionTest::recurse);
        place.run(() -> {
            assertThatThrownBy(() -> relay.applyAsLong(-1)).isInstanceOf(StackOverflowError.class);
            assertThat(relay.applyAsLong(2)).isEqualTo(3);
        });
    }

    @Test
    void aThreadThatCStartedIsAttachedUntilItEnds() {
        List<Thread> threads = new CopyOnWriteArrayList<>();
        jit.hostFunction("host", LongUnaryOperator.class, x -> {
            threads.add(Thread.currentThread());
            return x + 1;
        });
        assertThat(compile(SPAWN).function("spawn", LongUnaryOperator.class).applyAsLong(4))
                .isEqualTo(5);
        assertThat(threads).singleElement().matches(thread -> thread.isDaemon() && !thread.isAlive());
    }

    /** The C library hands a stack on to the next thread of its size, and only a C thread's has a guard page more. */
    @Test
    void javaSurvivesAnOverflowOfAStackThatAnAttachedThreadLeft() throws InterruptedException {
        long stackBytes = 2 << 20;
        jit.hostFunction("host", LongUnaryOperator.class, x -> x);
        String create = """
        %attributes = slot 128
        call c @pthread_attr_init(%attributes)
        call c @pthread_attr_setstacksize(%attributes, i64 BYTES)
        call c @pthread_create(%thread, %attributes,""";
        String sized = SPAWN.replace("call c @pthread_create(%thread, ptr null,", create)
                .replace("BYTES", Long.toString(stackBytes - Mapping.PAGE_BYTES));
        compile(sized).function("spawn", LongUnaryOperator.class).applyAsLong(0);

        List<Throwable> thrown = new CopyOnWriteArrayList<>();
        Thread next = new Thread(null, () -> recurse(-1), "next", stackBytes);
        next.setUncaughtExceptionHandler((thread, e) -> thrown.add(e));
        next.start();
        next.join();
        assertThat(thrown).singleElement().isInstanceOf(StackOverflowError.class);
    }

    @Test
    void anExceptionOnAThreadThatCStartedIsAnUncaughtOne() {
        RuntimeException failure = new RuntimeException("mine");
        List<Throwable> uncaught = new CopyOnWriteArrayList<>();
        jit.hostFunction("host", LongUnaryOperator.class, x -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> uncaught.add(e));
            throw failure;
        });
        assertThat(compile(SPAWN).function("spawn", LongUnaryOperator.class).applyAsLong(4))
                .isZero();
        assertThat(uncaught).containsExactly(failure);
    }

    @Test
    void closingLetsGoOfAHostFunction() {
        Object captured = new Object();
        WeakReference<Object> reference = new WeakReference<>(captured);
        relayTo(hashOf(captured));
        relay.applyAsLong(0);
        captured = null;
        System.gc();
        assertThat(reference.get()).isNotNull();
        jit.close();
        System.gc();
        assertThat(reference.get()).isNull();
    }

    private static LongUnaryOperator hashOf(Object object) {
        return x -> object.hashCode();
    }
}
