package dev.fairway.tests.csmith;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A few programs of the campaigns against clang. */
class CsmithTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 8})
    void printsWhatClangsBuildPrints(long seed, @TempDir Path folder) throws IOException {
        check(Generator.CSMITH, seed, Processor.host(), folder);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 8})
    void printsWhatClangsBuildPrintsOnTheOtherProcessor(long seed, @TempDir Path folder) throws IOException {
        check(Generator.CSMITH, seed, Processor.other(), folder);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void idiomsPrintWhatClangsBuildPrints(long seed, @TempDir Path folder) throws IOException {
        Processor target = seed == 2 ? Processor.other() : Processor.host();
        check(Generator.IDIOMS, seed, target, folder);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void arrayLoopsPrintWhatClangsBuildPrints(long seed, @TempDir Path folder) throws IOException {
        check(Generator.LOOPS, seed, seed == 2 ? Processor.other() : Processor.host(), folder);
    }

    private static void check(Generator generator, long seed, Processor target, Path folder) throws IOException {
        assertThat(CsmithProgram.check(generator, seed, target, CsmithProgram.LIMIT, folder))
                .as("the program ends")
                .isTrue();
    }
}
