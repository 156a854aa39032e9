package dev.fairway.bench;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Function;
import com.sun.jna.Pointer;
import dev.fairway.ir.text.Fir;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import java.util.function.LongBinaryOperator;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What one call costs, from Java into compiled code and back out, beside JNA's ways to make the same calls. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class CallBenchmark {
    private static final int REPEATS = 1000;

    private static final String PROGRAM = """
            function @add(%a: i64, %b: i64) -> i64 {
                %sum = add %a, %b
                return %sum
            }
            c function @add_in_c(%a: i64, %b: i64) -> i64 {
                %sum = add %a, %b
                return %sum
            }
            function @first(%p: ptr) -> i64 {
                %first = load i64 %p
                return %first
            }
            function @add_firsts(%p: ptr, %q: ptr) -> i64 {
                %a = load i64 %p
                %b = load i64 %q
                %sum = add %a, %b
                return %sum
            }
            function @step(%a: i64) -> i64 no_inline {
                %next = add %a, 1
                %overflows = slt %next, %a
                branch %overflows, fail, exit
            fail:
                trap
            exit:
                return %next
            }
            function @repeat_managed(%times: i64) -> i64 {
                jump loop(0)
            loop(%done: i64):
                %next = call @step(%done)
                %more = slt %next, %times
                branch %more, loop(%next), exit
            exit:
                return %next
            }
            function @repeat_catching(%times: i64) -> i64 {
                jump loop(0)
            loop(%done: i64):
                %next, %error, _, _, _ = call @step(%done) catching
                %trapped = ne %error, null
                branch %trapped, exit, returned
            returned:
                %more = slt %next, %times
                branch %more, loop(%next), exit
            exit:
                return %next
            }
            function @both(%a: i64, %b: i64) -> i64, i64 {
                return %b, %a
            }
            function @address_of_host() -> ptr {
                return @host
            }
            function @repeat(%function: ptr, %times: i64) -> i64 {
                jump loop(0)
            loop(%done: i64):
                %next = call c %function(%done, i64 1) -> i64
                %more = slt %next, %times
                branch %more, loop(%next), exit
            exit:
                return %next
            }
            """;

    /** The host function, as JNA calls it. */
    public interface Adder extends Callback {
        long invoke(long a, long b);
    }

    interface OnArray {
        long first(long[] words);
    }

    interface OnArrays {
        long addFirsts(long[] some, long[] others);
    }

    interface OnBuffer {
        long first(ByteBuffer words);
    }

    record Pair(long first, long second) {}

    interface ToPair {
        Pair both(long a, long b);
    }

    private final Jit jit = Jit.builder()
            .hostFunction("host", LongBinaryOperator.class, Long::sum)
            .build();
    private final Code code = jit.compile(Fir.parse("calls.fir", PROGRAM));
    private final LongBinaryOperator managed = code.function("add", LongBinaryOperator.class);
    private final LongBinaryOperator plain = code.function("add_in_c", LongBinaryOperator.class);
    private final LongBinaryOperator repeat = code.function("repeat", LongBinaryOperator.class);
    private final Function jnaFunction = Function.getFunction(new Pointer(code.address("add_in_c")));
    private final long host =
            code.function("address_of_host", LongSupplier.class).getAsLong();
    private final OnArray onArray = code.function("first", OnArray.class);
    private final OnArrays onArrays = code.function("add_firsts", OnArrays.class);
    private final LongUnaryOperator repeatManaged = code.function("repeat_managed", LongUnaryOperator.class);
    private final LongUnaryOperator repeatCatching = code.function("repeat_catching", LongUnaryOperator.class);
    private final OnBuffer onBuffer = code.function("first", OnBuffer.class);
    private final ToPair toPair = code.function("both", ToPair.class);
    private final long[] array = new long[1];
    private final long[] otherArray = new long[1];
    private final ByteBuffer heap = ByteBuffer.allocate(Long.BYTES);
    private final ByteBuffer direct = ByteBuffer.allocateDirect(Long.BYTES);
    private final Adder adder = Long::sum;
    private long operand = 20;

    @Benchmark
    public long javaWithArray() {
        return onArray.first(array);
    }

    @Benchmark
    public long javaWithTwoArrays() {
        return onArrays.addFirsts(array, otherArray);
    }

    @Benchmark
    public long javaWithHeapBuffer() {
        return onBuffer.first(heap);
    }

    @Benchmark
    public long javaWithDirectBuffer() {
        return onBuffer.first(direct);
    }

    @Benchmark
    public long javaWithRecord() {
        return toPair.both(operand++, 22).second();
    }

    @Benchmark
    public long javaToManaged() {
        return managed.applyAsLong(operand++, 22);
    }

    @Benchmark
    public long javaToC() {
        return plain.applyAsLong(operand++, 22);
    }

    @Benchmark
    public Object javaToCByJnaInvoke() {
        return jnaFunction.invoke(Long.class, new Object[] {operand++, 22L});
    }

    @Benchmark
    @OperationsPerInvocation(REPEATS)
    public long managedToManaged() {
        return repeatManaged.applyAsLong(REPEATS);
    }

    @Benchmark
    @OperationsPerInvocation(REPEATS)
    public long managedToManagedCatching() {
        return repeatCatching.applyAsLong(REPEATS);
    }

    @Benchmark
    @OperationsPerInvocation(REPEATS)
    public long managedToJava() {
        return repeat.applyAsLong(host, REPEATS);
    }

    @Benchmark
    @OperationsPerInvocation(REPEATS)
    public long managedToJavaByJnaCallback() {
        return repeat.applyAsLong(Pointer.nativeValue(CallbackReference.getFunctionPointer(adder)), REPEATS);
    }

    @TearDown
    public void close() {
        jit.close();
    }
}
