package dev.fairway.runtime.call;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.text.Fir;
import dev.fairway.runtime.Jit;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A host function behaves the same once it is busy, on a JDK with upcalls as on one without. */
@Tag("virtual-threads")
class HostUpcallTest {
    interface Mixed {
        float apply(boolean z, byte b, char c, short s, int i, long l, float f, double d, long x, long y, byte last);
    }

    private final Jit jit = Jit.create();
    private volatile LongUnaryOperator behaviour = x -> x;

    @AfterEach
    void close() {
        jit.close();
    }

    /** Returns a function that calls a host function, after it has done so often. */
    private <T> LongUnaryOperator busy(Class<T> type, T host, String body) {
        jit.hostFunction("host", type, host);
        LongUnaryOperator function = jit.compile(
                        Fir.parse("test.fir", "function @f(%x: i64) -> i64 {\n" + body + "\nreturn %r\n}"))
                .function("f", LongUnaryOperator.class);
        for (long i = 0; i < HostUpcall.CALLS_BEFORE_LINKING; i++) {
            function.applyAsLong(0);
        }
        return function;
    }

    private LongUnaryOperator busy() {
        return busy(LongUnaryOperator.class, x -> behaviour.applyAsLong(x), "%r = call @host(%x) -> i64");
    }

    @Test
    void itIsAnUpcallWhereThoseExist() {
        LongUnaryOperator function = busy();
        StackWalker walker = StackWalker.getInstance(StackWalker.Option.SHOW_HIDDEN_FRAMES);
        behaviour = x -> walker.walk(frames -> frames.takeWhile(frame -> !frame.isNativeMethod())
                .filter(frame -> frame.getClassName().startsWith("java.lang.invoke."))
                .count());
        assertThat(function.applyAsLong(0) > 0).isEqualTo(Ffm.EXISTS);
    }

    @Test
    void everyTypeCrosses() {
        Mixed sum = (z, b, c, s, i, l, f, d, x, y, last) ->
                (float) ((z ? 1 : 0) + b + c + s + i + l + f + d + x + y + last);
        LongUnaryOperator function = busy(Mixed.class, sum, """
                %z = ne %x, 0
                %f = call @host(%z, i8 -2, i16 -1, i16 -4, i32 -5, %x, f32 0.5, f64 1.5, i64 10, i64 20, i8 -3) -> f32
                %r = ftosi %f to i64""");
        assertThat(function.applyAsLong(100)).isEqualTo(1 - 2 + 65_535 - 4 - 5 + 100 + 2 + 30 - 3);
    }

    @Test
    void eachThreadGetsItsOwnExceptionAndAnyWordIsAResult() {
        LongUnaryOperator function = busy();
        behaviour = x -> {
            if (x >= 0) {
                throw new IllegalArgumentException("" + x);
            }
            return x;
        };
        LongStream.range(0, 2000).parallel().forEach(x -> {
            assertThatThrownBy(() -> function.applyAsLong(x)).hasMessage("" + x);
            assertThat(function.applyAsLong(HostUpcall.FAILED)).isEqualTo(HostUpcall.FAILED);
        });
    }

    @Test
    void recursionThroughJavaOverflowsCleanly() {
        LongUnaryOperator function = busy();
        behaviour = function;
        assertThat(catchThrowable(() -> function.applyAsLong(0)))
                .isInstanceOfAny(StackOverflowError.class, TrapException.class);
        behaviour = x -> x + 1;
        assertThat(function.applyAsLong(1)).isEqualTo(2);
    }
}
