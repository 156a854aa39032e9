package dev.fairway.runtime.memory;

import dev.fairway.codegen.object.Section;
import dev.fairway.runtime.call.Lifetime;
import dev.fairway.runtime.call.PinningProbe;
import dev.fairway.runtime.convention.FaultHandler;
import dev.fairway.runtime.platform.Mapping;
import dev.fairway.runtime.platform.ThisProcess;

/**
 * Address space whose pages become memory from its start on. It is given back by {@link #free}, or once no buffer over
 * it is reachable.
 *
 * <p>The collector does not feel native memory. So it is asked to run whenever all reservations together weigh twice
 * the least that they have weighed since the last time, and some more.
 */
public final class Reservation {
    /** No page is larger. */
    public static final int STEP = 64 << 10;

    private static final long SLACK = 1 << 30;

    /** What one weighs without any memory. The system allows only some tens of thousands. */
    private static final long OWN_WEIGHT = 256 << 10;

    private static long totalWeight;
    private static long leastWeight;

    private final Mapping mapping;
    private final long guardedBytes;
    private long size;
    private long weight;
    private boolean isFreed;

    /** Reserves at least some bytes, and throws a {@link FairwayException} if there is no room. */
    public Reservation(long capacity, boolean isGuarded) {
        int alignment = isGuarded ? FaultHandler.GRANULE : STEP;
        long length = Section.alignUp(Math.max(1, capacity), alignment);
        mapping = Mapping.reserve(length, alignment);
        guardedBytes = isGuarded ? length : 0;
        if (isGuarded) {
            FaultHandler.guard(address(), length);
        }
        weigh(OWN_WEIGHT);
    }

    /** Under {@code -Xcheck:jni}, which is when JNI does not pin, HotSpot objects to a change of its handlers. */
    public static boolean canGuard() {
        return PinningProbe.PINS_IN_PLACE && !ThisProcess.hasLimitedAddressSpace();
    }

    public long address() {
        return mapping.address();
    }

    /** Returns the windows from which all others must be sliced. Call it once. */
    public Windows open(long capacity) {
        Windows windows = Windows.over(address(), capacity, true);
        Lifetime lifetime = new Lifetime("this reservation", this::free);
        windows.all().forEach(window -> Reclaimer.holdWhileReachable(window, lifetime));
        lifetime.close();
        return windows;
    }

    /** Takes a multiple of the {@link #STEP}, and tells whether the system had the memory. */
    public synchronized boolean growTo(long newSize) {
        if (!mapping.commit(size, newSize - size)) {
            return false;
        }
        size = newSize;
        weigh(OWN_WEIGHT + size);
        return true;
    }

    /** Gives the memory back, but leaves the pages accessible. */
    public synchronized void discard() {
        Mapping.discard(address(), size);
        weigh(OWN_WEIGHT);
    }

    public synchronized void free() {
        if (!isFreed) {
            isFreed = true;
            if (guardedBytes > 0) {
                FaultHandler.unguard(address(), guardedBytes);
            }
            mapping.close();
            weigh(0);
        }
    }

    private void weigh(long newWeight) {
        long change = newWeight - weight;
        weight = newWeight;
        if (isTimeToCollect(change)) {
            System.gc();
        }
    }

    private static synchronized boolean isTimeToCollect(long change) {
        // What has just been added cannot be garbage yet.
        boolean isDue = change > 0 && totalWeight > 2 * leastWeight + SLACK;
        totalWeight += change;
        leastWeight = isDue ? totalWeight : Math.min(leastWeight, totalWeight);
        return isDue;
    }
}
