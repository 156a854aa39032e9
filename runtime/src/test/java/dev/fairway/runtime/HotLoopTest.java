package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.opt.CompileOptions;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A call that is stuck in a hot loop moves to optimised code. */
class HotLoopTest extends TieredFixture {
    private static final long ROUNDS = 10_000;

    /** Calls {@code f} once, and checks its result against the untiered one, and that it soon left the first tier. */
    private void assertMovesOn(String text) {
        Code code = compile(text);

        assertThat(function(code, "f").applyAsLong(ROUNDS))
                .isEqualTo(function(open(Jit.builder()).compile(program(text)), "f")
                        .applyAsLong(ROUNDS));
        assertThat(optimizedLoops()).contains("f");
        assertThat(counts(code, "f").heat()).isLessThanOrEqualTo(4 * THRESHOLD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"function @f", "c function @f"})
    void aSingleCallSwitchesInMidLoop(String head) {
        assertMovesOn(summing(head, "%term = mul %i, %i"));
    }

    @Test
    void valuesOfEveryKindCrossAtEachOfSeveralExits() {
        assertMovesOn("""
                function @f(%n: i64) -> i64 {
                    %limit = trunc %n to i16
                    jump loop(0, 0.5, true)
                loop(%i: i16, %x: f64, %flag: bool):
                    %next = add %i, 1
                    %never = eq %i, -1
                    branch %never, out(%i), step
                step:
                    %y = fadd %x, 1.25
                    %flipped = xor %flag, true
                    %more = slt %next, %limit
                    branch %more, loop(%next, %y, %flipped), second(0)
                second(%j: i64):
                    %whole = ftosi %y to i64
                    %later = add %j, 3
                    %again = slt %later, %whole
                    branch %again, second(%later), last
                last:
                    %low = trunc %later to i16
                    %chosen = select %flipped, %next, %low
                    %mixed = add %chosen, %low
                    jump out(%mixed)
                out(%result: i16):
                    %wide = sext %result to i64
                    return %wide
                }
                """);
    }

    private static String nest(String outerLimit, String innerLimit) {
        return """
                function @f(%%n: i64) -> i64 {
                    jump outer(0, 1)
                outer(%%i: i64, %%sum: i64):
                    %%more = slt %%i, %s
                    branch %%more, inner(0, %%sum), done
                inner(%%j: i64, %%part: i64):
                    %%scaled = mul %%part, 31
                    %%mixed = add %%scaled, %%i
                    %%next_j = add %%j, 1
                    %%again = slt %%next_j, %s
                    %%next_i = add %%i, 1
                    branch %%again, inner(%%next_j, %%mixed), outer(%%next_i, %%mixed)
                done:
                    return %%sum
                }
                """.formatted(outerLimit, innerLimit);
    }

    @Test
    void aShortInnerLoopIsCompiledWithTheLoopAroundIt() {
        assertMovesOn(nest("%n", "5"));

        assertThat(optimizedLoops()).hasSize(1);
    }

    @Test
    void aLongInnerLoopDoesNotWaitForTheLoopAroundIt() {
        assertMovesOn(nest("5", "%n"));
    }

    @Test
    void anInnerLoopThatTurnsOutLongGetsCodeOfItsOwn() {
        assertMovesOn(
                nest("8", "%limit").replace("%next_j =", "%late = eq %i, 6\n%limit = select %late, %n, 2\n%next_j ="));

        assertThat(optimizedLoops()).hasSize(2);
    }

    @Test
    void anIrreducibleLoopMovesToo() {
        assertMovesOn("""
                function @f(%n: i64) -> i64 {
                    %odd = trunc %n to bool
                    branch %odd, left(%n, 1), right(%n, 2)
                left(%a: i64, %x: i64):
                    %fewer = sub %a, 1
                    %tripled = mul %x, 3
                    jump right(%fewer, %tripled)
                right(%b: i64, %y: i64):
                    %sum = add %y, %b
                    %more = sgt %b, 0
                    branch %more, left(%b, %sum), done
                done:
                    return %sum
                }
                """);
    }

    @Test
    void slotsKeepTheirContentAndAnEscapedOneItsAddress() {
        assertMovesOn("""
                data @escaped = i64 0
                function @f(%n: i64) -> i64 {
                    %shared = slot 8
                    %table = slot 32
                    store %shared, i64 5
                    store @escaped, %shared
                    fill %table, 1, 32
                    jump loop(0)
                loop(%i: i64):
                    %pointer = load ptr @escaped
                    store %pointer, %i
                    %seen = load i64 %shared
                    %bytes = and %i, 24
                    %entry = offset %table, %bytes
                    %old = load i64 %entry
                    %new = add %old, %seen
                    store %entry, %new
                    %next = add %i, 1
                    %more = slt %next, %n
                    branch %more, loop(%next), done
                done:
                    %first = load i64 %table
                    %last = load i64 %shared
                    %result = add %first, %last
                    return %result
                }
                """);
    }

    @Test
    void rootsAreUpdatedOnceWhetherOrNotTheLoopUsesThem() {
        Jit jit = open(tiered().hostFunction("collect", Runnable.class, () -> Roots.update((word, tag) -> word + tag)));
        Code code = jit.compile(program("""
                function @f(%n: i64) -> i64 {
                    %idle = root i64
                    %busy = root i64
                    root_set %idle, 1, 1000000
                    root_set %busy, 1, 1
                    jump loop(0)
                loop(%i: i64):
                    %old = root_get %busy
                    %new = add %old, 1
                    root_set %busy, %new, 1
                    call c @collect()
                    %next = add %i, 1
                    %more = slt %next, %n
                    branch %more, loop(%next), done
                done:
                    %a = root_get %idle
                    %b = root_get %busy
                    %result = add %a, %b
                    return %result
                }
                """));

        assertThat(function(code, "f").applyAsLong(300)).isEqualTo(300 * 1_000_002L + 2);
        assertThat(optimizedLoops()).containsExactly("f");
    }

