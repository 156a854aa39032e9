package dev.fairway.runtime.memory;

import dev.fairway.runtime.call.Lifetime;
import dev.fairway.runtime.platform.Mapping;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Puts off freeing memory until no byte buffer over it is reachable. A buffer is reachable during each access to it,
 * and from each of its slices and views, so no access can touch memory that has been given to something else.
 */
public final class Reclaimer {
    private static final Cleaner CLEANER = Cleaner.create();

    /** The collector does not feel native memory. So it is asked to run when this much waits, as for direct buffers. */
    private static final long MAX_WAITING_BYTES = 256 << 20;

    /** Discarded pages keep their page tables, at a word for each page. */
    private static final int BYTES_PER_TABLE_BYTE = Mapping.PAGE_BYTES / Long.BYTES;

    private static final AtomicLong WAITING = new AtomicLong();

    private Reclaimer() {}

    /** Makes a buffer that is no view of another one a user of a lifetime. */
    public static void holdWhileReachable(ByteBuffer root, Lifetime lifetime) {
        lifetime.enter();
        CLEANER.register(root, lifetime::leave);
    }

    /** Gives up the contents of writable memory from the C heap, whose lifetime is about to be closed. */
    public static void retire(long address, Windows windows, Lifetime lifetime) {
        windows.all().forEach(window -> holdWhileReachable(window, lifetime));
        long discarded = Mapping.discard(address, windows.size());
        long kept = windows.size() - discarded + discarded / BYTES_PER_TABLE_BYTE;
        CLEANER.register(windows, () -> WAITING.updateAndGet(bytes -> Math.max(0, bytes - kept)));
        if (WAITING.addAndGet(kept) > MAX_WAITING_BYTES) {
            WAITING.set(0);
            System.gc();
        }
    }
}
