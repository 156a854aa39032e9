package dev.fairway.skiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fairway.runtime.Cancellation;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Another thread can stop a script in an engine with the default settings, whatever the script does. */
class StoppingTest {
    private static final String SPINS = "started(); while true { try { while true {} } catch e {} }";
    private static final String ALLOCATES = "let a = [0]; started(); while true { a = [a[0] + 1] }";
    private static final String RECURSES = "fn f(n) { if n > 0 { f(n - 1); f(n - 1) } }; started(); f(100)";

    /** Runs a script on another thread and, once that has started, an action on this one. Returns the script's end. */
    private static Throwable stop(Skiff skiff, Runnable script, Consumer<Thread> action) throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        skiff.define("started", arguments -> {
            started.countDown();
            return null;
        });
        CompletableFuture<Throwable> end = new CompletableFuture<>();
        Thread thread = new Thread(() -> end.complete(catchThrowable(script::run)));
        thread.setDaemon(true);
        thread.start();
        started.await();
        Thread.sleep(20); // Most often, the script is then in compiled code.
        action.accept(thread);
        return end.get(2, TimeUnit.MINUTES);
    }

    @ParameterizedTest
    @ValueSource(strings = {SPINS, ALLOCATES, RECURSES})
    void byCancellingInterruptingOrClosing(String script) throws Exception {
        Skiff skiff = Skiff.create();
        Runnable run = () -> skiff.eval("t", script);
        Cancellation cancellation = new Cancellation();
        assertThat(stop(skiff, () -> cancellation.run(run), thread -> cancellation.cancel()))
                .hasMessageContaining("error: stopped");
        assertThat(stop(skiff, run, Thread::interrupt)).hasMessageContaining("error: stopped");
        assertThat(skiff.eval("t", "len([1]) + 1")).isEqualTo(2L);
        assertThat(stop(skiff, run, thread -> skiff.close())).hasMessageContaining("error: stopped");
        assertThatIllegalStateException().isThrownBy(() -> skiff.get("a"));
    }

    @Test
    void anInterruptIsHeardAfterAHostFunctionHasUsedAChannel(@TempDir Path folder) throws Exception {
        try (Skiff skiff = Skiff.create();
                FileChannel channel = FileChannel.open(Files.createFile(folder.resolve("empty")))) {
            skiff.define("read", arguments -> catchThrowable(() -> channel.read(ByteBuffer.allocate(1))));
            skiff.define("nested", arguments -> skiff.eval("inner", "read(); " + SPINS));
            AtomicBoolean staysInterrupted = new AtomicBoolean();
            Runnable run = () -> {
                try {
                    skiff.eval("outer", "while true { try { nested() } catch e {} }");
                } finally {
                    staysInterrupted.set(Thread.interrupted());
                }
            };
            assertThat(stop(skiff, run, Thread::interrupt)).hasMessageContaining("error: stopped");
            assertThat(staysInterrupted).isTrue();
        }
    }

    @Test
    void aThreadThatIsAlreadyInterruptedRunsNothing() {
        try (Skiff skiff = Skiff.create()) {
            Thread.currentThread().interrupt();
            Throwable end = catchThrowable(() -> skiff.eval("t", "let ran = true"));
            assertThat(Thread.interrupted()).isTrue();
            assertThat(end).hasMessageStartingWith("t:1:1: error: stopped");
            assertThat(skiff.get("ran")).isNull();
        }
    }

    @Test
    void codeThatIsNotCancellableStopsWhenItNeedsJava() throws Exception {
        Skiff skiff = Mode.QUICK.builder().build();
        assertThat(stop(skiff, () -> skiff.eval("t", ALLOCATES), thread -> skiff.close()))
                .hasMessageContaining("error: stopped");
    }

    @Test
    void aHostFunctionCanCloseItsOwnEngine() {
        Skiff skiff = Skiff.create();
        skiff.define("quit", arguments -> {
            skiff.close();
            return List.of("late");
        });
        assertThatThrownBy(() -> skiff.eval("t", "try { quit() } catch e {}; 1"))
                .hasMessageContaining("error: stopped");
        assertThatIllegalStateException().isThrownBy(() -> skiff.eval("t", "1"));
    }
}
