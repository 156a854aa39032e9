package dev.fairway.runtime.call;

import dev.fairway.runtime.platform.ProcessBarrier;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Frees something once it has been closed and its last user has left. */
public final class Lifetime {
    /** Ending another thread's lease takes a system call, which pays only after many calls. */
    public static final int CALLS_BEFORE_LEASE = 1000;

    private static final long CLOSED = Long.MIN_VALUE;

    /** The count of users, and the sign bit once closed. After that the count only falls. */
    private final AtomicLong state = new AtomicLong();

    /** Once set, it stays. It counts as one user until it has ended, which is after closing. */
    private final AtomicReference<@Nullable Lease> lease = new AtomicReference<>();

    private final String what;
    private final Runnable free;

    /** Threads may race for this, as it need not be exact. */
    private int callsWithoutLease;

    /** Takes what to call the thing in an error, and how to free it. */
    public Lifetime(String what, Runnable free) {
        this.what = what;
        this.free = free;
    }

    /** Begins a use, which {@link #leave} must end. Throws {@link IllegalStateException} after closing. */
    public void enter() {
        long users;
        do {
            users = state.get();
            if (users < 0) {
                throw closed();
            }
        } while (!state.compareAndSet(users, users + 1));
    }

    public void leave() {
        if (state.decrementAndGet() == CLOSED) {
            free.run();
        }
    }

    private IllegalStateException closed() {
        return new IllegalStateException(what + " has been closed");
    }

    /**
     * Like {@link #enter}, for a use that this same thread ends by {@link #leaveCall}. A busy caller may get a lease.
     */
    void enterCall() {
        Lease held = lease.get();
        if (held != null && held.isMine()) {
            held.enter();
            if (isClosed()) {
                leaveCall();
                throw closed();
            }
        } else {
            enter();
            if (held == null && ++callsWithoutLease >= CALLS_BEFORE_LEASE && ProcessBarrier.hasBarrier()) {
                lease.compareAndSet(null, new Lease());
            }
        }
    }

    void leaveCall() {
        Lease held = lease.get();
        if (held == null || !held.countsMyCall()) {
            leave();
            return;
        }
        held.leave();
        if (isClosed() && held.endIfIdle()) {
            leave();
        }
    }

    /** Does an action as one use. */
    public <R> R during(Supplier<R> action) {
        enter();
        try {
            return action.get();
        } finally {
            leave();
        }
    }

    /** Throws {@link IllegalStateException} after closing. */
    public void requireOpen() {
        if (isClosed()) {
            throw closed();
        }
    }

    public boolean isClosed() {
        return state.get() < 0;
    }

    /** Refuses new users. It does not wait for the present ones, so that one of them may call it. */
    public void close() {
        if (state.getAndUpdate(users -> users | CLOSED) == 0) {
            free.run();
        }
        Lease held = lease.get();
        if (held != null && held.endIfIdle()) {
            leave();
        }
    }
}
