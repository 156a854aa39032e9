package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.InstanceOfAssertFactories.throwable;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.runtime.platform.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A C function that Java calls is as safe for the JVM as a managed one, and errors with no receiver are reported. */
class CFunctionsTest extends TieredFixture {
    private final List<Throwable> reported = new CopyOnWriteArrayList<>();
    private final Thread.UncaughtExceptionHandler formerHandler = Thread.getDefaultUncaughtExceptionHandler();

    @BeforeEach
    void listen() {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> reported.add(error));
    }

    @AfterEach
    void stopListening() {
        Thread.setDefaultUncaughtExceptionHandler(formerHandler);
    }

    private Code compile(boolean isTiered, String text) {
        return open(isTiered ? tiered() : Jit.builder()).compile(program(text));
    }

    static Stream<Arguments> recursions() {
        List<String> bodies = List.of(
                "%r = call @f(%next)",
                "store @target, @f volatile\n%to = load ptr @target volatile\n%r = call CONVENTION %to(%next) -> i64",
                "%big = slot 300000\nstore %big, %x volatile\n%r = call @f(%next)\nstore %big, %r volatile",
                "%more = stack_allocate 50000\nstore %more, %x volatile\n%r = call @f(%next)",
                "%r = call @takes(@large, %next)");
        return Stream.of("c", "managed")
                .flatMap(convention -> bodies.stream()
                        .flatMap(body ->
                                Stream.of(false, true).map(isTiered -> Arguments.of(convention, body, isTiered))));
    }

    @ParameterizedTest
    @MethodSource("recursions")
    void runawayRecursionIsATrap(String convention, String body, boolean isTiered) {
        LongUnaryOperator f =
                function(compile(isTiered, """
                data @target = zero 8
                data @large = zero 200000
                internal CONVENTION function @takes(%copy: ptr by_value(200000, 8), %x: i64) -> i64 no_inline {
                    %r = call @f(%x)
                    store %copy, %r volatile
                    return %r
                }
                CONVENTION function @f(%x: i64) -> i64 no_inline {
                    %ends = eq %x, -1
                    branch %ends, done, deeper
                deeper:
                    %next = add %x, 1
                    BODY
                    %mixed = xor %r, %x
                    %product = mul %mixed, %r
                    return %product
                done:
                    return 5
                }""".replace("BODY", body).replace("CONVENTION", convention)), "f");

        for (int round = 0; round < 2; round++) {
            assertThatExceptionOfType(TrapException.class)
                    .isThrownBy(() -> f.applyAsLong(0))
                    .satisfies(trap -> assertThat(trap.reason()).isEqualTo(TrapReason.STACK_OVERFLOW));
            assertThat(f.applyAsLong(-2)).isEqualTo((5 ^ -2) * 5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    @Tag("not-emulated")
    void soIsRecursionThatBecameALoop(int addend) {
        LongUnaryOperator count = function(compile(false, """
                c function @count(%left: i64) -> i64 {
                    %ends = eq %left, 0
                    branch %ends, done, deeper
                deeper:
                    %fewer = sub %left, 1
                    %rest = call @count(%fewer)
                    %sum = add %rest, ADDEND
                    return %sum
                done:
                    return 7
                }""".replace("ADDEND", Integer.toString(addend))), "count");
        assertThatExceptionOfType(TrapException.class)
                .isThrownBy(() -> count.applyAsLong(-1))
                .satisfies(trap -> assertThat(trap.reason()).isEqualTo(TrapReason.STACK_OVERFLOW));
        assertThat(count.applyAsLong(100_000_000)).isEqualTo(7 + 100_000_000 * addend);
    }

    /** A stack from {@code malloc} lies far below the thread's own, and so below its limit. */
    @Test
    void aCoroutineIsNoOverflow() {

        Code code = compile(false, """
                data @result = i64 0
                data @outer align 16 = zero 8192
                data @inner align 16 = zero 8192
                internal c function @body() {
                    %n = call c @labs(i64 -7) -> i64
                    store @result, %n
                    return
                }
                c function @run(%size: i64) -> i64 {
                    call c @getcontext(@inner)
                    %link = offset @inner, 8
                    store %link, @outer
                    %stack = call c @sbrk(%size) -> ptr
                    %base = offset @inner, 16
                    store %base, %stack
                    %length = offset %base, 16
                    store %length, %size
                    call c variadic @makecontext(@inner, @body, i32 0)
                    call c @swapcontext(@outer, @inner)
                    %r = load i64 @result
                    return %r
                }""");
        assertThat(function(code, "run").applyAsLong(65536)).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"c, false", "c, true", "managed, false", "managed, true"})
    void aTrapInAFunctionThatWasCalledByItsAddressIsReportedAndForgotten(String convention, boolean isTiered) {
        Code code = compile(isTiered, """
                data @at = @outer
                data @after = i64 0
                internal CONVENTION function @divide(%x: i64) -> i64 no_inline {
                    %r = sdiv 100, %x at "sums.txt":3:9
                    return %r
                }
                CONVENTION function @outer(%x: i64) -> i64 {
                    %r = call @divide(%x)
                    store @after, %r
                    return %r
                }""".replace("CONVENTION", convention));
        Function outer = Function.getFunction(new Pointer(code.global("at").getLong(0)));

        assertThat(outer.invokeLong(new Object[] {5L})).isEqualTo(20);
        assertThat(outer.invokeLong(new Object[] {0L})).isZero();
        assertThat(code.global("after").getLong(0)).isEqualTo(20);
        assertThat(outer.invokeLong(new Object[] {4L})).isEqualTo(25);
        assertThat(function(code, "outer").applyAsLong(2)).isEqualTo(50);
        await(() -> !reported.isEmpty());
        assertThat(reported)
                .singleElement(throwable(TrapException.class))
                .hasMessage("sums.txt:3:9: trap in 'divide': division by zero");
    }

    @Test
    void aHostFunctionThatCallsAnAddressGetsNoErrorOfThat() {
        Jit jit = open(Jit.builder());
        long[] address = new long[1];
        jit.hostFunction(
                "host",
                LongUnaryOperator.class,
                x -> Function.getFunction(new Pointer(address[0])).invokeLong(new Object[] {x}) + 1);
        Code code = jit.compile(program("""
                data @at = @fails
                function @fails(%x: i64) -> i64 {
                    trap
                }
                function @f(%x: i64) -> i64 {
                    %r = call c @host(%x) -> i64
                    return %r
                }"""));
        address[0] = code.global("at").getLong(0);

        assertThat(function(code, "f").applyAsLong(0)).isEqualTo(1);
        await(() -> reported.size() == 1);
    }

    @Test
    void aHostFunctionOnATinyThreadRunsOrIsReported() {
        Jit jit = open(Jit.builder().hostFunction("host", LongUnaryOperator.class, x -> x + 1));
        LongUnaryOperator onThread = function(jit.compile(program("""
                data @out = i64 0
                internal function @work(%x: i64) -> i64 {
                    %r = call c @host(%x) -> i64
                    store @out, %r
                    return %r
                }
                function @on_thread(%size: i64) -> i64 {
                    store @out, i64 0
                    %thread = slot 8
                    %attributes = slot 128
                    call c @pthread_attr_init(%attributes)
                    call c @pthread_attr_setstacksize(%attributes, %size)
                    call c @pthread_create(%thread, %attributes, @work, i64 41)
                    %id = load i64 %thread
                    call c @pthread_join(%id, ptr null)
                    %r = load i64 @out
                    return %r
                }""")), "on_thread");

        for (int kilobytes = 32; kilobytes <= 256; kilobytes += 16) {
            reported.clear();
            long result = onThread.applyAsLong(kilobytes << 10);
            await(() -> result == 42 || !reported.isEmpty());
            assertThat(reported)
                    .hasSize(result == 42 ? 0 : 1)
                    .allMatch(error -> error instanceof StackOverflowError
                            || ((TrapException) error).reason() == TrapReason.STACK_OVERFLOW);
        }
        assertThat(reported).isEmpty();
    }

    static volatile double ten = 10;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void javaNeverSeesAnotherRoundingMode(boolean traps) {
        int downward = Platform.architecture().equals("x86_64") ? 0x400 : 0x800000;
        List<Double> seen = new ArrayList<>();
        Jit jit = open(Jit.builder().hostFunction("host", Runnable.class, () -> seen.add(1 / ten)));
        Code code = jit.compile(program("""
                data @tenth = f64 10
                function @f(%%traps: i64) -> i64 {
                    call c @fesetround(i32 %d)
                    call c @host()
                    %%ten = load f64 @tenth volatile
                    %%quotient = fdiv 1, %%ten
                    store @tenth, %%quotient volatile
                    %%fails = ne %%traps, 0
                    branch %%fails, failed, done
                failed:
                    trap
                done:
                    return 0
                }""".formatted(downward)));

        assertThat(catchThrowable(() -> function(code, "f").applyAsLong(traps ? 1 : 0)) != null)
                .isEqualTo(traps);
        seen.add(1 / ten);
        assertThat(seen).containsExactly(0.1, 0.1);
        assertThat(code.global("tenth").getDouble(0))
                .as("the program keeps its mode across a host function")
                .isEqualTo(Math.nextDown(0.1));
    }

    @Test
    void aNarrowArgumentCanBeUnsigned() {
        ProgramBuilder builder = new ProgramBuilder();
        Callee abs = builder.importCFunction(
                "abs", Signature.of(Type.I8).returns(Type.I32).withUnsigned(0));
        FunctionBuilder f = builder.function("unsigned", Signature.of().returns(Type.I32));
        f.ret(f.call(abs, f.i8(-56)));
        Code code = open(Jit.builder()).compile(builder.build());
        assertThat(code.function("unsigned", IntSupplier.class).getAsInt()).isEqualTo(200);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Signature.of(Type.I32).withUnsigned(0));
    }

    @Test
    void aHostFunctionCanBeTried() {
        Signature signature = Signature.of(Type.I64).returns(Type.I64);
        ProgramBuilder builder = new ProgramBuilder();
        FunctionBuilder f = builder.function("f", signature);
        f.ret(f.zext(
                f.tryCall(builder.importCFunction("host", signature), f.parameter(0))
                        .reason(),
                Type.I64));
        Jit jit = open(Jit.builder().hostFunction("host", LongUnaryOperator.class, x -> 1 / x));

        assertThat(function(jit.compile(builder.build()), "f").applyAsLong(0))
                .isEqualTo(TrapReason.HOST_EXCEPTION.ordinal());
    }

    @Test
    void addingNearTheEndOfTheStackLeavesTheJitWhole() throws InterruptedException {
        Jit jit = open(tiered());
        Program answer = program("function @answer(%x: i64) -> i64 {\n return 42\n}");
        List<Code> added = new CopyOnWriteArrayList<>();
        AtomicInteger overflows = new AtomicInteger();
        Runnable deep = new Runnable() {
            @Override
            public void run() {
                try {
                    run();
                } catch (StackOverflowError full) {
                    overflows.incrementAndGet();
                    added.add(jit.add(answer));
                }
            }
        };
        Thread thread = new Thread(null, deep, "deep", 512 << 10);
        thread.start();
        thread.join();

        assertThat(reported).isEmpty();
        assertThat(overflows).hasValueGreaterThan(10);
        assertThat(function(added.get(0), "answer").applyAsLong(0)).isEqualTo(42);
        assertThat(function(jit.add(program("function @other(%x: i64) -> i64 {\n return 1\n}")), "other")
                        .applyAsLong(0))
                .isOne();
    }
}
