package dev.fairway.bench;

import dev.fairway.runtime.NativeBuffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.TimeUnit;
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

/** What reading a long from a {@link NativeBuffer} costs, beside reading one from a direct buffer. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(BufferBenchmark.WORDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class BufferBenchmark {
    static final int WORDS = 2048;

    private final NativeBuffer buffer = NativeBuffer.allocate((long) WORDS * Long.BYTES);
    private final ByteBuffer direct =
            ByteBuffer.allocateDirect(WORDS * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);

    @Benchmark
    public long nativeBuffer() {
        long sum = 0;
        for (int i = 0; i < WORDS; i++) {
            sum += buffer.getLong((long) i * Long.BYTES);
        }
        return sum;
    }

    @Benchmark
    public long byteBuffer() {
        long sum = 0;
        for (int i = 0; i < WORDS; i++) {
            sum += direct.getLong(i * Long.BYTES);
        }
        return sum;
    }

    @TearDown
    public void close() {
        buffer.close();
    }
}
