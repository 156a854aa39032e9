package dev.fairway.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.cli.Main;
import dev.fairway.tests.support.FairwayCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The builder, managed code, the tiers and Skiff have no cliff in size. */
class JitScaleTest {
    private static final int SIZE = 400;

    /** A quadratic cost would grow by the square of the factor. */
    private static final double MAX_RATIO = 1.3 * Growth.FACTOR;

    @Test
    void whatIsAllocatedGrowsLinearly() {
        List<String> pairs = Stream.concat(
                        Growth.shapes().stream().map(shape -> shape + "/" + Growth.Mode.TIERED),
                        Stream.of(BuiltShape.values()).map(shape -> shape + "/" + Growth.Mode.OPTIMIZED))
                .toList();
        String printed = FairwayCommand.java("-Xmx256m", Growth.class.getName(), SIZE)
                .with(pairs)
                .output();

        assertThat(printed.lines())
                .hasSameSizeAs(pairs)
                .allSatisfy(line -> assertThat(Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                        .as(line)
                        .isLessThan(MAX_RATIO));
    }

    /** The size is just enough for what only large functions get, and the self-checks are on here. */
    @ParameterizedTest
    @EnumSource(names = {"ROOTS", "VARIABLES"})
    void largeFunctionsPassTheSelfChecks(BuiltShape shape) {
        assertThat(shape.run(300, Growth.Mode.TIERED.jit())).isEqualTo(JitShape.sumBelow(300));
    }

    @ParameterizedTest
    @CsvSource({"TABLE, 64", "LINES, 192", "FUNCTIONS, 384"})
    void aScriptOfFiveThousandPartsRunsInASmallHeap(ScriptShape shape, int megabytes, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("long.skiff"), shape.text(5000));

        assertThat(FairwayCommand.java("-Xmx" + megabytes + "m", Main.class.getName(), "run", file)
                        .output())
                .isEqualTo(JitShape.sumBelow(5000) + "\n");
    }
}
