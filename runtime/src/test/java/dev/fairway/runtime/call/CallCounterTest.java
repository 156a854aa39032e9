package dev.fairway.runtime.call;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A lifetime keeps its terms once a thread has called often enough to hold a lease. */
class CallCounterTest {
    private static final int MANY = 2 * CallCounter.CALLS_BEFORE_LEASE;

    private final AtomicInteger frees = new AtomicInteger();
    private final Lifetime lifetime = new Lifetime("it", frees::incrementAndGet);
    private final ExecutorService other = Executors.newSingleThreadExecutor();

    @AfterEach
    void stopOtherThread() {
        other.shutdownNow();
    }

    private static void callOften(Lifetime called) {
        for (int i = 0; i < MANY; i++) {
            called.calls.run();
            called.calls.close();
        }
    }

    private void onOtherThread(Runnable action) {
        CompletableFuture.runAsync(action, other).join();
    }

    @Test
    void anIdleHolderIsNoUser() {
        onOtherThread(() -> callOften(lifetime));
        assertThat(frees).hasValue(0);
        lifetime.close();
        assertThat(frees).hasValue(1);
        onOtherThread(() -> assertThatIllegalStateException().isThrownBy(lifetime.calls::run));
        lifetime.close();
        assertThat(frees).hasValue(1);
    }

    @Test
    void theHoldersLastCallFreesWhatWasClosedMeanwhile() {
        callOften(lifetime);
        lifetime.calls.run();
        lifetime.calls.run();

        onOtherThread(lifetime::close);
        assertThatIllegalStateException().isThrownBy(lifetime.calls::run);
        lifetime.calls.close();
        assertThat(frees).hasValue(0);
        lifetime.calls.close();
        assertThat(frees).hasValue(1);
    }

    @Test
    void callsFromBeforeTheLeaseAndFromOtherThreadsStillCount() {
        lifetime.calls.run();
        callOften(lifetime);
        onOtherThread(lifetime.calls::run);

        lifetime.close();
        lifetime.calls.close();
        assertThat(frees).hasValue(0);

        onOtherThread(lifetime.calls::close);
        assertThat(frees).hasValue(1);
    }

    @Test
    void closingUnderABusyCallerFreesOnceAndNeverInACall() throws InterruptedException {
        for (int round = 0; round < 2000; round++) {
            AtomicInteger freed = new AtomicInteger();
            Lifetime raced = new Lifetime("it", freed::incrementAndGet);
            CountDownLatch leased = new CountDownLatch(1);
            CompletableFuture<Integer> caller = CompletableFuture.supplyAsync(
                    () -> {
                        callOften(raced);
                        leased.countDown();
                        return freesSeenInCalls(raced, freed);
                    },
                    other);
            leased.await();
            raced.close();
            assertThat(caller.join()).isZero();
            assertThat(freed).hasValue(1);
        }
    }

    /** Calls until that is refused. */
    private static int freesSeenInCalls(Lifetime raced, AtomicInteger freed) {
        int seen = 0;
        while (true) {
            try {
                raced.calls.run();
            } catch (IllegalStateException closed) {
                return seen;
            }
            seen += freed.get();
            raced.calls.close();
        }
    }
}
