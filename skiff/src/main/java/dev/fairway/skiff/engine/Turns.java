package dev.fairway.skiff.engine;

import dev.fairway.ir.FairwayException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets threads use an engine in turn, and frees it once it has been closed or dropped and the last of them has left.
 * A thread that has its turn may take it again, as a host function does.
 */
final class Turns {
    private static final Cleaner CLEANER = Cleaner.create();

    private final ReentrantLock lock = new ReentrantLock();
    private final Cleaner.Cleanable freeing;
    private volatile boolean isClosed;
    private boolean isFreed;

    /** Takes how to free the engine, which must not refer to this object. */
    Turns(Runnable free) {
        freeing = CLEANER.register(this, free);
    }

    /** Does an action that needs nothing which closing frees. */
    <T extends @Nullable Object> T takeEvenIfClosed(Supplier<T> action) {
        try {
            if (!lock.tryLock()) {
                lock.lockInterruptibly();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FairwayException("interrupted while another thread was using the engine", e);
        }
        try {
            return action.get();
        } finally {
            lock.unlock();
            freeIfClosedAndIdle();
            Reference.reachabilityFence(this);
        }
    }

    /** Throws {@link IllegalStateException} once the engine has been freed. */
    <T extends @Nullable Object> T take(Supplier<T> action) {
        return takeEvenIfClosed(() -> {
            if (isFreed) {
                requireOpen();
            }
            return action.get();
        });
    }

    void requireOpen() {
        if (isClosed) {
            throw new IllegalStateException("this engine has been closed");
        }
    }

    boolean isClosed() {
        return isClosed;
    }

    void close() {
        isClosed = true;
        freeIfClosedAndIdle();
    }

    private void freeIfClosedAndIdle() {
        if (isClosed && !lock.isHeldByCurrentThread() && lock.tryLock()) {
            try {
                isFreed = true;
                freeing.clean();
            } finally {
                lock.unlock();
            }
        }
    }
}
