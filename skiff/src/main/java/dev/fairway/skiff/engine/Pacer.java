package dev.fairway.skiff.engine;

import dev.fairway.skiff.heap.Heap;

/**
 * Collects between runs, which frees scripts and gives memory back even if the runs allocate nothing. Runs, scripts and
 * their allocations add to a debt, and a collection is due when that is about as large as the collection's own work.
 */
final class Pacer {
    // What counts as debt, in bytes. A loaded script takes some tens of kilobytes of Java's heap.
    private static final long PER_RUN = 16 << 10;
    private static final long PER_SCRIPT = 1 << 20;
    private static final long PER_CHARACTER = 1 << 10;

    private static final long USUAL_PATIENCE = 16 << 20;

    /** What a script leaves behind stays during the next runs, so it may take only this part of the free room. */
    private static final int PART_OF_FREE_ROOM = 8;

    private final Heap heap;
    private long debt;
    private long patience = USUAL_PATIENCE;
    private long allocatedThen;
    private long workThen;

    Pacer(Heap heap) {
        this.heap = heap;
    }

    void noteScript(int characters) {
        debt += PER_SCRIPT + PER_CHARACTER * characters;
    }

    void afterRun() {
        debt += PER_RUN;
        long allocated = heap.allocated() - allocatedThen;
        if (debt + allocated < patience && allocated < heap.free() / PART_OF_FREE_ROOM) {
            return;
        }
        heap.collect(0);
        long work = heap.work();
        // The results of a large job are often dropped soon, so the next collections come early, and back off.
        boolean hasSwollen = work > USUAL_PATIENCE && work > 2 * workThen;
        patience = hasSwollen ? PER_SCRIPT : Math.min(2 * patience, Math.max(USUAL_PATIENCE, work));
        debt = 0;
        allocatedThen = heap.allocated();
        workThen = work;
    }
}
