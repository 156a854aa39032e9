package dev.fairway.runtime;

import static dev.fairway.runtime.Compilation.Kind.INSTRUMENTED;
import static dev.fairway.runtime.Compilation.Kind.OPTIMIZED;
import static dev.fairway.runtime.Compilation.Kind.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Profile;
import dev.fairway.opt.counts.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Functions start in the first tier, and move to the second. */
class TieringTest extends TieredFixture {
    private static final String MAGNITUDE = """
            function @magnitude(%x: i64) -> i64 {
                %negative = slt %x, 0
                branch %negative, flip, keep
            flip:
                %flipped = sub 0, %x
                return %flipped
            keep:
                return %x
            }
            """;

    private static void heat(LongUnaryOperator function) {
        LongStream.range(0, 2 * THRESHOLD).map(function).forEach(result -> {});
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c "})
    void aHotFunctionIsSwappedForOptimisedCode(String convention) {
        Code code = compile(convention + MAGNITUDE);
        LongUnaryOperator magnitude = function(code, "magnitude");

        for (int i = 1; i < 3 * THRESHOLD; i++) {
            assertThat(magnitude.applyAsLong(i % 2 == 0 ? i : -i)).isEqualTo(i);
            assertThat(optimizedFunctions()).hasSize(i < THRESHOLD ? 0 : 1);
        }

        assertThat(counts(code, "magnitude").calls()).isEqualTo(THRESHOLD);
    }

    /** The callee gets its code in its caller's batch, where every call passes it one constant. */
    @Test
    void aCalleeThatIsCompiledWithOneCallerStillServesOthers() {
        Code code = compile("""
                internal function @scale(%x: i64, %by: i64) -> i64 no_inline {
                    %product = mul %x, %by
                    return %product
                }
                function @triple(%x: i64) -> i64 {
                    %result = call @scale(%x, 3)
                    return %result
                }
                function @tenfold(%x: i64) -> i64 {
                    %result = call @scale(%x, 10)
                    return %result
                }
                """);
        heat(function(code, "triple"));
        assertThat(compilations.get(1).functions()).contains("triple", "scale");
        assertThat(function(code, "tenfold").applyAsLong(4)).isEqualTo(40);
    }

    @Test
    void theListenerHearsTimesAndSizes() {
        heat(function(compile(MAGNITUDE), "magnitude"));
        Jit plain = open(Jit.builder().listener(compilations::add));
        plain.compile(program(MAGNITUDE + "data @table = zero 4000"));

        assertThat(compilations).extracting(Compilation::kind).containsExactly(INSTRUMENTED, OPTIMIZED, PLAIN);
        assertThat(compilations).allSatisfy(compilation -> {
            assertThat(compilation.functions()).containsExactly("magnitude");
            assertThat(compilation.time()).isPositive();
            assertThat(compilation.toString()).contains("magnitude: " + compilation.codeBytes() + " bytes");
        });
        assertThat(compilations.get(1).codeBytes())
                .isPositive()
                .isLessThan(compilations.get(0).codeBytes());
        assertThat(compilations.get(2).codeBytes()).isEqualTo(plain.codeCacheUsed());
        assertThat(compilations.get(2).dataBytes()).isGreaterThanOrEqualTo(4000);
    }

    @Test
    void aListenerMayThrowAndMayRunHotCode() {
        List<LongUnaryOperator> later = new CopyOnWriteArrayList<>();
        Jit jit = open(tiered().listener(compilation -> {
            later.forEach(TieringTest::heat);
            compilations.add(compilation);
            throw new UnsupportedOperationException("as this test intends");
        }));
        LongUnaryOperator first = function(jit.compile(program(MAGNITUDE)), "magnitude");
        later.add(function(jit.compile(program(MAGNITUDE)), "magnitude"));

        heat(first);

        await(() -> optimizedFunctions().size() == 2);
    }

    @Test
    void calleesAreInlinedAndTheTargetsOfIndirectCallsAreCounted() {
        Code code = compile("internal " + MAGNITUDE + """
                internal function @double(%x: i64) -> i64 {
                    %twice = add %x, %x
                    return %twice
                }
                data @operation = @double
                function @both(%x: i64) -> i64 {
                    %size = call @magnitude(%x)
                    %target = load ptr @operation
                    %result = call %target(%size) -> i64
                    return %result
                }
                """);
        LongUnaryOperator both = function(code, "both");

        heat(both);

        assertThat(both.applyAsLong(21)).isEqualTo(42);
        assertThat(counts(code, "magnitude").calls()).isEqualTo(THRESHOLD);
        assertThat(code.profile().toString()).contains("call 0 total 100", "target \"double\" 100");
        assertThat(compilations.get(1).functions()).contains("both").doesNotContain("magnitude");
    }

    /** The target is not hot when its caller is. Only a direct call brings it into that batch, and ends its count. */
    @ParameterizedTest
    @ValueSource(strings = {"", "c "})
    void aHotIndirectCallBecomesDirectAndStillReachesOtherTargets(String convention) {
        Code code = compile(convention + MAGNITUDE + """
                internal %sfunction @double(%%x: i64) -> i64 {
                    %%twice = add %%x, %%x
                    return %%twice
                }
                data @operation = @double
                function @change(%%x: i64) -> i64 {
                    store @operation, @magnitude
                    return %%x
                }
                function @apply(%%x: i64) -> i64 {
                    %%odd = trunc %%x to bool
                    branch %%odd, indirect, done(%%x)
                indirect:
                    %%target = load ptr @operation
                    %%value = call %1$s%%target(%%x) -> i64
                    jump done(%%value)
                done(%%result: i64):
                    return %%result
                }
                """.formatted(convention));
        LongUnaryOperator apply = function(code, "apply");

        heat(apply);

        assertThat(apply.applyAsLong(-21)).isEqualTo(-42);
        assertThat(compilations).hasSize(2);
        assertThat(optimizedFunctions()).contains("apply");
        assertThat(counts(code, "double").calls()).isEqualTo(THRESHOLD / 2 - 1);
        assertThat(function(code, "change").andThen(apply).applyAsLong(-21)).isEqualTo(21);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c "})
    void aFunctionKeepsItsAddressAndThatLeadsToTheNewCode(String convention) {
        Code code = compile("internal " + convention + MAGNITUDE + """
                function @address(%%x: i64) -> ptr {
                    _ = call @magnitude(%%x)
                    return @magnitude
                }
                function @through(%%address: ptr) -> i64 {
                    %%result = call %s%%address(i64 7) -> i64
                    return %%result
                }
                """.formatted(convention));
        LongUnaryOperator address = function(code, "address");
        long first = address.applyAsLong(0);

        heat(address);
        long counted = counts(code, "magnitude").calls();
        for (int i = 0; i < 10; i++) {
            assertThat(function(code, "through").applyAsLong(first)).isEqualTo(7);
        }

        assertThat(optimizedFunctions()).contains("address", "magnitude");
        assertThat(address.applyAsLong(0)).isEqualTo(first);
        assertThat(counts(code, "magnitude").calls()).isEqualTo(counted);
    }

    @Test
    void allTiersShareTheDataThoughOnlyColdCodeWritesIt() {
        Code code = compile("""
                internal data @factor = i64 2
                internal constant @steps = i64 10, 20
                internal alias @other_name = @factor
                function @scale(%x: i64) -> i64 {
                    %factor = load i64 @factor
                    %odd = and %x, 1
                    %bytes = mul %odd, 8
                    %place = offset @steps, %bytes
                    %step = load i64 %place
                    %result = mul %factor, %step
                    return %result
                }
                function @set(%x: i64) -> i64 {
                    store @factor, i64 1
                    store @other_name, %x
                    %seen = load i64 @factor
                    return %seen
                }
                """);
        LongUnaryOperator scale = function(code, "scale");
        LongUnaryOperator set = function(code, "set");

        heat(scale);
        assertThat(set.applyAsLong(3)).isEqualTo(3);
        assertThat(optimizedFunctions()).containsExactly("scale");
        assertThat(scale.applyAsLong(1)).isEqualTo(60);

        heat(set);
        assertThat(set.applyAsLong(5)).isEqualTo(5);
        assertThat(scale.applyAsLong(0)).isEqualTo(50);
    }

    @Test
    void dataThatTheWholeProgramNeverWritesIsFolded() {
        String reader = """
                internal data @divisor = i64 1
                function @f(%x: i64) -> i64 {
                    %divisor = load i64 @divisor
                    %share = sdiv %x, %divisor
                    return %share
                }
                """;
        heat(function(compile(reader), "f"));
        heat(function(compile("function @f(%x: i64) -> i64 {\n return %x\n}"), "f"));
        heat(function(compile(reader + "function @set() {\n store @divisor, i64 2\n return\n}"), "f"));

        assertThat(compilations.get(1).codeBytes())
                .isEqualTo(compilations.get(3).codeBytes())
                .isLessThan(compilations.get(5).codeBytes());
    }

    @Test
    void aFunctionThatIsNotCompiledAlongIsNotTakenForTheLibrarysOfItsName() {
        LongUnaryOperator function = function(compile("""
                internal c function @strlen(%text: ptr) -> i64 no_inline {
                    return 99
                }
                internal constant @text = "four\\0"
                function @f(%x: i64) -> i64 {
                    %rare = slt %x, 0
                    branch %rare, measure, done
                measure:
                    %length = call @strlen(@text)
                    return %length
                done:
                    return 0
                }
                """), "f");

        heat(function);

        assertThat(optimizedFunctions()).containsExactly("f");
        assertThat(function.applyAsLong(-1)).isEqualTo(99);
    }

    @Test
    void functionsThatNoTailCallCanReachAreOptimisedToo() {
        LongUnaryOperator function = function(compile("""
                c function @first(%x: i64, ...) -> i64 no_inline {
                    return %x
                }
                c function @second(%pair: ptr by_value(32, 8)) -> i64 no_inline {
                    %field = offset %pair, 8
                    %value = load i64 %field
                    return %value
                }
                data @pointers = @first, @second
                function @f(%x: i64) -> i64 {
                    %pair = slot 32
                    %field = offset %pair, 8
                    %a = call c variadic @first(%x, f64 1.5) -> i64
                    %first = load ptr @pointers
                    %b = call c variadic %first(%a, f64 1.5) -> i64
                    store %field, %b
                    %place = offset @pointers, 8
                    %second = load ptr %place
                    %c = call c %second(%pair by_value(32, 8)) -> i64
                    return %c
                }
                """), "f");

        heat(function);

        assertThat(optimizedFunctions()).contains("f", "first", "second");
        assertThat(function.applyAsLong(77)).isEqualTo(77);
    }

    @Test
    void trapsNameTheFunctionAsWrittenInEveryTier() {
        LongUnaryOperator down = function(compile("""
                function @down(%n: i64) -> i64 {
                    %share = sdiv 1000, %n
                    %next = add %n, 1
                    %rest = call @down(%next)
                    %result = xor %share, %rest
                    store @last, %result
                    return %result
                }
                data @last = i64 0
                """), "down");

        for (long start : new long[] {0, 1, 0, 1}) {
            assertThatThrownBy(() -> down.applyAsLong(start)).isInstanceOfSatisfying(TrapException.class, trap -> {
                assertThat(trap.reason())
                        .isEqualTo(start == 0 ? TrapReason.DIVISION_BY_ZERO : TrapReason.STACK_OVERFLOW);
                assertThat(trap.function()).isEqualTo("down");
            });
        }
        assertThat(optimizedFunctions()).containsExactly("down");
    }

    @Test
    void codeIsSwappedWhileOtherThreadsRunIt() {
        Jit jit = open(tiered().waitForTiers(false));
        Code code = jit.compile(program(MAGNITUDE + summing("function @sum", "%term = call @magnitude(%i)")));
        LongUnaryOperator sum = function(code, "sum");
        Supplier<Boolean> caller = () -> {
            await(() -> {
                assertThat(sum.applyAsLong(1000)).isEqualTo(sumBelow(1000));
                return optimizedFunctions().contains("sum");
            });
            return sum.applyAsLong(2000) == sumBelow(2000);
        };

        List<CompletableFuture<Boolean>> callers =
                List.of(inBackground(caller), inBackground(caller), inBackground(caller));

        assertThat(callers).allMatch(CompletableFuture::join);
        long calls = counts(code, "sum").calls();
        assertThat(sum.applyAsLong(1000)).isEqualTo(sumBelow(1000));
        assertThat(counts(code, "sum").calls()).isEqualTo(calls);
    }

    @Test
    void codeGetsHotOnAThreadThatJavaDoesNotKnow() {
        Code code = compile(summing("c function @sum", "%term = add %i, 0") + """
                c function @spawn(%n: i64) -> i64 {
                    %place = slot 8
                    _ = call c @pthread_create(%place, ptr null, @sum, %n) -> i32
                    %thread = load i64 %place
                    _ = call c @pthread_join(%thread, %place) -> i32
                    %result = load i64 %place
                    return %result
                }
                """);

        assertThat(function(code, "spawn").applyAsLong(10_000)).isEqualTo(sumBelow(10_000));
        assertThat(optimizedLoops()).containsExactly("sum");
    }

    @Test
    void aBranchThatGetsHotOnlyLaterIsProfiledAndCompiledAgain() {
        Code code = compile(MAGNITUDE.replace("%flipped = sub 0, %x", "%flipped = call c @labs(%x) -> i64\nfence"));
        LongUnaryOperator magnitude = function(code, "magnitude");
        heat(magnitude);

        await(() -> {
            for (int i = 1; i < 10 * THRESHOLD; i++) {
                assertThat(magnitude.applyAsLong(-i)).isEqualTo(i);
            }
            return optimizedFunctions().size() == 2;
        });

        assertThat(counts(code, "magnitude").sites().get(0)).isInstanceOfSatisfying(Site.TwoWay.class, site -> {
            assertThat(site.whenTrue()).isBetween((long) THRESHOLD, THRESHOLD + THRESHOLD / 10L);
            assertThat(site.whenFalse()).isBetween(1L, THRESHOLD / 10L);
        });
    }

    @Test
    void aFailedCompilationIsReportedAndLeavesTheOldCodeRunning() {
        Jit roomy = open(tiered());
        roomy.compile(program(MAGNITUDE));
        Code code = open(tiered().codeCacheCapacity(roomy.codeCacheUsed())).compile(program(MAGNITUDE));
        compilations.clear();

        heat(function(code, "magnitude"));

        assertThat(compilations).singleElement().satisfies(compilation -> {
            assertThat(compilation.functions()).containsExactly("magnitude");
            assertThat(compilation.failure().orElseThrow()).hasMessageContaining("code cache is full");
        });
        assertThat(function(code, "magnitude").applyAsLong(-5)).isEqualTo(5);
        assertThat(counts(code, "magnitude").calls()).isEqualTo(2 * THRESHOLD + 1);
    }

    @Test
    void aFailedCompilationIsTriedAgainWhenTheCountHasGrownSixteenfold() {
        Jit roomy = open(tiered());
        roomy.compile(program(MAGNITUDE));
        roomy.compile(program(MAGNITUDE));
        Jit jit = open(tiered().codeCacheCapacity(roomy.codeCacheUsed()));
        Code ballast = jit.compile(program(MAGNITUDE));
        LongUnaryOperator magnitude = function(jit.compile(program(MAGNITUDE)), "magnitude");
        compilations.clear();
        heat(magnitude);
        assertThat(compilations.remove(0).failure()).isPresent();
        ballast.close();
        await(() -> jit.codeCacheUsed() < roomy.codeCacheUsed());

        for (int calls = 2 * THRESHOLD + 1; calls < 17 * THRESHOLD; calls++) {
            assertThat(magnitude.applyAsLong(-calls)).isEqualTo(calls);
            assertThat(optimizedFunctions()).hasSize(calls < 16 * THRESHOLD ? 0 : 1);
        }
    }

    @Test
    void closingFreesEveryTierButNotUnderARunningCall() {
        List<Code> toClose = new ArrayList<>();
        Jit jit = open(tiered());
        jit.hostFunction("visit", LongUnaryOperator.class, i -> {
            if (i == 2 * THRESHOLD) {
                toClose.get(0).close();
            }
            assertThat(jit.codeCacheUsed())
                    .isEqualTo(compilations.stream()
                            .mapToLong(Compilation::codeBytes)
                            .sum());
            return i;
        });
        toClose.add(jit.compile(program(summing("function @sum", "%term = call c @visit(%i) -> i64"))));

        assertThat(function(toClose.get(0), "sum").applyAsLong(3 * THRESHOLD)).isEqualTo(sumBelow(3 * THRESHOLD));

        assertThat(optimizedLoops()).containsExactly("sum");
        await(() -> jit.codeCacheUsed() == 0);
    }

    @Test
    void theCompilerIsADaemonThatEndsWithItsJitAndLeavesNoCallWaiting() {
        CompletableFuture<Thread> compiler = new CompletableFuture<>();
        CompletableFuture<Boolean> callHasReturned = new CompletableFuture<>();
        Jit jit = open(tiered().listener(compilation -> {
            if (compilation.kind() == OPTIMIZED) {
                compiler.complete(Thread.currentThread());
                callHasReturned.join();
            }
        }));
        LongUnaryOperator sum = function(jit.compile(program(summing("function @sum", "%term = add %i, 0"))), "sum");
        CompletableFuture<Long> call = inBackground(() -> sum.applyAsLong(1000));

        assertThat(compiler.join().isDaemon()).isTrue();
        jit.close();
        assertThat(call.join()).isEqualTo(sumBelow(1000));
        callHasReturned.complete(true);

        await(() -> !compiler.join().isAlive());
        assertThat(jit.codeCacheUsed()).isZero();
    }

    @Test
    void aSavedProfileStartsHotFunctionsOptimised(@TempDir Path folder) {
        String text = MAGNITUDE
                + summing("function @sum", "%term = call @magnitude(%i)")
                + summing("function @idle", "%term = add %i, 0");
        Code first = open(tiered().hotThreshold(Long.MAX_VALUE)).compile(program(text));
        assertThat(function(first, "sum").applyAsLong(1000)).isEqualTo(sumBelow(1000));
        first.profile().write(folder.resolve("saved"));
        compilations.clear();
        Profile saved = Profile.read(folder.resolve("saved"));

        Code second = open(tiered().options(CompileOptions.defaults().withProfile(saved)))
                .compile(program(text));

        assertThat(optimizedFunctions()).containsExactlyInAnyOrder("sum", "magnitude");
        assertThat(function(second, "sum").applyAsLong(1000)).isEqualTo(sumBelow(1000));
        assertThat(second.profile()).hasToString(first.profile().toString());
    }

    @Test
    void aProfileCanBeRecordedWithoutASecondTierAndServesAnyCompilation() {
        Code code = open(tiered().hotThreshold(Long.MAX_VALUE)).compile(program(MAGNITUDE));
        assertThat(LongStream.range(-300, 700).map(function(code, "magnitude")).sum())
                .isEqualTo(sumBelow(301) + sumBelow(700));
        List<String> warnings = new ArrayList<>();
        CompileOptions options =
                CompileOptions.defaults().withProfile(code.profile()).withWarnings(warnings::add);

        assertThat(optimizedFunctions()).isEmpty();
        assertThat(code.profile().toString()).contains("calls 1000", "branch 0 true 300 false 700");
        assertThat(open(Jit.builder()).compile(program(MAGNITUDE), options).profile())
                .hasToString(Profile.empty().toString());
        assertThat(warnings).isEmpty();

        open(tiered()).compile(program(MAGNITUDE.replace("slt", "sle")), options);
        assertThat(warnings).singleElement().asString().contains("'magnitude' has changed");
        assertThat(optimizedFunctions()).isEmpty();
    }

    @Test
    void theThresholdMustBePositive() {
        assertThatThrownBy(() -> Jit.builder().hotThreshold(0)).isInstanceOf(IllegalArgumentException.class);
    }
}
