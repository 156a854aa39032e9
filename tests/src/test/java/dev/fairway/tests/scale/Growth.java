package dev.fairway.tests.scale;
import java.nio.file.Path;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.List;
import dev.fairway.runtime.Jit;
import java.nio.file.Files;
import dev.fairway.opt.CompileOptions;
import java.util.ArrayList;

import com.sun.management.ThreadMXBean;
import dev.fairway.runtime.Roots;
import dev.fairway.skiff.Skiff;
import java.lang.management.ManagementFactory;

/** Measures what it costs to compile and run a shape in the JIT, on all threads together. */
final class Growth {
    /** How a shape is compiled. */
    enum Mode {
        OPTIMIZED,
        /** Cancellable, and with every loop hot. */
        TIERED;

        Jit.Builder jit() {
            return Jit.builder()
                    .options(CompileOptions.defaults().withThreads(1).withCancellable(this == TIERED))
                    .tiered(this == TIERED)
                    .hotThreshold(BuiltShape.TRIPS - 5)
                    .waitForTiers(true);
        }
    }

    record Cost(long nanos, long bytes) {
        static Cost soFar() {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long[] ids = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread == Thread.currentThread() || thread.getName().equals("fairway-tiers"))
                    .mapToLong(Thread::getId)
                    .toArray();
            return new Cost(
                    LongStream.of(threads.getThreadCpuTime(ids)).sum(),
                    LongStream.of(threads.getThreadAllocatedBytes(ids)).sum());
        }
    }

    private Growth() {}

    /** Takes a size, and names of shapes and modes. Prints each cost, and its ratio to that at a quarter of the size. */
    public static void main(String[] arguments) throws Exception {
        int size = Integer.parseInt(arguments[0]);
        List<String> names = List.of(arguments);
        List<Enum<?>> shapes = new ArrayList<>(List.of(BuiltShape.values()));
        shapes.addAll(List.of(ScriptShape.values()));
        for (Enum<?> shape : shapes) {
            for (Mode mode : Mode.values()) {
                String name = (shape instanceof ScriptShape ? "skiff." : "") + shape;
                if (names.contains(name) && names.contains(mode.name())) {
                    of(shape, mode, size / 4);
                    Cost small = of(shape, mode, size / 4);
                    Cost large = of(shape, mode, size);
                    System.out.printf("%-22s %-9s %6d ms %5.1f %6d MB %5.1f%n", name, mode, large.nanos / 1000000, 1.0 * large.nanos / small.nanos, large.bytes >> 20, 1.0 * large.bytes / small.bytes);
                }
            }
        }
    }

    static Cost of(Enum<?> shape, Mode mode, int size) throws Exception {
        Thread.sleep(50);
        Cost before = Cost.soFar();
        Object result;
        Cost after;
        if (shape instanceof BuiltShape built) {
            Runnable collect = () -> Roots.update((word, tag) -> word == 0 || tag < 1 ? word : word + 1);
            try (Jit jit = mode.jit().hostFunction("collect", Runnable.class, collect).build()) {
                result = jit.compile(built.program(size)).function("work", LongUnaryOperator.class).applyAsLong(1);
                after = Cost.soFar();
            }
        } else {
            try (Skiff skiff = Skiff.builder().jit(mode.jit()).build()) {
                result = skiff.run(Files.writeString(Path.of("/tmp/sk/shape.skiff"), ((ScriptShape) shape).text(size)));
                after = Cost.soFar();
            }
        }
        if (!Long.valueOf((long) size * (size - 1) / 2).equals(result)) System.out.println("WRONG " + result);
        return new Cost(after.nanos - before.nanos, after.bytes - before.bytes);
    }
}
