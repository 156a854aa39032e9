package dev.fairway.runtime;

import dev.fairway.runtime.call.CurrentContext;
import dev.fairway.runtime.call.InterruptWatcher;
import dev.fairway.runtime.convention.CancelRequests;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Lets one thread stop the compiled code that another is running.
 *
 * <pre>{@code
 * Cancellation cancellation = new Cancellation();
 * timer.schedule(cancellation::cancel, 1, SECONDS);
 * long result = cancellation.call(() -> search.applyAsLong(27));
 * }</pre>
 *
 * <p>It concerns only the calls made within {@link #call} or {@link #run}, so a late {@link #cancel} harms nothing.
 * Code that was {@linkplain dev.fairway.opt.CompileOptions#withCancellable compiled as cancellable} stops soon, with a
 * {@link dev.fairway.ir.TrapException} that no catching call catches. Other code, C libraries and host functions run on
 * until they return. Any number of threads may use one cancellation at a time.
 */
public final class Cancellation {
    private final Object lock = new Object();

    /** The context of each thread that is within {@link #run}, once for each time that it is. */
    private final List<Long> contexts = new ArrayList<>();

    private volatile boolean cancelled;

    /** Makes a cancellation that has not been cancelled. */
    public Cancellation() {}

    /**
     * Runs an action so that an interrupt of this thread cancels the compiled code that it calls, within some tens of
     * milliseconds. The thread stays interrupted.
     */
    public static <T> T onInterrupt(Supplier<T> action) {
        return InterruptWatcher.call(action);
    }

    /** Runs an action on this thread, as {@link #run} does, and returns its result. */
    public <T> T call(Supplier<T> action) {
        List<T> result = new ArrayList<>(1);
        run(() -> result.add(action.get()));
        return result.get(0);
    }

    /**
     * Runs an action on this thread, so that {@link #cancel} stops the compiled code that it calls, whether that comes
     * before or meanwhile. What the action throws is thrown on. A virtual thread stays on its carrier until the end.
     */
    public void run(Runnable action) {
        CurrentContext.use(context -> {
            Long boxed = context;
            join(boxed);
            try {
                action.run();
            } finally {
                leave(boxed);
            }
        });
    }

    private void join(Long context) {
        synchronized (lock) {
            contexts.add(context);
            if (cancelled) {
                CancelRequests.add(context);
            }
        }
    }

    private void leave(Long context) {
        synchronized (lock) {
            contexts.remove(context);
            if (cancelled) {
                CancelRequests.withdraw(context);
            }
        }
    }

    /** Asks the code to stop, and does not wait for it. This cannot be undone; cancelling again does nothing. */
    public void cancel() {
        synchronized (lock) {
            if (!cancelled) {
                cancelled = true;
                contexts.forEach(CancelRequests::add);
            }
        }
    }

    /** Tells whether {@link #cancel} has been called, for a host function that runs long. */
    public boolean isCancelled() {
        return cancelled;
    }
}
