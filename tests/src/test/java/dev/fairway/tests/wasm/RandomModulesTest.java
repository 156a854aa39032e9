package dev.fairway.tests.wasm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slice of the campaigns against V8. */
class RandomModulesTest {
    @ParameterizedTest
    @CsvSource({"WASM, 15", "WASM_CSMITH, 2"})
    void theyAgreeWithV8(WasmCampaign.Source source, int count, @TempDir Path folder) throws IOException {
        Tools.requireFile("/usr/lib/wasm32-wasi/libc.a");
        try (WasmCampaign campaign = new WasmCampaign(folder)) {
            campaign.run(source, 1, count);
            assertThat(campaign.failures).isEmpty();
        }
    }
}
