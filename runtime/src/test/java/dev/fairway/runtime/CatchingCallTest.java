package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class CatchingCallTest extends JitFixture {
    private static final String FAILURES = """
            data @pair = i32 2, 1
            internal function @compare(%a: ptr, %b: ptr) -> i32 {
                trap with 3 code 30
            }
            internal function @fail(%how: i64) -> i64 {
                switch %how { 1: explicit, 2: recursive, 3: sorting, 4: host, default: fine }
            explicit:
                trap with %how code 10 at "game.skiff":7:2
            recursive:
                %deeper = call @fail(%how)
                %sum = call @fail(%deeper)
                return %sum
            sorting:
                call c @qsort(@pair, i64 2, i64 4, @compare)
                return -1
            host:
                call @throw(%how)
                return -1
            fine:
                return 42
            }
            data @caught = zero 32
            function @attempt(%how: i64) -> i64 {
                %r, %error, %reason, %code, %value = call @fail(%how) catching
                store @caught, %reason
                %second = offset @caught, 4
                store %second, %code
                %third = offset @caught, 8
                store %third, %value
                %failed = ne %error, null
                branch %failed, report, done
            report:
                call @report(%error, %value)
                jump done
            done:
                return %r
            }
            ; Like a finally block that catches errors of its own before it lets the first one go on.
            function @finally(%how: i64, %others: i64) -> i64 {
                %r, %error, _, _, %value = call @fail(%how) catching
                jump clean(0)
            clean(%done: i64):
                %more = slt %done, %others
                branch %more, again, leave
            again:
                call @throw(%done) catching
                %next = add %done, 1
                jump clean(%next)
            leave:
                rethrow %error, %value
            }
            """;

    private interface Reporter {
        void report(long error, long value);
    }

    private final List<WeakReference<Throwable>> thrown = new ArrayList<>();
    private final List<Throwable> reported = new ArrayList<>();
    private final Code code = compileFailures();
    private final LongUnaryOperator attempt = code.function("attempt", LongUnaryOperator.class);
    private final LongBinaryOperator withFinally = code.function("finally", LongBinaryOperator.class);

    private Code compileFailures() {
        jit.hostFunction("throw", LongConsumer.class, number -> {
            RuntimeException exception = new IllegalStateException("number " + number);
            thrown.add(new WeakReference<>(exception));
            throw exception;
        });
        jit.hostFunction("report", Reporter.class, (error, value) -> reported.add(CaughtErrors.get(error, value)));
        return compile(FAILURES);
    }

    private void assertCatches(long how, TrapReason reason) {
        assertThat(attempt.applyAsLong(how)).isZero();
        assertThat(code.global("caught").getInt(0)).isEqualTo(reason.ordinal());
    }

    private void assertCodeAndValue(int trapCode, long value) {
        assertThat(code.global("caught").getInt(4)).isEqualTo(trapCode);
        assertThat(code.global("caught").getLong(8)).isEqualTo(value);
    }

    @Everywhere
    void everyKindOfErrorIsCaughtAndTheNextCallWorks(Place place) {
        place.run(() -> {
            assertCatches(1, TrapReason.EXPLICIT);
            assertCodeAndValue(10, 1);
            assertCatches(2, TrapReason.STACK_OVERFLOW);
            assertCatches(3, TrapReason.EXPLICIT);
            assertCodeAndValue(30, 3);
            assertCatches(4, TrapReason.HOST_EXCEPTION);
            assertThat(attempt.applyAsLong(0)).isEqualTo(42);
            assertCodeAndValue(0, 0);
        });
    }

    @Test
    void aHostFunctionCanLookAtWhatWasCaught() {
        attempt.applyAsLong(1);
        attempt.applyAsLong(4);
        assertThat(reported.get(0)).hasMessage("game.skiff:7:2: trap in 'fail': explicit trap");
        assertThat(reported.get(1)).isSameAs(thrown.get(0).get());
    }

    @Everywhere
    void rethrowingGivesTheFirstErrorDespiteLaterCatches(Place place) {
        place.run(() -> {
            assertThatThrownBy(() -> withFinally.applyAsLong(4, 63))
                    .isSameAs(thrown.get(0).get());
            assertThatThrownBy(() -> withFinally.applyAsLong(1, 100))
                    .isInstanceOfSatisfying(TrapException.class, trap -> {
                        assertThat(trap.position()).contains(new SourcePosition("game.skiff", 7, 2));
                        assertThat(trap.code()).isEqualTo(10);
                        assertThat(trap.value()).isEqualTo(1);
                    });
        });
    }

    @Test
    void aTrapStandsInForAnExceptionThatIsNoLongerKept() {
        assertThatThrownBy(() -> withFinally.applyAsLong(4, 64))
                .isInstanceOf(TrapException.class)
                .hasMessage("trap in 'throw': a host function threw");
    }

    @Test
    void noReferenceToACaughtExceptionIsLeft() {
        assertThatThrownBy(() -> withFinally.applyAsLong(1, 200)).isInstanceOf(TrapException.class);
        System.gc();
        assertThat(thrown).hasSize(200).allMatch(reference -> reference.get() == null);
    }

    /** The JVM would free leaked local references when the call from Java ends, so this looks before it does. */
    @Test
    void aLongCallHoldsOnToOnlyTheLatestExceptions() {
        jit.hostFunction("collect", Runnable.class, () -> {
            System.gc();
            assertThat(thrown.subList(0, 100)).allMatch(reference -> reference.get() == null);
        });
        compile("""
                function @churn() {
                    jump loop(0)
                loop(%done: i64):
                    call @throw(%done) catching
                    %next = add %done, 1
                    %more = slt %next, 200
                    branch %more, loop(%next), exit
                exit:
                    call @collect()
                    return
                }
                """).function("churn", Runnable.class).run();
        assertThat(thrown).hasSize(200);
    }
}
