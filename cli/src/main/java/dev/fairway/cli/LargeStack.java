package dev.fairway.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** The thread that scripts and modules run on, whose stack is larger than the main one. */
final class LargeStack {
    /** Room for some hundred thousand calls. */
    private static final long BYTES = 64 << 20;

    private LargeStack() {}

    /** Does an action there, and waits for it. */
    static void run(Runnable action) {
        await(CompletableFuture.runAsync(action, task -> new Thread(null, task, "program", BYTES).start()));
    }

    /** Returns another thread's result, or throws what it has thrown. */
    static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
