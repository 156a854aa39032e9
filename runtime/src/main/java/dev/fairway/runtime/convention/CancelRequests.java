package dev.fairway.runtime.convention;

import com.sun.jna.Pointer;
import java.lang.invoke.VarHandle;

/** Sets and clears what the polls of cancellable code read in a thread's {@link Context}. */
public final class CancelRequests {
    private CancelRequests() {}

    /** Asks the thread with this context to stop, until the request is withdrawn. Requests nest. */
    public static synchronized void add(long context) {
        change(context, 1);
    }

    public static synchronized void withdraw(long context) {
        change(context, -1);
    }

    private static void change(long context, int difference) {
        Pointer fields = new Pointer(context);
        int requests = fields.getInt(Context.CANCEL_REQUESTS) + difference;
        fields.setInt(Context.CANCEL_REQUESTS, requests);
        VarHandle.fullFence();
        fields.setLong(
                Context.POLLED_STACK_LIMIT,
                requests > 0 ? Context.CANCELLED_LIMIT : fields.getLong(Context.STACK_LIMIT));
    }
}
