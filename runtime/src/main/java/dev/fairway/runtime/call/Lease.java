package dev.fairway.runtime.call;

import dev.fairway.runtime.platform.ProcessBarrier;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One use of a {@link Lifetime}, under which one thread counts its calls with plain stores. The two atomic updates that
 * this saves would take nearly half the time of a short call.
 *
 * <p>The holder writes its count and then looks whether it may go on; another thread makes a change and then reads the
 * count. One of them must see the other, which takes a fence on both sides. The other thread, which comes rarely, pays
 * for both by sending every core through the kernel. The holder's accesses need only stay in order in the machine
 * code, as HotSpot keeps all that are not plain.
 */
final class Lease {
    private final Thread holder = Thread.currentThread();

    /** How many of the holder's calls are running. The first is the one that takes the lease. */
    private final AtomicInteger calls = new AtomicInteger(1);

    private final AtomicBoolean isEnded = new AtomicBoolean();

    boolean isMine() {
        return holder == Thread.currentThread();
    }

    /** Tells whether this thread's innermost call is counted here. It is not if it began before the lease. */
    boolean countsMyCall() {
        return isMine() && calls.getPlain() > 0;
    }

    void enter() {
        calls.setOpaque(calls.getPlain() + 1);
    }

    void leave() {
        calls.setRelease(calls.getPlain() - 1);
    }

    /** Tells whether no call is running. If so, any later one sees what this thread has written so far. */
    boolean isIdle() {
        if (!isMine()) {
            ProcessBarrier.barrier();
        }
        return calls.get() == 0;
    }

    /** Ends the lease if no call is running, and returns true for the one thread that did. */
    boolean endIfIdle() {
        return !isEnded.get() && isIdle() && !isEnded.getAndSet(true);
    }
}
