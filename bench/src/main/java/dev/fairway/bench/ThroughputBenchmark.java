package dev.fairway.bench;

import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.pipeline.PhaseObserver;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.runtime.inspect.Inspection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** How long each workload takes from LLVM IR text to an object file, on one thread: in all, and by phase. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 8, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class ThroughputBenchmark {
    /** Gives each phase the time since the last one ended. A phase on the whole program counts for the next. */
    private static final class Stopwatch implements PhaseObserver {
        final Map<String, long[]> nanoseconds = new LinkedHashMap<>();
        private long last = System.nanoTime();

        void lap(String phase) {
            long now = System.nanoTime();
            nanoseconds.computeIfAbsent(phase, unused -> new long[1])[0] += now - last;
            last = now;
        }

        @Override
        public void afterPhase(String phase, FunctionDefinition function) {
            lap(phase);
        }

        @Override
        public void afterMachinePhase(String phase, String function, Supplier<String> text) {
            lap(phase);
        }
    }

    @Benchmark
    public byte[] whole(Workload workload) {
        long start = System.nanoTime();
        byte[] object = ObjectFile.compile(workload.read(), workload.options());
        Ledger.book("throughput", "nodes/ms", (double) workload.nodes(), (System.nanoTime() - start) / 1e6);
        return object;
    }

    /** Being watched costs a little, so the phases add up to more than the whole. */
    @Benchmark
    public byte[] byPhase(Workload workload) {
        Stopwatch stopwatch = new Stopwatch();
        Unit unit = Unit.of(workload.read());
        stopwatch.lap("read");
        byte[] object = Inspection.of(unit, null, Inspection.Destination.OBJECT_FILE, workload.options(), stopwatch)
                .toElf();
        stopwatch.lap("write");
        stopwatch.nanoseconds.forEach((phase, time) -> Ledger.book(phase, "ms/op", time[0] / 1e6, 1));
        return object;
    }
}
