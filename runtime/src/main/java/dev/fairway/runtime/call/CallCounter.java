package dev.fairway.runtime.call;

import dev.fairway.runtime.platform.ProcessBarrier;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Counts the calls that use a {@link Lifetime}: {@link #run} begins one, and {@link #close} ends it on the same thread.
 * A binding class knows it only by those two interfaces.
 *
 * <p>A thread that calls often takes the <em>lease</em>: one use of the lifetime, under which it counts its calls with
 * plain stores. The holder writes its count and then looks whether it may go on; a closing thread sets the flag and
 * then reads the count. One must see the other, which takes a fence on both sides. The closing thread pays for both, by
 * sending every core through the kernel. The holder's accesses need only stay in order in the machine code, as HotSpot
 * keeps all that are not plain.
 *
 * <p>The count is this very integer, since each further object costs a short call about a nanosecond.
 */
@SuppressWarnings("serial") // It is never serialised.
public final class CallCounter extends AtomicInteger implements Runnable, AutoCloseable {
    /** Ending another thread's lease takes a system call, which pays only after many calls. */
    public static final int CALLS_BEFORE_LEASE = 1000;

    private final Lifetime lifetime;

    /** Once set, it stays. */
    private volatile @Nullable Thread holder;

    private volatile boolean isRefusing;
    private boolean hasLeaseEnded;

    /** Threads may race for this, as it need not be exact. */
    private int callsWithoutLease;

    CallCounter(Lifetime lifetime) {
        this.lifetime = lifetime;
    }

    @Override
    public void run() {
        if (holder != Thread.currentThread()) {
            enterWithoutLease();
            return;
        }
        setOpaque(getPlain() + 1);
        if (isRefusing) {
            close();
            throw lifetime.closed();
        }
    }

    /** The call that takes the lease is the first under it. */
    private void enterWithoutLease() {
        lifetime.enter();
        if (holder == null && ++callsWithoutLease >= CALLS_BEFORE_LEASE && ProcessBarrier.hasBarrier()) {
            synchronized (this) {
                if (holder == null) {
                    set(1);
                    holder = Thread.currentThread();
                }
            }
        }
    }

    /** A call of the holder that began before the lease is not counted under it. */
    @Override
    public void close() {
        int calls = getPlain();
        if (holder != Thread.currentThread() || calls == 0) {
            lifetime.leave();
            return;
        }
        setRelease(calls - 1);
        if (isRefusing) {
            endLeaseIfIdle();
        }
    }

    /** Refuses the holder's later calls, as the lifetime has been closed. */
    void refuse() {
        isRefusing = true;
        endLeaseIfIdle();
    }

    private void endLeaseIfIdle() {
        if (holder != null && endsLease()) {
            lifetime.leave();
        }
    }

    private synchronized boolean endsLease() {
        if (hasLeaseEnded) {
            return false;
        }
        if (holder != Thread.currentThread()) {
            ProcessBarrier.barrier();
        }
        hasLeaseEnded = get() == 0;
        return hasLeaseEnded;
    }
}
