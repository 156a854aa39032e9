package dev.fairway.runtime.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The long form of {@link SoakTest}, which also watches resident memory. {@code tests/scripts/soak} runs it. */
public final class Soak {
    private static final int SAMPLES = 5;

    // What may grow after the first sample: room for the JVM's own doings, but not for 50 bytes in each of 80,000
    // cycles.
    private static final long RESIDENT_SLACK = 3 << 20;
    private static final long HEAP_SLACK = 1 << 20;
    private static final long CODE_SLACK = 32 << 10;
    private static final long COUNT_SLACK = 16;

    private Soak() {}

    /** Takes the number of cycles, the seconds for each run of eight threads, and the kinds of cycle if not all. */
    public static void main(String[] arguments) {
        int cycles = Integer.parseInt(arguments[0]);
        long seconds = Long.parseLong(arguments[1]);
        List<Cycles.Kind> kinds = arguments.length == 2
                ? List.of(Cycles.Kind.values())
                : Stream.of(arguments).skip(2).map(Cycles.Kind::valueOf).toList();
        kinds.forEach(kind -> runCycles(kind, cycles));
        for (boolean tiered : List.of(false, true)) {
            long start = System.nanoTime();
            long steps = Crowd.run(tiered, done -> System.nanoTime() - start < TimeUnit.SECONDS.toNanos(seconds));
            System.out.printf("%d threads%s: %d steps, none wrong%n", Crowd.THREADS, tiered ? ", tiered" : "", steps);
        }
    }

    private static void runCycles(Cycles.Kind kind, int count) {
        List<Census> samples = new ArrayList<>();
        try (Cycles cycles = new Cycles(kind)) {
            for (int i = 1; i <= SAMPLES; i++) {
                cycles.run(count / SAMPLES);
                Census now = Census.take();
                samples.add(now);
                System.out.printf(
                        "%-19s %7d cycles: %6d KiB resident, %5d KiB heap, %3d mappings, %2d files, %5d code bytes%n",
                        kind,
                        i * (count / SAMPLES),
                        now.residentBytes() >> 10,
                        now.heapBytes() >> 10,
                        now.mappings(),
                        now.files(),
                        now.stubBytes() + cycles.codeCacheUsed());
            }
            assertThat(cycles.codeCacheUsed()).as("code cache").isLessThan(CODE_SLACK);
        }
        Census first = samples.get(0);
        Census last = samples.get(SAMPLES - 1);
        assertThat(last.residentBytes()).as("resident bytes").isGreaterThan(last.heapBytes());
        assertThat(last.residentBytes()).as("resident bytes").isLessThan(first.residentBytes() + RESIDENT_SLACK);
        assertThat(last.heapBytes()).as("heap bytes").isLessThan(first.heapBytes() + HEAP_SLACK);
        assertThat(last.stubBytes()).as("bytes of stubs").isLessThan(first.stubBytes() + CODE_SLACK);
        assertThat(last.mappings()).as("mappings").isLessThan(first.mappings() + COUNT_SLACK);
        assertThat(last.files()).as("open files").isLessThan(first.files() + COUNT_SLACK);
    }
}
