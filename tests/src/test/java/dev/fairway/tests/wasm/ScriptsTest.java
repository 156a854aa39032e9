package dev.fairway.tests.wasm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The project's own scripts, which have each kind of instruction and of trap, in every {@link Setup}. */
class ScriptsTest {
    @ParameterizedTest
    @ValueSource(strings = {"control", "numbers", "memory", "tables", "vectors"})
    void everyAssertionHolds(String name, @TempDir Path scratch) throws IOException {
        WastScript script =
                WastScript.read(Tools.root().resolve("tests/src/test/resources/wasm/" + name + ".wast"), scratch);
        assertThat(script.unreadable()).isZero();
        for (Setup setup : Setup.values()) {
            ScriptRun run = new ScriptRun(script, setup).run();
            assertThat(run.failures).isEmpty();
            assertThat(run.counts).containsOnlyKeys(ScriptRun.Outcome.PASSED);
        }
    }
}
