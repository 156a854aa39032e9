package dev.fairway.runtime.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.text.Fir;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import java.util.function.LongUnaryOperator;

/** A compiled program with code, constants, data, a loop and a trap, whose names and results are all its own. */
final class Subject implements AutoCloseable {
    private static final String TEXT = """
            constant @factors = i64 NUMBER, i64 3
            data @calls = i64 0
            function @sum_NUMBER(%count: i64) -> i64 {
                %before = atomic_add @calls, i64 1
                %share = sdiv i64 1, %count
                jump loop(i64 0, i64 0)
            loop(%i: i64, %sum: i64):
                %parity = and %i, 1
                %distance = shl %parity, 3
                %place = offset @factors, %distance
                %factor = load i64 %place
                %more = add %sum, %factor
                %next = add %i, 1
                %again = slt %next, %count
                branch %again, loop(%next, %more), done
            done:
                %plain = add %more, %share
                %result = FINISH
                return %result
            }
            """;

    private static final String HOST_FUNCTION = "negate";

    private final long number;
    private final Code code;
    private final LongUnaryOperator sum;
    private volatile boolean closing;

    /** Takes a JIT that {@link #jit} made. */
    Subject(Jit jit, long number, boolean callsHost) {
        String finish = callsHost ? "call c @" + HOST_FUNCTION + "(%plain) -> i64" : "sub i64 0, %plain";
        this.number = number;
        this.code = jit.compile(
                Fir.parse("subject.fir", TEXT.replace("NUMBER", "" + number).replace("FINISH", finish)));
        this.sum = code.function("sum_" + number, LongUnaryOperator.class);
    }

    /** Returns a JIT in which, if it is tiered, a few hundred iterations make a function hot. */
    static Jit jit(boolean tiered, Recompilations recompilations) {
        return Jit.builder()
                .listener(recompilations)
                .tiered(tiered)
                .hotThreshold(50)
                .hostFunction(HOST_FUNCTION, LongUnaryOperator.class, value -> -value)
                .build();
    }

    /** Checks the result of a call, and the trap of another. A call may be refused only once closing has begun. */
    void check(int pairs) {
        try {
            assertThat(sum.applyAsLong(2L * pairs)).isEqualTo(-pairs * (number + 3));
            long none = sum.applyAsLong(0);
            throw new AssertionError("a division by zero gave " + none);
        } catch (TrapException e) {
            assertThat(e.function()).isEqualTo("sum_" + number);
        } catch (IllegalStateException e) {
            if (!closing) {
                throw e;
            }
        }
    }

    @Override
    public void close() {
        closing = true;
        code.close();
    }
}
