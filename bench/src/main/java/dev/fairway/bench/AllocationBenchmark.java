package dev.fairway.bench;

import com.sun.management.ThreadMXBean;
import dev.fairway.ir.Program;
import dev.fairway.runtime.ObjectFile;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** How many bytes are allocated for each node of a workload's input, while it is read and while it is compiled. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class AllocationBenchmark {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Benchmark
    public byte[] perNode(Workload workload) {
        long start = THREADS.getCurrentThreadAllocatedBytes();
        Program program = workload.read();
        long read = THREADS.getCurrentThreadAllocatedBytes();
        byte[] object = ObjectFile.compile(program, workload.options());
        long compiled = THREADS.getCurrentThreadAllocatedBytes();
        Ledger.book("read", "B/node", (double) (read - start), (double) workload.nodes());
        Ledger.book("compile", "B/node", (double) (compiled - read), (double) workload.nodes());
        return object;
    }
}
