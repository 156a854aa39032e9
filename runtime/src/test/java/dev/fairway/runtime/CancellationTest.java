package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.text.Fir;
import dev.fairway.opt.CompileOptions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CancellationTest extends JitFixture {
    /** Each function runs for ever, or as good as, if it is given -1. */
    private static final String ENDLESS = """
            data @cell = i64 0
            data @pair = i32 2, 1
            data @went_on = i64 0
            KIND function @loop(%n: i64) -> i64 no_inline {
                jump again(0)
            again(%i: i64):
                store @cell, %i volatile
                %next = add %i, 1
                %more = ult %next, %n
                branch %more, again(%next), exit
            exit:
                return %next
            }
            KIND function @irreducible(%n: i64) -> i64 {
                %where = load i64 @cell volatile
                %low = trunc %where to bool
                branch %low, left(0), right(0)
            left(%i: i64):
                %next = add %i, 1
                %more = ult %next, %n
                branch %more, right(%next), exit
            right(%j: i64):
                store @cell, %j volatile
                jump left(%j)
            exit:
                return %n
            }
            KIND function @tails(%n: i64) -> i64 no_inline {
                tail_call @tails_too(%n, 0)
            }
            KIND function @tails_too(%n: i64, %i: i64) -> i64 no_inline {
                %done = eq %i, %n
                branch %done, exit, again
            again:
                %next = add %i, 1
                tail_call @tails_again(%n, %next)
            exit:
                return %n
            }
            KIND function @tails_again(%n: i64, %i: i64) -> i64 no_inline {
                tail_call @tails_too(%n, %i)
            }
            KIND function @tree(%n: i64) -> i64 {
                %depth = and %n, 63
                %done = eq %depth, 0
                branch %done, exit, deeper
            deeper:
                %less = sub %depth, 1
                store @cell, %less volatile
                call @tree(%less)
                call @tree(%less)
                jump exit
            exit:
                return %n
            }
            ; A caller that would crash on the zero with which its callee leaves.
            internal KIND function @find(%n: i64) -> ptr no_inline {
                call @loop(%n)
                %p = load ptr @address volatile
                return %p
            }
            data @address = @cell
            KIND function @dereference(%n: i64) -> i64 {
                %p = call @find(%n)
                store %p, %n volatile
                return %n
            }
            internal KIND function @compare(%a: ptr, %b: ptr) -> i32 {
                %n = load i64 @went_on
                call @loop(%n)
                return 0
            }
            KIND function @sort(%n: i64) -> i64 {
                store @went_on, %n
                call c @qsort(@pair, i64 2, i64 4, @compare)
                store @went_on, i64 1
                return %n
            }
            ; An interpreter whose second instruction jumps back to the first, if its argument is negative.
            data @bytecode = i8 0, 1, 2
            KIND function @interpret(%n: i64) -> i64 {
                jump dispatch(@bytecode)
            dispatch(%pc: ptr):
                %instruction = load i8 %pc volatile
                %next = offset %pc, 1
                switch %instruction { 0: latch(%next), 1: test, default: exit }
            test:
                %back = offset %pc, -1
                %endless = slt %n, 0
                branch %endless, jumping, latch(%next)
            jumping:
                store @cell, %n volatile
                jump latch(%back)
            latch(%to: ptr):
                jump dispatch(%to)
            exit:
                return %n
            }
            function @stubborn(%n: i64) -> i64 {
                call @indirectly(%n) catching
                return %n
            }
            function @indirectly(%n: i64) no_inline {
                call @loop(%n)
                return
            }
            """;

    private static final List<String> FUNCTIONS =
            List.of("loop", "irreducible", "tails", "tree", "dereference", "sort", "interpret", "stubborn");

    private Code cancellable(String text) {
        return jit.compile(
                Fir.parse("endless.fir", text), CompileOptions.defaults().withCancellable(true));
    }

    private LongUnaryOperator loop(String convention) {
        return cancellable(ENDLESS.replace("KIND", convention)).function("loop", LongUnaryOperator.class);
    }

    private static void assertCancelled(ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        TrapException.class, trap -> assertThat(trap.reason()).isEqualTo(TrapReason.CANCELLED));
    }

    /** Cancels from another thread, soon after the call has begun. Any other moment must give the same outcome. */
    private static void assertStops(LongUnaryOperator function) {
        Cancellation cancellation = new Cancellation();
        assertCancelled(() -> cancellation.run(() -> {
            CompletableFuture.delayedExecutor(5, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(cancellation::cancel);
            function.applyAsLong(-1);
        }));
    }

    @Everywhere
    void anotherThreadStopsEveryKindOfEndlessWorkAndTheCodeStillWorks(Place place) {
        for (String convention : List.of("", "c")) {
            Code code = cancellable(ENDLESS.replace("KIND", convention));
            place.run(() -> {
                for (String name : FUNCTIONS) {
                    LongUnaryOperator function = code.function(name, LongUnaryOperator.class);
                    assertStops(function);
                    assertThat(code.global("went_on").getLong(0)).isIn(0L, name.equals("sort") ? -1L : 0L);
                    assertThat(function.applyAsLong(5)).as(name).isEqualTo(5);
                    code.global("went_on").putLong(0, 0);
                }
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c"})
    void aLateCancelHitsNoOtherCall(String convention) {
        LongUnaryOperator loop = loop(convention);
        Cancellation afterwards = new Cancellation();
        assertThat(afterwards.call(() -> loop.applyAsLong(100))).isEqualTo(100);
        afterwards.cancel();
        Cancellation atTheEnd = new Cancellation();
        atTheEnd.run(atTheEnd::cancel);
        assertThat(atTheEnd.isCancelled()).isTrue();
        assertThat(loop.applyAsLong(100)).isEqualTo(100);
        assertCancelled(() -> afterwards.run(() -> loop.applyAsLong(-1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c"})
    void otherThreadsRunOnWhileARequestStands(String convention) {
        LongUnaryOperator loop = loop(convention);
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();
        cancellation.run(() -> Place.ORDINARY_THREAD.run(
                () -> assertThat(loop.applyAsLong(1000)).isEqualTo(1000)));
    }

    @Test
    void anInnerCancellationLeavesTheOuterCallRunning() {
        LongUnaryOperator loop = loop("");
        new Cancellation().run(() -> {
            assertStops(loop);
            assertThat(loop.applyAsLong(100)).isEqualTo(100);
        });
    }

    @Test
    void aCatchingCallDoesNotSwallowTheCancellationOfANestedCall() {
        LongUnaryOperator loop = loop("");
        jit.hostFunction("host", LongConsumer.class, loop::applyAsLong);
        assertStops(compile("function @guarded(%n: i64) -> i64 {\n call @host(%n) catching\n return 0\n}")
                .function("guarded", LongUnaryOperator.class));
    }

    @Test
    void aCancellationOvertakesTheTrapsThatALoopCatchesThroughC() {
        assertStops(cancellable("""
                function @fail() no_inline {
                    trap
                }
                c function @spin() no_inline {
                    call @fail()
                    jump again
                again:
                    jump again
                }
                function @relay() no_inline {
                    call @spin()
                    return
                }
                function @guarded(%n: i64) -> i64 {
                    jump again
                again:
                    call @relay() catching
                    jump again
                }
                """).function("guarded", LongUnaryOperator.class));
    }

    @Test
    void codeThatIsNotCancellableRunsToItsEnd() {
        LongUnaryOperator tree = compile(ENDLESS.replace("KIND", "")).function("tree", LongUnaryOperator.class);
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();
        assertThat(cancellation.call(() -> tree.applyAsLong(5))).isEqualTo(5);
    }

    @Test
    void aWalkThroughMemoryPollsIfItHasAnotherInside() {
        Runnable square = cancellable("""
                data @bytes = zero 1000
                function @square() {
                    jump outer(0)
                outer(%i: i64):
                    %row = offset @bytes, %i
                    store %row, i8 1 volatile
                    jump inner(0)
                inner(%j: i64):
                    %column = offset @bytes, %j
                    store %column, i8 1 volatile
                    %next_j = add %j, 1
                    %more_j = slt %next_j, 1000
                    branch %more_j, inner(%next_j), latch
                latch:
                    %next_i = add %i, 1
                    %more_i = slt %next_i, 1000
                    branch %more_i, outer(%next_i), exit
                exit:
                    return
                }
                """).function("square", Runnable.class);
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();
        assertCancelled(() -> cancellation.run(square));
    }

    /** With a request standing, a function finishes only if it has no poll. */
    @ParameterizedTest
    @CsvSource({"200, @cell, false", "2000, @cell, true", "2000, %element, false", "2000, %wrapped, true"})
    void aLoopNeedsNoPollIfItIsShortOrWalksThroughMemory(String trips, String address, boolean polls) {
        Runnable function = cancellable("""
                data @cell = zero 2000
                function @f() {
                    jump again(0)
                again(%i: i64):
                    %element = offset @cell, %i
                    %low = and %i, 15
                    %wrapped = offset @cell, %low
                    store ADDRESS, i8 1 volatile
                    %next = add %i, 1
                    %more = slt %next, TRIPS
                    branch %more, again(%next), exit
                exit:
                    return
                }
                """.replace("TRIPS", trips).replace("ADDRESS", address))
                .function("f", Runnable.class);
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();
        assertThat(catchThrowable(() -> cancellation.run(function)) instanceof TrapException)
                .isEqualTo(polls);
    }
}
