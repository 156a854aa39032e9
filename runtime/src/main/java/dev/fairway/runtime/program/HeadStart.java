package dev.fairway.runtime.program;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.call.Binder;
import dev.fairway.runtime.platform.Platform;
import org.jspecify.annotations.Nullable;

/** Loads JNA and compiles the routines that every {@link Launcher} needs, on another thread, while input is read. */
public final class HeadStart {
    private final Thread thread = new Thread(this::prepare, "fairway-head-start");
    private @Nullable Throwable failure;

    private HeadStart() {}

    public static HeadStart begin() {
        HeadStart headStart = new HeadStart();
        headStart.thread.setDaemon(true);
        headStart.thread.start();
        return headStart;
    }

    private void prepare() {
        try {
            Platform.requireSupported();
            Binder.prepare(Runnable.class);
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    /** Waits until the other thread has ended, as it must have when a program takes over, and throws what it threw. */
    public void await() {
        try {
            thread.join();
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
