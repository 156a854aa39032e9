package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Program;
import dev.fairway.ir.text.Fir;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class TailCallTest extends JitFixture {
    /** Far more frames than any stack of these tests holds. */
    private static final long ROUNDS = 1_000_000;

    /** A narrow function and a wide one call each other. The wide one checks all that it is given. */
    private static final String NARROW_AND_WIDE = """
            data @table = @wide
            function @narrow(%n: i64) -> i64 no_inline {
                %done = eq %n, 0
                branch %done, exit, again
            again:
                %indirect = load ptr @table volatile
                %x = sitof %n to f64
                tail_call TARGET(%n, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i8 -8, true, %n,
                    f64 0, f64 0, f64 0, f64 0, f64 0, f64 0, f64 0, f64 0, f32 1.5, %x)
            exit:
                return 42
            }
            function @wide(%n: i64, %a: i64, %b: i64, %c: i64, %d: i64, %e: i64, %f: i64, %g: i64, %h: i8,
                    %flag: bool, %same: i64, %p: f64, %q: f64, %r: f64, %s: f64, %t: f64, %u: f64, %v: f64, %w: f64,
                    %half: f32, %x: f64) -> i64 no_inline {
                %back = ftosi %x to i64
                %ok1 = eq %back, %same
                %ok2 = eq %same, %n
                %ok3 = eq %h, -8
                %ok4 = foeq %half, 1.5
                %digits = mul %e, %f
                %product = mul %digits, %g
                %ok5 = eq %product, 210
                %all1 = and %ok1, %ok2
                %all2 = and %ok3, %ok4
                %all3 = and %ok5, %flag
                %all4 = and %all1, %all2
                %all = and %all3, %all4
                branch %all, good, bad
            good:
                %less = sub %n, %a
                tail_call @narrow(%less)
            bad:
                trap with %n
            }
            """;

    @Everywhere
    void directAndIndirectTailCallsTakeNoStackWhateverTheSignatures(Place place) {
        for (String target : List.of("@wide", "%indirect")) {
            for (OptimizationLevel level : List.of(OptimizationLevel.O0, OptimizationLevel.O2)) {
                Program program = Fir.parse("tail.fir", NARROW_AND_WIDE.replace("TARGET", target));
                LongUnaryOperator narrow = jit.compile(
                                program, CompileOptions.defaults().withLevel(level))
                        .function("narrow", LongUnaryOperator.class);
                place.run(() -> assertThat(narrow.applyAsLong(ROUNDS)).isEqualTo(42));
            }
        }
    }

    @Test
    void recursionThroughATailCallStillOverflowsSafely() {
        LongUnaryOperator hop = compile("""
                function @hop(%n: i64) -> i64 no_inline {
                    tail_call @descend(%n)
                }
                function @descend(%n: i64) -> i64 no_inline {
                    %r = call @hop(%n)
                    %again = call @hop(%r)
                    return %again
                }
                """).function("hop", LongUnaryOperator.class);
        assertThatThrownBy(() -> hop.applyAsLong(0)).hasMessageContaining("stack overflow");
    }

    @Test
    void anExceptionOfATailCalledHostFunctionStopsTheCaller() {
        RuntimeException failure = new RuntimeException();
        jit.hostFunction("host", Runnable.class, () -> {
            throw failure;
        });
        Code code = compile("""
                data @went_on = i64 0
                function @hop() no_inline {
                    tail_call @host()
                }
                function @run() {
                    call @hop()
                    store @went_on, i64 1
                    return
                }
                """);
        assertThatThrownBy(code.function("run", Runnable.class)::run).isSameAs(failure);
        assertThat(code.global("went_on").getLong(0)).isZero();
    }
}
