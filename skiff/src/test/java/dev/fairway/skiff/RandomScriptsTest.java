package dev.fairway.skiff;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares all ways to run {@link RandomScript}s with unoptimised code. */
class RandomScriptsTest {
    private static final long FIRST = Long.getLong("fairway.scripts.first", 0);
    private static final long COUNT = Long.getLong("fairway.scripts.count", 6);

    static LongStream seeds() {
        return LongStream.range(FIRST, FIRST + COUNT);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void printTheSameInEveryModeAndUnderStress(long seed, @TempDir Path folder) throws IOException {
        String text = RandomScript.of(seed);
        Path file = Files.writeString(folder.resolve("random.skiff"), text);
        List<String> expected = printed(Mode.UNOPTIMIZED.builder(), skiff -> skiff.run(file));
        assertThat(expected).hasSize(3);
        for (Mode mode : List.of(Mode.QUICK, Mode.OPTIMIZED, Mode.TIERED)) {
            assertThat(printed(mode.builder().stressCollector(seed % 2 == 0), skiff -> skiff.run(file)))
                    .as("%s:\n%s", mode, text)
                    .isEqualTo(expected);
        }
        assertThat(printed(
                        Mode.TIERED.builder().stressCollector(seed % 2 != 0),
                        skiff -> skiff.eval(file.toString(), text)))
                .as("at a prompt:\n%s", text)
                .isEqualTo(expected);
    }

    private static List<String> printed(Skiff.Builder builder, Consumer<Skiff> run) {
        List<String> lines = new ArrayList<>();
        try (Skiff skiff = builder.printer(lines::add).build()) {
            run.accept(skiff);
        }
        assertThat(Mode.FAILURES).isEmpty();
        return lines;
    }
}
