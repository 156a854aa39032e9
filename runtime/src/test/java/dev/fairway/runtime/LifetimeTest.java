package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.text.Fir;
import dev.fairway.runtime.call.CallCounter;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifetimeTest extends JitFixture {
    /** Shared with the program, and still there when that has gone. */
    private final Memory shared = new Memory(16);

    LifetimeTest() {
        shared.clear();
    }

    @AfterEach
    @Override
    void closeJit() {
        super.closeJit();
        shared.close();
    }

    /** Returns a C function that appends a decimal digit to the first shared word. */
    private String appending(String name, int digit) {
        return """
                internal c function @NAME() {
                    %old = load i64 ptr SHARED
                    %shifted = mul %old, 10
                    %new = add %shifted, DIGIT
                    store ptr SHARED, %new
                    return
                }
                """.replace("NAME", name)
                .replace("DIGIT", "" + digit)
                .replace("SHARED", "" + Pointer.nativeValue(shared));
    }

    @Test
    void constructorsRunOnCompilingAndExitHandlersOnClosing() {
        Code code = compile(appending("early", 1) + appending("late", 2) + appending("handler", 3)
                + appending("first_end", 4) + appending("last_end", 5) + """
                constructor @late
                constructor @early priority 200
                destructor @last_end priority 200
                destructor @first_end
                function @register() {
                    call c @atexit(@handler)
                    return
                }
                """);
        code.function("register", Runnable.class).run();
        assertThat(shared.getLong(0)).isEqualTo(12);
        code.close();
        assertThat(shared.getLong(0)).isEqualTo(12345);
    }

    @Test
    void aFullCodeCacheIsAnExceptionAndClosingCodeMakesRoom() {
        Program program = Fir.parse("one.fir", "function @one() -> i64 {\n return 1\n}");
        jit.compile(program);
        try (Jit small =
                Jit.builder().codeCacheCapacity(2 * jit.codeCacheUsed()).build()) {
            Code first = small.compile(program);
            LongSupplier second = small.compile(program).function("one", LongSupplier.class);
            assertThatThrownBy(() -> small.compile(program))
                    .isInstanceOf(FairwayException.class)
                    .hasMessageStartingWith("the code cache is full: the new code needs " + jit.codeCacheUsed());
            assertThat(second.getAsLong()).isEqualTo(1);
            first.close();
            assertThat(small.compile(program)
                            .function("one", LongSupplier.class)
                            .getAsLong())
                    .isEqualTo(1);
        }
    }

    @Test
    void aTrapInAConstructorFailsTheCompilation() {
        assertThatThrownBy(() -> compile("c function @broken() {\n trap\n}\nconstructor @broken"))
                .isInstanceOf(TrapException.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2 * CallCounter.CALLS_BEFORE_LEASE})
    void codeIsNotFreedUnderARunningCall(int earlierCalls) {
        Code code = compile(appending("end", 7) + """
                destructor @end
                function @nothing() {
                    return
                }
                function @wait(%flag: ptr) -> i64 {
                    store %flag, i64 1 atomic
                    jump poll
                poll:
                    call c @sched_yield()
                    %value = load i64 %flag atomic
                    %waiting = eq %value, 1
                    branch %waiting, poll, done
                done:
                    return %value
                }
                """);
        LongUnaryOperator wait = code.function("wait", LongUnaryOperator.class);
        Runnable nothing = code.function("nothing", Runnable.class);
        CompletableFuture<Long> call = CompletableFuture.supplyAsync(() -> {
            for (int i = 0; i < earlierCalls; i++) {
                nothing.run();
            }
            return wait.applyAsLong(Pointer.nativeValue(shared) + 8);
        });
        while (shared.getLong(8) == 0 && !call.isDone()) {
            Thread.yield();
        }
        code.close();
        long endedEarly = shared.getLong(0);
        long keptBytes = jit.codeCacheUsed();
        shared.setLong(8, 42);
        assertThat(call.join()).isEqualTo(42);
        assertThat(endedEarly).isZero();
        assertThat(keptBytes).isPositive();
        assertThat(jit.codeCacheUsed()).isZero();
        assertThat(shared.getLong(0)).isEqualTo(7);
    }
}
