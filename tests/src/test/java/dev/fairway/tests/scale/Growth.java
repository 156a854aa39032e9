package dev.fairway.tests.scale;

import com.sun.management.ThreadMXBean;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.Jit;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Shows how the cost of compiling and running each {@link JitShape} grows from a quarter of a size to all of it. */
final class Growth {
    static final int FACTOR = 4;

    private static final int WARM_UP_SIZE = 2 * BuiltShape.TRIPS;

    /** How a shape is compiled. */
    enum Mode {
        OPTIMIZED,
        /** Cancellable, and with a compilation of its own for each loop. */
        TIERED;

        Jit.Builder jit() {
            return Jit.builder()
                    .options(CompileOptions.defaults().withThreads(1).withCancellable(this == TIERED))
                    .tiered(this == TIERED)
                    .hotThreshold(BuiltShape.TRIPS - 5)
                    .waitForTiers(true);
        }
    }

    /** CPU time, and bytes allocated. */
    private record Cost(long nanos, long bytes) {}

    private Growth() {}

    static List<JitShape> shapes() {
        return Stream.<JitShape>concat(Stream.of(BuiltShape.values()), Stream.of(ScriptShape.values()))
                .toList();
    }

    /**
     * Takes a size, and then pairs such as {@code ROOTS/TIERED}, or none for all. For each it prints the milliseconds
     * and the megabytes, each followed by its ratio.
     */
    public static void main(String[] arguments) {
        int size = Integer.parseInt(arguments[0]);
        for (JitShape shape : shapes()) {
            for (Mode mode : Mode.values()) {
                String name = shape + "/" + mode;
                if (arguments.length == 1 || List.of(arguments).contains(name)) {
                    measure(shape, mode, WARM_UP_SIZE); // Loading classes allocates too.
                    Cost small = measure(shape, mode, size / FACTOR);
                    Cost large = measure(shape, mode, size);
                    System.out.printf(
                            Locale.ROOT,
                            "%-32s %6d %5.1f %6d %5.1f%n",
                            name,
                            large.nanos / 1_000_000,
                            (double) large.nanos / small.nanos,
                            large.bytes >> 20,
                            (double) large.bytes / small.bytes);
                }
            }
        }
    }

    /** A new thread has a count of its own, and so has the new JIT's compiler, which the listener runs on. */
    private static Cost measure(JitShape shape, Mode mode, int size) {
        ThreadMXBean bean = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Map<Thread, Cost> costs = new ConcurrentHashMap<>();
        Runnable note = () -> costs.put(
                Thread.currentThread(),
                new Cost(bean.getCurrentThreadCpuTime(), bean.getCurrentThreadAllocatedBytes()));
        Jit.Builder jit = mode.jit().listener(compilation -> {
            compilation.failure().ifPresent(failure -> System.out.println("a compilation failed: " + failure));
            note.run();
        });
        long sum = CompletableFuture.supplyAsync(
                        () -> {
                            long result = shape.run(size, jit);
                            note.run();
                            return result;
                        },
                        task -> new Thread(task).start())
                .join();
        if (sum != JitShape.sumBelow(size)) {
            throw new AssertionError(shape + " of size " + size + " gave " + sum);
        }
        return new Cost(
                costs.values().stream().mapToLong(Cost::nanos).sum(),
                costs.values().stream().mapToLong(Cost::bytes).sum());
    }
}
