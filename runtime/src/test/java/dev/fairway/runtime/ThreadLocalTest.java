package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.text.Fir;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Thread-local data in the JIT, on Java's threads. */
class ThreadLocalTest {
    private static final String COUNTER = """
            thread_local @count
            thread_local @place
            data @count = i64 %d
            internal data @place = @step
            internal constant @step = i64 2
            function @next() -> i64 {
                %%old = load i64 @count
                %%address = load ptr @place
                %%step = load i64 %%address
                %%new = add %%old, %%step
                store @count, %%new
                return %%new
            }
            """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachThreadAndEachProgramHasItsOwn(boolean tiered) throws Exception {
        try (Jit jit = Jit.builder().tiered(tiered).waitForTiers(tiered).build();
                Code one = compile(jit, 10);
                Code other = compile(jit, 500)) {
            LongSupplier next = one.function("next", LongSupplier.class);
            for (int i = 1; i <= 200_000; i++) {
                assertThat(next.getAsLong()).isEqualTo(10 + 2L * i);
            }
            FutureTask<Long> elsewhere = new FutureTask<>(next::getAsLong);
            new Thread(elsewhere).start();

            assertThat(elsewhere.get()).isEqualTo(12);
            assertThat(next.getAsLong()).isEqualTo(400_012);
            assertThat(other.function("next", LongSupplier.class).getAsLong()).isEqualTo(502);
        }
    }

    @Test
    void theStorageGoesWithItsProgram() throws IOException {
        try (Jit jit = Jit.create()) {
            for (int i = 0; i < 100; i++) {
                try (Code code = compile(jit, i)) {
                    assertThat(code.function("next", LongSupplier.class).getAsLong())
                            .isEqualTo(i + 2);
                    assertThat(Files.readString(Path.of("/proc/self/maps"))).contains("fairway-thread-locals");
                }
            }
        }
        assertThat(Files.readString(Path.of("/proc/self/maps"))).doesNotContain("fairway-thread-locals");
    }

    private static Code compile(Jit jit, int start) {
        return jit.compile(Fir.parse("counter.fir", COUNTER.formatted(start)));
    }
}
