package dev.fairway.runtime.platform;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Counts events in user mode through {@code perf_event_open}, for some threads and all that they start later. */
public final class PerfCounters implements AutoCloseable {

    private static final long ANY_PROCESSOR = -1;
    private static final long NO_GROUP = -1;
    private static final long CLOSE_ON_EXEC = 8;

    // The first version of struct perf_event_attr, as words.
    private static final int ATTRIBUTE_WORDS = 8;
    private static final long ATTRIBUTE_BYTES = (long) ATTRIBUTE_WORDS * Long.BYTES;
    private static final int TYPE_AND_SIZE = 0;
    private static final int CONFIG = 1;
    private static final int READ_FORMAT = 4;
    private static final int FLAGS = 5;

    private static final long WITH_TIMES_ENABLED_AND_RUNNING = 3;
    private static final long INHERIT = 1 << 1;
    private static final long EXCLUDE_KERNEL = 1 << 5;
    private static final long EXCLUDE_HYPERVISOR = 1 << 6;

    private final Map<PerfEvent, List<Integer>> descriptors = new EnumMap<>(PerfEvent.class);

    /** An event that cannot be counted for every thread is left out. */
    public PerfCounters(List<PerfEvent> events, List<Integer> threads) {
        for (PerfEvent event : events) {
            descriptors.put(
                    event, threads.stream().map(thread -> open(event, thread)).toList());
        }
    }

    public static boolean isAvailable(PerfEvent event) {
        try (PerfCounters counters = new PerfCounters(List.of(event), List.of(0))) {
            return !requireNonNull(counters.descriptors.get(event)).contains(-1);
        }
    }

    private static int open(PerfEvent event, int thread) {
        long[] attributes = new long[ATTRIBUTE_WORDS];
        attributes[TYPE_AND_SIZE] = event.type | (ATTRIBUTE_BYTES << Integer.SIZE);
        attributes[CONFIG] = event.number;
        attributes[READ_FORMAT] = WITH_TIMES_ENABLED_AND_RUNNING;
        attributes[FLAGS] = INHERIT | EXCLUDE_KERNEL | EXCLUDE_HYPERVISOR;
        return (int) SystemCall.PERF_EVENT_OPEN.call(attributes, (long) thread, ANY_PROCESSOR, NO_GROUP, CLOSE_ON_EXEC);
    }

    /** Where events had to take turns on the hardware, each count is scaled up to the whole time. */
    public Map<PerfEvent, Long> read() {
        Map<PerfEvent, Long> totals = new EnumMap<>(PerfEvent.class);
        descriptors.forEach((event, ofThreads) -> {
            long[] sum = new long[3];
            for (int descriptor : ofThreads) {
                long[] words = new long[sum.length];
                if (Libc.call("read", descriptor, words, (long) words.length * Long.BYTES) <= 0) {
                    return;
                }
                Arrays.setAll(sum, i -> sum[i] + words[i]);
            }
            long count = sum[0];
            long enabled = sum[1];
            long running = sum[2];
            if (running > 0) {
                totals.put(event, Math.round((double) count * enabled / running));
            }
        });
        return totals;
    }

    @Override
    public void close() {
        descriptors.values().stream()
                .flatMap(List::stream)
                .filter(descriptor -> descriptor >= 0)
                .forEach(descriptor -> Libc.callInt("close", descriptor));
        descriptors.clear();
    }
}
