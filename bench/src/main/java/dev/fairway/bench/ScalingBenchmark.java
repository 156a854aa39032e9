package dev.fairway.bench;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.runtime.ObjectFile;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Shows how the cost of compiling grows from a tenth of each {@link Shape}'s full size to all of it, from LLVM IR text
 * to an object file on one thread, as {@code fairway compile} does it. Memory is the bytes allocated, which bound what
 * is held at any time.
 *
 * <p>The sizes take turns in one warm JVM. A machine's speed drifts, so each large compilation is held against the
 * small ones just before and after it, and the round with the median ratio counts.
 */
public final class ScalingBenchmark {
    private static final int GROWTH = 10;
    private static final double MAX_COST_RATIO = 12;
    private static final int ROUNDS = Integer.getInteger("rounds", 5);

    /** The share of the full size that counts as large, as the JVM's interpreter would take hours over all of it. */
    private static final int PERCENT = Integer.getInteger("percent", 100);

    private static final boolean IS_INTERPRETED = ManagementFactory.getCompilationMXBean() == null;
    private static final double MEGA = 1e6;

    private record Cost(long nanos, long bytes) {}

    private record Round(Cost before, Cost large, Cost after) {
        double ratio(ToLongFunction<Cost> measure) {
            return 2.0 * measure.applyAsLong(large) / (measure.applyAsLong(before) + measure.applyAsLong(after));
        }
    }

    private ScalingBenchmark() {}

    /** Takes names of shapes and levels, or none for all. Exits with 1 if the ratio of memory is above 12, or under
     * {@code -Xint} that of time. Compiled code shows cache misses, which say nothing about the work. */
    public static void main(String[] arguments) {
        System.out.printf("%-13s %-5s %9s %7s %11s %9s %7s%n", "shape", "level", "ms", "ratio", "range", "MB", "ratio");
        boolean linear = true;
        for (Shape shape : chosen(Shape.values(), arguments)) {
            for (OptimizationLevel level : chosen(OptimizationLevel.values(), arguments)) {
                linear &= report(shape, level);
            }
        }
        System.exit(linear ? 0 : 1);
    }

    private static <E extends Enum<E>> List<E> chosen(E[] all, String[] names) {
        List<E> named = Stream.of(all)
                .filter(each -> List.of(names).contains(each.name()))
                .toList();
        return named.isEmpty() ? List.of(all) : named;
    }

    private static boolean report(Shape shape, OptimizationLevel level) {
        CompileOptions options = CompileOptions.defaults().withLevel(level).withThreads(1);
        int size = shape.fullSize() / 100 * PERCENT;
        String smallText = shape.llvm(size / GROWTH);
        String largeText = shape.llvm(size);
        measure(smallText, IS_INTERPRETED ? 1 : GROWTH, options); // This only warms the JVM up.
        List<Round> rounds = new ArrayList<>();
        for (Cost before = measure(smallText, GROWTH, options); rounds.size() < ROUNDS; ) {
            Round round = new Round(before, measure(largeText, 1, options), measure(smallText, GROWTH, options));
            rounds.add(round);
            before = round.after;
        }
        rounds.sort(Comparator.comparingDouble(round -> round.ratio(Cost::nanos)));
        Round median = rounds.get(ROUNDS / 2);
        double timeRatio = median.ratio(Cost::nanos);
        double memoryRatio = median.ratio(Cost::bytes);
        System.out.printf(
                Locale.ROOT,
                "%-13s %-5s %9.0f %7.1f %5.1f-%-5.1f %9.0f %7.1f%n",
                shape,
                level,
                median.large.nanos / MEGA,
                timeRatio,
                rounds.get(0).ratio(Cost::nanos),
                rounds.get(ROUNDS - 1).ratio(Cost::nanos),
                median.large.bytes / MEGA,
                memoryRatio);
        return (!IS_INTERPRETED || timeRatio <= MAX_COST_RATIO) && memoryRatio <= MAX_COST_RATIO;
    }

    /** Returns the mean of several compilations, so that a small program too pays its share of garbage collection. */
    private static Cost measure(String text, int times, CompileOptions options) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        System.gc();
        long bytes = thread.getCurrentThreadAllocatedBytes();
        OperatingSystemMXBean process = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long start = process.getProcessCpuTime();
        for (int i = 0; i < times; i++) {
            ObjectFile.compile(Unit.of(LlvmImporter.parse("shape.ll", text)).expendable(), options);
        }
        return new Cost(
                (process.getProcessCpuTime() - start) / times,
                (thread.getCurrentThreadAllocatedBytes() - bytes) / times);
    }
}
