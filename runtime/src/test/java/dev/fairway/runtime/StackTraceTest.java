package dev.fairway.runtime;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.fairway.ir.SourceFrame;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StackTraceTest extends TieredFixture {
    private static final String CHAIN = """
            internal function @leaf(%n: i64) -> i64 {
                %q = udiv 100, %n at "a":1:1
                return %q
            }
            internal function @middle(%n: i64) -> i64 no_inline {
                %room = stack_allocate 40
                store %room, %n volatile
                %small = slt %n, 0
                branch %small, one, other
            one:
                %m = add %n, 1
                %a = call @leaf(%m) at "a":2:1
                return %a
            other:
                %b = call @leaf(%n) at "a":3:1
                return %b
            }
            function @top(%n: i64) -> i64 {
                %r = call @middle(%n) at "a":4:1
                return %r
            }
            function @by_tail_call(%n: i64) -> i64 {
                tail_call @top(%n) at "a":5:1
            }
            function @beyond_tail_call(%n: i64) -> i64 {
                %r = call @by_tail_call(%n) at "a":6:1
                return %r
            }
            function @again(%n: i64) -> i64 {
                %r, %error, %reason, %code, %value = call @top(%n) catching at "a":7:1
                rethrow %error, %value
            }
            function @beyond_again(%n: i64) -> i64 {
                %r = call @again(%n) at "a":8:1
                return %r
            }
            function @forever(%n: i64) -> i64 {
                %r = call @forever(%n) at "a":9:1
                %s = add %r, 1
                return %s
            }
            data @pair = i32 2, 1
            internal c function @compare(%a: ptr, %b: ptr) -> i32 {
                %r = call @top(0) at "a":10:1
                return 0
            }
            function @sort(%n: i64) -> i64 {
                call c @qsort(@pair, i64 2, i64 4, @compare) at "a":11:1
                return 0
            }
            """;

    private static String lines(List<SourceFrame> frames) {
        return frames.stream()
                .map(frame -> frame.function() + ":"
                        + frame.position().map(SourcePosition::line).orElse(0))
                .collect(joining(" "));
    }

    private static TrapException trapOf(Code code, String name, long argument) {
        return catchThrowableOfType(
                TrapException.class, () -> function(code, name).applyAsLong(argument));
    }

    static Stream<CompileOptions> options() {
        return Stream.of(OptimizationLevel.values())
                .map(CompileOptions.defaults()::withLevel)
                .flatMap(options ->
                        Stream.of(options, options.withFramePointers(true).withDebugInfo(true)));
    }

    @ParameterizedTest
    @MethodSource("options")
    void aTrapHasEveryFrameWhateverWasInlined(CompileOptions options) {
        Code code = open(Jit.builder().options(options)).compile(program(CHAIN));

        assertThat(lines(trapOf(code, "top", -1).frames())).isEqualTo("leaf:1 middle:2 top:4");
        assertThat(lines(trapOf(code, "top", 0).frames())).isEqualTo("leaf:1 middle:3 top:4");
        assertThat(lines(trapOf(code, "beyond_tail_call", 0).frames()))
                .isEqualTo("leaf:1 middle:3 top:4 beyond_tail_call:6");
        assertThat(lines(trapOf(code, "beyond_again", 0).frames()))
                .isEqualTo("leaf:1 middle:3 top:4 again:7 beyond_again:8");
        assertThat(lines(trapOf(code, "sort", 0).frames())).isEqualTo("leaf:1 middle:3 top:4 compare:10 sort:11");
    }

    @Test
    void javasStackTraceStartsWithThem() {
        StackTraceElement[] trace = trapOf(compile(CHAIN), "top", 0).getStackTrace();

        assertThat(trace[1]).hasToString("<compiled>.middle(a:3)");
        assertThat(trace).anyMatch(element -> element.getMethodName().equals("javasStackTraceStartsWithThem"));
    }

    @Test
    void aDeepStackKeepsItsInnermostFrames() {
        List<SourceFrame> frames = trapOf(compile(CHAIN), "forever", 0).frames();

        assertThat(frames).hasSize(TrapException.MAX_FRAMES);
        assertThat(frames.subList(1, frames.size()))
                .containsOnly(new SourceFrame("forever", new SourcePosition("a", 9, 1)));
    }

    @Test
    void aLoopThatHasMovedToTheSecondTierIsStillOneFrame() {
        Code code = compile(
                CHAIN + summing("function @sum", "%left = sub 5000, %i\n%term = call @top(%left) at \"a\":20:1"));

        assertThat(lines(trapOf(code, "sum", 10_000).frames())).isEqualTo("leaf:1 middle:3 top:4 sum:20");
        assertThat(optimizedLoops()).contains("sum");
    }

    @Test
    void aHostFunctionSeesTheFramesBeyondOtherHostFunctions() {
        List<String> seen = new ArrayList<>();
        LongUnaryOperator[] outer = new LongUnaryOperator[1];
        Jit jit = open(Jit.builder().hostFunction("host", LongUnaryOperator.class, depth -> {
            seen.add(lines(CallStack.frames()));
            return outer[0].applyAsLong(depth - 1);
        }));
        outer[0] = function(jit.compile(program("""
                internal function @inner(%n: i64) -> i64 {
                    %q = udiv 1, %n at "a":1:1
                    %r = call c @host(%n) -> i64 at "a":2:1
                    return %r
                }
                function @outer(%n: i64) -> i64 {
                    %r = call @inner(%n) at "a":3:1
                    return %r
                }""")), "outer");

        TrapException trap = catchThrowableOfType(TrapException.class, () -> outer[0].applyAsLong(2));
        assertThat(lines(trap.frames())).isEqualTo("inner:1 outer:3 inner:2 outer:3 inner:2 outer:3");
        assertThat(CallStack.frames()).isEmpty();
        assertThat(seen).containsExactly("inner:2 outer:3", "inner:2 outer:3 inner:2 outer:3");
    }

    @Test
    void aListingShowsThePresentCodeAndWhereItsCallsWereWritten() {
        Code code = compile(CHAIN);
        String first = code.listing("top");
        for (int i = 0; i < 2 * THRESHOLD; i++) {
            function(code, "top").applyAsLong(1);
        }

        assertThat(first).startsWith("top").contains("; top (a:4:1)");
        assertThat(code.listing("top"))
                .startsWith("top")
                .contains("; top (a:4:1)")
                .isNotEqualTo(first);
        assertThatThrownBy(() -> code.listing("leaf")).hasMessageContaining("exports no function 'leaf'");
    }
}
