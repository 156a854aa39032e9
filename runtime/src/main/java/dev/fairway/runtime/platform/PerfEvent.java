package dev.fairway.runtime.platform;

import java.util.List;

/** Something that the kernel can count for a process, by its type and number in {@code linux/perf_event.h}. */
public enum PerfEvent {
    CYCLES(0, 0),
    INSTRUCTIONS(0, 1),
    BRANCH_MISSES(0, 5),
    /** Nanoseconds on a processor. It needs no hardware. */
    TASK_CLOCK(1, 1);

    public static final List<PerfEvent> HARDWARE = List.of(CYCLES, INSTRUCTIONS, BRANCH_MISSES);

    final int type;
    final int number;

    PerfEvent(int type, int number) {
        this.type = type;
        this.number = number;
    }
}
