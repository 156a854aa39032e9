package dev.fairway.runtime.platform;

/** A {@code sem_t}, which any thread can post, whether Java knows it or not. */
public record PosixSemaphore(long address) {

    /** Sets one up in {@link LibcTypes#SEMAPHORE_BYTES} of memory. */
    public static PosixSemaphore create(long address, int value) {
        Libc.callInt("sem_init", address, 0, value);
        return new PosixSemaphore(address);
    }

    /** Returns false if a signal has cut the wait short. */
    public boolean await() {
        return Libc.callInt("sem_wait", address) == 0;
    }

    /** Waits for a post, a signal or the end of the time. */
    public void await(long milliseconds) {
        long deadline = System.currentTimeMillis() + milliseconds;
        Libc.callInt("sem_timedwait", address, new long[] {deadline / 1000, deadline % 1000 * 1_000_000});
    }

    public void post() {
        Libc.callInt("sem_post", address);
    }

    public void destroy() {
        Libc.callInt("sem_destroy", address);
    }
}