    @Test
    void tailCallsOutOfAHotLoopTakeNoStack() {
        Code code = compile("""
                function @f(%n: i64) -> i64 {
                    jump loop(0)
                loop(%i: i64):
                    %next = add %i, 1
                    %first = eq %n, 3000000
                    %length = select %first, i64 1000, 2
                    %more = slt %next, %length
                    branch %more, loop(%next), on
                on:
                    tail_call @g(%n)
                }
                function @g(%n: i64) -> i64 no_inline {
                    %fewer = sub %n, 1
                    %done = eq %fewer, 0
                    branch %done, stop, on
                on:
                    tail_call @f(%fewer)
                stop:
                    return 42
                }
                """);

        assertThat(function(code, "f").applyAsLong(3_000_000)).isEqualTo(42);
        assertThat(optimizedLoops()).containsExactly("f");
    }

    @ParameterizedTest
    @ValueSource(strings = {"function @f", "c function @f"})
    void aTrapInTheLoopEndsTheWholeFunction(String head) {
        Code code = compile("data @after = i64 0\n"
                + summing(head, "%left = sub 500, %i\n%term = sdiv 7, %left")
                        .replace("done:", "done:\nstore @after, i64 1"));

        assertThatThrownBy(() -> function(code, "f").applyAsLong(ROUNDS))
                .isInstanceOfSatisfying(
                        TrapException.class, trap -> assertThat(trap.function()).isEqualTo("f"));
        assertThat(optimizedLoops()).containsExactly("f");
        assertThat(code.global("after").getLong(0)).isZero();
    }

    @Test
    void aCatchingCallGoesAlongWithItsLoop() {
        assertMovesOn("""
                function @risky(%x: i64) -> i64 no_inline {
                    %low = and %x, 7
                    %share = sdiv 840, %low
                    return %share
                }
                """ + summing("function @f", "%term, _, _, _, _ = call @risky(%i) catching"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"function @f", "c function @f"})
    void aLoopThatIsCancelledWhileItWaitsForTheCompilerGivesItsOwnName(String head) {
        Cancellation cancellation = new Cancellation();
        Jit jit = open(tiered().options(CompileOptions.defaults().withCancellable(true))
                .listener(compilation -> {
                    if (compilation.kind() == Compilation.Kind.OPTIMIZED) {
                        cancellation.cancel();
                        LockSupport.parkNanos(50_000_000);
                    }
                }));
        LongUnaryOperator endless = function(jit.compile(program(summing(head, "%term = mul %i, %sum"))), "f");

        assertThatThrownBy(() -> cancellation.call(() -> endless.applyAsLong(Long.MAX_VALUE)))
                .isInstanceOfSatisfying(
                        TrapException.class, trap -> assertThat(trap.function()).isEqualTo("f"));
    }

    @Test
    void anOptimisedLoopCanBeCancelled() {
        Cancellation cancellation = new Cancellation();
        Jit jit = open(tiered().options(CompileOptions.defaults().withCancellable(true)));
        LongUnaryOperator endless = function(jit.compile(program(summing("function @f", "%term = mul %i, %sum"))), "f");
        CompletableFuture<Long> call = inBackground(() -> cancellation.call(() -> endless.applyAsLong(Long.MAX_VALUE)));

        await(() -> !optimizedLoops().isEmpty());
        cancellation.cancel();

        assertThatThrownBy(call::join).cause().isInstanceOfSatisfying(TrapException.class, trap -> {
            assertThat(trap.reason()).isEqualTo(TrapReason.CANCELLED);
            assertThat(trap.function()).isEqualTo("f");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s = stack_save\n%p = stack_allocate 16\nstore %p, %i\n%term = load i64 %p\nstack_restore %s",
                "%buffer = slot 512 align 16\n_ = call c @_setjmp(%buffer) -> i32 returns_twice\n%term = add %i, 0"
            })
    void aLoopThatNeedsItsOwnFrameStaysWhereItIsButTheNextCallIsOptimised(String body) {
        Code code = compile(summing("c function @f", body));

        for (int call = 0; call < 2; call++) {
            assertThat(function(code, "f").applyAsLong(1000)).isEqualTo(sumBelow(1000));
            // The optimised code has not seen the loop end, and leaves that one test to the first tier.
            assertThat(counts(code, "f").heat()).isBetween(1001L, 1001L + call);
        }
        assertThat(optimizedLoops()).isEmpty();
        assertThat(optimizedFunctions()).containsExactly("f");
    }

    @Test
    void aRunningLoopThatComesToANewPhaseIsCompiledAgain() {
        Jit jit = open(tiered());
        jit.hostFunction("versions", LongSupplier.class, () -> optimizedLoops().size());
        Code code = jit.compile(program("""
                data @rounds = i64 0
                function @f(%n: i64) -> i64 {
                    jump loop(0, 0)
                loop(%i: i64, %sum: i64):
                    %next = add %i, 1
                    %total = add %sum, %i
                    %early = slt %i, %n
                    branch %early, loop(%next, %total), late
                late:
                    %versions = call c @versions() -> i64
                    %more = slt %versions, 2
                    branch %more, loop(%next, %total), done
                done:
                    store @rounds, %next
                    return %total
                }
                """));

        CompletableFuture<Long> call = inBackground(() -> function(code, "f").applyAsLong(ROUNDS));

        await(call::isDone);
        assertThat(call.join()).isEqualTo(sumBelow(code.global("rounds").getLong(0)));
        assertThat(optimizedLoops()).containsExactly("f", "f");
    }
}
