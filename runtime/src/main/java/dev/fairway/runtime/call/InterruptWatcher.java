package dev.fairway.runtime.call;

import dev.fairway.runtime.convention.CancelRequests;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Turns the interrupt of a thread into a request to cancel its compiled code. Java tells nobody of an interrupt, so a
 * daemon thread looks at the callers now and then. It ends when there has been none for a while.
 */
public final class InterruptWatcher {
    private static final long PAUSE_NANOSECONDS = 10_000_000;
    private static final int IDLE_ROUNDS = 100;

    private static final Set<Caller> CALLERS = ConcurrentHashMap.newKeySet();

    /** Weak, so that a pooled thread does not keep Fairway's classes. It holds null for a virtual thread. */
    private static final ThreadLocal<WeakReference<Caller>> OWN = ThreadLocal.withInitial(InterruptWatcher::enrol);

    private static final AtomicBoolean IS_WATCHING = new AtomicBoolean();

    /**
     * The thread and the watcher each write their flag before they read the other's, so no request outlives its call.
     */
    private static final class Caller {
        final Thread thread = Thread.currentThread();
        final long context;
        volatile boolean isInCall;
        volatile boolean isRequested;

        Caller(long context) {
            this.context = context;
        }

        <T> T call(Supplier<T> action) {
            boolean isNested = isInCall;
            isInCall = true;
            try {
                if (!IS_WATCHING.get()) {
                    startWatching();
                }
                return action.get();
            } finally {
                isInCall = isNested;
                if (isRequested) {
                    withdraw();
                }
            }
        }

        synchronized void request() {
            if (!isRequested) {
                isRequested = true;
                if (isInCall) {
                    CancelRequests.add(context);
                } else {
                    isRequested = false;
                }
            }
        }

        private synchronized void withdraw() {
            if (isRequested) {
                isRequested = false;
                CancelRequests.withdraw(context);
            }
        }
    }

    private InterruptWatcher() {}

    public static <T> T call(Supplier<T> action) {
        Caller caller = OWN.get().get();
        return caller != null ? caller.call(action) : callPinned(action);
    }

    /** A virtual thread has a context only while it is pinned. */
    private static <T> T callPinned(Supplier<T> action) {
        List<T> result = new ArrayList<>(1);
        CurrentContext.use(context -> {
            Caller caller = new Caller(context);
            CALLERS.add(caller);
            try {
                result.add(caller.call(action));
            } finally {
                CALLERS.remove(caller);
            }
        });
        return result.get(0);
    }

    private static WeakReference<Caller> enrol() {
        Caller[] made = new Caller[1];
        if (!Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread")) {
            CurrentContext.use(context -> made[0] = new Caller(context));
            CALLERS.add(made[0]);
        }
        return new WeakReference<>(made[0]);
    }

    private static void startWatching() {
        if (IS_WATCHING.compareAndSet(false, true)) {
            Thread watcher = new Thread(null, InterruptWatcher::watch, "fairway-interrupts", 0, false);
            watcher.setDaemon(true);
            watcher.start();
        }
    }

    private static void watch() {
        for (int idle = 0; idle < IDLE_ROUNDS; idle = look() ? 0 : idle + 1) {
            LockSupport.parkNanos(PAUSE_NANOSECONDS);
        }
        IS_WATCHING.set(false);
        if (look()) {
            startWatching();
        }
    }

    /** Tells whether any thread is in a call. */
    private static boolean look() {
        boolean isAny = false;
        CALLERS.removeIf(caller -> !caller.thread.isAlive());
        for (Caller caller : CALLERS) {
            if (caller.isInCall) {
                isAny = true;
                if (caller.thread.isInterrupted()) {
                    caller.request();
                }
            }
        }
        return isAny;
    }
}
