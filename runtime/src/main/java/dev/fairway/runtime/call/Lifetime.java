package dev.fairway.runtime.call;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Frees something once it has been closed and its last user has left. */
public final class Lifetime {

    private static final long CLOSED = Long.MIN_VALUE;

    /** The count of users, and the sign bit once closed. After that the count only falls. */
    private final AtomicLong state = new AtomicLong();

    final CallCounter calls = new CallCounter(this);

    private final String what;
    private final Runnable free;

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

    IllegalStateException closed() {
        return new IllegalStateException(what + " has been closed");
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
        calls.refuse();
    }
}
