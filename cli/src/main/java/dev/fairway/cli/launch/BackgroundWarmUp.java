package dev.fairway.cli.launch;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.call.Binder;
import dev.fairway.runtime.platform.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Loads JNA and compiles the routines that every {@link Launcher} needs, on another thread, while this one reads and
 * optimises the program. A process does that at most once.
 */
public final class BackgroundWarmUp extends Thread {
    private static @Nullable BackgroundWarmUp begun;

    private @Nullable Throwable failure;

    private BackgroundWarmUp() {
        super("fairway-warm-up");
        setDaemon(true);
    }

    public static synchronized void begin() {
        if (begun == null) {
            begun = new BackgroundWarmUp();
            begun.start();
        }
    }

    @Override
    public void run() {
        try {
            Platform.requireSupported();
            Binder.prepare(Runnable.class);
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    /**
     * Waits until the other thread has ended, as it must have when a program takes over, and throws what it threw.
     */
    static synchronized void await() {
        if (begun != null) {
            begun.finish();
        }
    }

    private void finish() {
        try {
            join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FairwayException("interrupted while starting", e);
        }
        if (failure instanceof RuntimeException e) {
            throw e;
        } else if (failure instanceof Error e) {
            throw e;
        }
    }
}
