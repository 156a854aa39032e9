package dev.fairway.runtime.link;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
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
        Function routine =
                flushRoutine.length == 0 ? null : Function.getFunction(new Pointer(Routines.install(flushRoutine)));
        return new Publisher() {
            @Override
            public void flush(long start, long end) {
                if (routine != null) {
                    routine.invokeVoid(new Object[] {start, end});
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
