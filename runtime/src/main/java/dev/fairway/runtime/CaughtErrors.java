package dev.fairway.runtime;

import dev.fairway.runtime.call.CurrentContext;
import dev.fairway.runtime.convention.CaughtExceptions;

/** Lets a host function look at an error that a catching call has caught on its thread, to make a message of it. */
public final class CaughtErrors {
    private CaughtErrors() {}

    /**
     * Returns what Java would get if compiled code rethrew the error: a {@link dev.fairway.ir.TrapException}, or the
     * very exception of a host function. The latter is kept until the call from Java in which it was caught ends, or
     * until the thread has caught 64 more; after that, a {@code TrapException} that names the host function stands in.
     *
     * @param error what the catching call gave as the error, in code that is still open; nothing can check this
     * @param value what it gave as the value
     * @throws IllegalArgumentException if the error is null, as it is when nothing was caught
     */
    public static Throwable get(long error, long value) {
        if (error == 0) {
            throw new IllegalArgumentException("the error is null: the call caught nothing");
        }
        Throwable[] found = new Throwable[1];
        CurrentContext.use(context -> found[0] = CaughtExceptions.describe(context, error, value));
        return found[0];
    }
}
