package dev.fairway.runtime;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fairway.ir.text.Fir;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** Where Java may be when it calls compiled code. A check runs on a thread of its own, so that a hang is a failure. */
enum Place {
    ORDINARY_THREAD,
    SMALL_STACK,
    VIRTUAL_THREAD,
    NESTED_ENTRY,
    QSORT_CALLBACK;

    private static final long SMALL_STACK_BYTES = 320 << 10;

    private static final String CALLERS = """
            function @nest() {
                call @check()
                return
            }
            internal function @compare(%a: ptr, %b: ptr) -> i32 {
                call @check()
                return 0
            }
            data @pair = i32 2, 1
            function @sort() {
                call c @qsort(@pair, i64 2, i64 4, @compare)
                return
            }
            """;

    void run(Runnable check) {
        switch (this) {
            case ORDINARY_THREAD -> await(check, platformThread(0));
            case SMALL_STACK -> await(check, platformThread(SMALL_STACK_BYTES));
            case VIRTUAL_THREAD -> await(check, virtualThread());
            case NESTED_ENTRY -> await(() -> beneath("nest", check), platformThread(0));
            case QSORT_CALLBACK -> await(() -> beneath("sort", check), platformThread(0));
        }
    }

    private static void beneath(String caller, Runnable check) {
        AtomicInteger passes = new AtomicInteger();
        Runnable counted = () -> {
            check.run();
            passes.incrementAndGet();
        };
        try (Jit jit =
                Jit.builder().hostFunction("check", Runnable.class, counted).build()) {
            jit.compile(Fir.parse("callers.fir", CALLERS))
                    .function(caller, Runnable.class)
                    .run();
        }
        assertThat(passes).hasValue(1);
    }

    private static Executor platformThread(long stackBytes) {
        return job -> {
            Thread thread = new Thread(null, job, "check", stackBytes);
            thread.setDaemon(true);
            thread.start();
        };
    }

    private static Executor virtualThread() {
        assumeTrue(Runtime.version().feature() >= 21, "virtual threads need JDK 21 or later");
        return job -> {
            try {
                Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, job);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("cannot start a virtual thread", e);
            }
        };
    }

    private static void await(Runnable check, Executor executor) {
        try {
            CompletableFuture.runAsync(check, executor).orTimeout(2, MINUTES).join();
        } catch (CompletionException e) {
            throw new AssertionError(e.getCause());
        }
    }
}
