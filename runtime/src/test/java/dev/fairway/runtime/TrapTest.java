package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrapTest extends JitFixture {
    private static final String SORT = """
            data @numbers = i32 3, 1, 2, 5, 4
            data @divisor = i32 0
            data @comparisons = i64 0
            function @compare(%a: ptr, %b: ptr) -> i32 {
                %count = load i64 @comparisons
                %more = add %count, 1
                store @comparisons, %more
                %x = load i32 %a
                %y = load i32 %b
                %difference = sub %x, %y
                %divisor = load i32 @divisor
                %r = sdiv %difference, %divisor
                return %r
            }
            function @sort(%divisor: i32) -> i32 {
                store @divisor, %divisor
                call c @qsort(@numbers, i64 5, i64 4, @compare)
                store @comparisons, i64 -1
                %first = load i32 @numbers
                return %first
            }
            function @count() -> i64 {
                %count = load i64 @comparisons
                return %count
            }
            """;

    private static final String RECURSE = """
            function @recurse(%depth: i64) -> i64 {
                %memory = slot SIZE align 64
                store %memory, %depth volatile
                %done = eq %depth, 0
                branch %done, bottom, deeper
            deeper:
                %less = sub %depth, 1
                %rest = call @recurse(%less)
                %own = load i64 %memory volatile
                %sum = add %rest, %own
                return %sum
            bottom:
                %address = bitcast %memory to i64
                %misalignment = and %address, 63
                return %misalignment
            }
            """;

    private static final String CHECKS = """
            internal function @check(%x: i64) -> i64 always_inline {
                %q = sdiv 100, %x at "é.skiff":1:2
                %overflows = add_overflows %x, 1
                branch %overflows, overflow, bounds
            bounds:
                %inside = ult %x, 10
                branch %inside, explicit, outside
            explicit:
                %is_one = eq %x, 1
                branch %is_one, one, fine
            fine:
                return %q
            overflow:
                trap overflow at "é.skiff":3:4
            outside:
                trap out_of_bounds with %x at "other.skiff":5:6
            one:
                trap code -9
            }
            function @run(%x: i64) -> i64 at "main.skiff":8:1 {
                %q = call @check(%x)
                %endless = eq %x, 2
                branch %endless, deeper, exit
            deeper:
                %r = call @run(%x)
                %sum = call @run(%r)
                return %sum
            exit:
                return %q
            }
            """;

    private static void assertTraps(ThrowingCallable call, TrapReason reason, String function) {
        assertThatThrownBy(call).isInstanceOfSatisfying(TrapException.class, trap -> {
            assertThat(trap.reason()).isEqualTo(reason);
            assertThat(trap.function()).isEqualTo(function);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c "})
    void aTrapIsThrownAndTheCodeStillWorks(String convention) {
        LongBinaryOperator divide = compile(
                        convention + "function @divide(%a: i64, %b: i64) -> i64 {\n %q = sdiv %a, %b\n return %q\n}")
                .function("divide", LongBinaryOperator.class);
        for (int round = 0; round < 20_000; round += 1) {
            if (round % 1000 == 0) {
                assertTraps(() -> divide.applyAsLong(1, 0), TrapReason.DIVISION_BY_ZERO, "divide");
            }
            assertThat(divide.applyAsLong(round * 3L, 3)).isEqualTo(round);
        }
    }

    @Everywhere
    void aTrapTellsItsReasonAndWhereItWasWritten(Place place) {
        LongUnaryOperator run = compile(CHECKS).function("run", LongUnaryOperator.class);
        place.run(() -> {
            assertThatThrownBy(() -> run.applyAsLong(0)).hasMessage("é.skiff:1:2: trap in 'check': division by zero");
            assertThatThrownBy(() -> run.applyAsLong(Long.MAX_VALUE))
                    .hasMessage("é.skiff:3:4: trap in 'check': integer overflow");
            assertThatThrownBy(() -> run.applyAsLong(-7)).isInstanceOfSatisfying(TrapException.class, trap -> {
                assertThat(trap.reason()).isEqualTo(TrapReason.OUT_OF_BOUNDS);
                assertThat(trap.position()).contains(new SourcePosition("other.skiff", 5, 6));
                assertThat(trap.value()).isEqualTo(-7);
            });
            assertThatThrownBy(() -> run.applyAsLong(1)).isInstanceOfSatisfying(TrapException.class, trap -> {
                assertThat(trap.code()).isEqualTo(-9);
                assertThat(trap.position()).isEmpty();
            });
            assertThatThrownBy(() -> run.applyAsLong(2)).hasMessage("main.skiff:8:1: trap in 'run': stack overflow");
            assertThat(run.applyAsLong(4)).isEqualTo(25);
        });
    }

    @Test
    void cCanCallTheAddressOfAManagedFunction() {
        IntUnaryOperator sort = compile(SORT).function("sort", IntUnaryOperator.class);
        assertThat(sort.applyAsInt(1)).isEqualTo(1);
        assertThat(sort.applyAsInt(-1)).isEqualTo(5);
    }

    @Test
    void aTrapUnderCWaitsUntilManagedCodeIsBack() {
        Code code = compile(SORT);
        IntUnaryOperator sort = code.function("sort", IntUnaryOperator.class);
        assertTraps(() -> sort.applyAsInt(0), TrapReason.DIVISION_BY_ZERO, "compare");
        assertThat(code.function("count", LongSupplier.class).getAsLong())
                .as("neither further comparisons nor the rest of the caller ran")
                .isEqualTo(1);
        assertThat(sort.applyAsInt(1)).isEqualTo(1);
    }

    @Test
    void aCFunctionStopsAtTheTrapOfItsCallee() {
        Code code = compile("""
                data @seen = i64 -1
                function @inner() -> i64 no_inline {
                    trap
                }
                c function @outer() -> i64 {
                    %r = call @inner()
                    store @seen, %r
                    trap division_by_zero
                }
                function @look() -> i64 {
                    %r = load i64 @seen
                    return %r
                }
                """);
        assertTraps(code.function("outer", LongSupplier.class)::getAsLong, TrapReason.EXPLICIT, "inner");
        assertThat(code.function("look", LongSupplier.class).getAsLong()).isEqualTo(-1);
    }

    @Test
    void anIndirectManagedCallPassesTheContextOn() {
        LongBinaryOperator apply = compile("""
                data @table = @hundredth, @twice
                internal function @hundredth(%x: i64) -> i64 {
                    %r = udiv 100, %x
                    return %r
                }
                internal function @twice(%x: i64) -> i64 {
                    %r = add %x, %x
                    return %r
                }
                function @apply(%index: i64, %x: i64) -> i64 {
                    %bytes = mul %index, 8
                    %place = offset @table, %bytes
                    %function = load ptr %place
                    %r = call %function(%x) -> i64
                    return %r
                }
                """).function("apply", LongBinaryOperator.class);
        assertThat(apply.applyAsLong(0, 5)).isEqualTo(20);
        assertThat(apply.applyAsLong(1, 5)).isEqualTo(10);
        assertTraps(() -> apply.applyAsLong(0, 0), TrapReason.DIVISION_BY_ZERO, "hundredth");
    }

    @ParameterizedTest
    @CsvSource({"8, 256", "8, 4096", "10000, 512", "300000, 2048"})
    void runawayRecursionTrapsWhateverTheSizeOfFramesAndStacks(String slotBytes, long stackKilobytes) {
        LongUnaryOperator recurse =
                compile(RECURSE.replace("SIZE", slotBytes)).function("recurse", LongUnaryOperator.class);
        Runnable check = () -> {
            assertTraps(() -> recurse.applyAsLong(-1), TrapReason.STACK_OVERFLOW, "recurse");
            assertThat(recurse.applyAsLong(3)).isEqualTo(6);
        };
        CompletableFuture.runAsync(check, job -> new Thread(null, job, "small", stackKilobytes << 10).start())
                .join();
    }

    @Test
    void anAllocationLargerThanTheStackTraps() {
        LongUnaryOperator allocate = compile("""
                function @allocate(%bytes: i64) -> i64 {
                    %memory = stack_allocate %bytes
                    store %memory, %bytes volatile
                    %r = load i64 %memory volatile
                    return %r
                }
                """).function("allocate", LongUnaryOperator.class);
        assertThat(allocate.applyAsLong(1000)).isEqualTo(1000);
        assertTraps(() -> allocate.applyAsLong(1L << 32), TrapReason.STACK_OVERFLOW, "allocate");
        assertTraps(() -> allocate.applyAsLong(-16), TrapReason.STACK_OVERFLOW, "allocate");
    }

    @Test
    void aThreadThatCStartedGetsAContextOfItsOwn() {
        LongUnaryOperator spawn = compile("""
                internal function @work(%argument: ptr) -> ptr {
                    %x = bitcast %argument to i64
                    %q = udiv 100, %x
                    %r = bitcast %q to ptr
                    return %r
                }
                function @spawn(%x: i64) -> i64 {
                    %thread = slot 8
                    %result = slot 8
                    %argument = bitcast %x to ptr
                    call c @pthread_create(%thread, ptr null, @work, %argument)
                    %id = load i64 %thread
                    call c @pthread_join(%id, %result)
                    %r = load i64 %result
                    return %r
                }
                """).function("spawn", LongUnaryOperator.class);
        assertThat(spawn.applyAsLong(4)).isEqualTo(25);
        CompletableFuture<Throwable> reported = new CompletableFuture<>();
        Thread.UncaughtExceptionHandler former = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> reported.complete(error));
        try {
            assertThat(spawn.applyAsLong(0)).isZero();
            assertThat(reported.join()).hasMessage("trap in 'work': division by zero");
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(former);
        }
    }
}
