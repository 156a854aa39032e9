package dev.fairway.runtime.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.runtime.link.Stubs;
import dev.fairway.runtime.platform.MemoryMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * What this process holds.
 *
 * @param mappings all but those for the JVM's own code, which qemu cuts into pieces that come and go by the hundred.
 *     They alone can be both written and run.
 * @param codeMappings those of the mappings that belong to the code caches of JITs
 * @param stubBytes the runtime's own code, which belongs to no JIT
 */
record Census(long residentBytes, long heapBytes, long mappings, long codeMappings, long files, long stubBytes) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    static Census take() {
        System.gc();
        Runtime runtime = Runtime.getRuntime();
        long heap = runtime.totalMemory() - runtime.freeMemory();
        try (Stream<Path> files = Files.list(Path.of("/proc/self/fd"))) {
            List<String> mappings = MemoryMap.lines();
            return new Census(
                    resident(mappings),
                    heap,
                    mappings.stream().filter(line -> !line.contains(" rwxp ")).count(),
                    mappings.stream()
                            .filter(line -> line.contains("fairway-code"))
                            .count(),
                    files.count(),
                    Stubs.usedBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Under qemu, the kernel also counts the emulator's own memory, which is not among the given mappings. */
    private static long resident(List<String> mappings) throws IOException {
        long bytes = 0;
        boolean isOwn = false;
        for (String line : Files.readAllLines(Path.of("/proc/self/smaps"))) {
            if (line.matches("\\p{XDigit}+-.*")) {
                long start = MemoryMap.startOf(line);
                isOwn = mappings.stream().anyMatch(mapping -> MemoryMap.holds(mapping, start));
            } else if (isOwn && line.startsWith("Rss:")) {
                bytes += 1024 * Long.parseLong(line.replaceAll("\\D", ""));
            }
        }
        return bytes;
    }

    /** Waits until an amount is no longer positive, as code that is being recompiled is freed a little later. */
    static void awaitZero(String what, LongSupplier amount) {
        long start = System.nanoTime();
        while (amount.getAsLong() > 0 && System.nanoTime() - start < PATIENCE.toNanos()) {
            LockSupport.parkNanos(1_000_000);
        }
        assertThat(amount.getAsLong()).as(what).isNotPositive();
    }
}
