package dev.fairway.runtime.link;

import dev.fairway.runtime.platform.NativeRoutine;
import dev.fairway.runtime.platform.ProcessBarrier;

/**
 * Makes instructions that were written as data safe to run. Where instruction caches do not follow stores, the writer
 * flushes the range for all cores, and then each core that may run it must drop what it has fetched ahead.
 */
interface Publisher {
    /** Takes addresses at which the code runs. */
    void flush(long start, long end);

    /** Follows the flushes of an image, before any thread learns its addresses. */
    void synchronizeCores();

    /** Returns a publisher that calls the given {@link LinkRules#instructionCacheFlush}, unless it is empty. */
    static Publisher using(byte[] flushRoutine) {
        NativeRoutine routine = flushRoutine.length == 0 ? null : new NativeRoutine(Routines.install(flushRoutine));
        return new Publisher() {
            @Override
            public void flush(long start, long end) {
                if (routine != null) {
                    routine.call(start, end);
                }
            }

            @Override
            public void synchronizeCores() {
                if (routine != null) {
                    ProcessBarrier.refetchInstructions();
                }
            }
        };
    }
}
