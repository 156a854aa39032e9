package dev.fairway.tests.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.Profile;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The weights that the phases leave agree with what the optimised code counts when it runs the training input. */
class FinalCountsTest {
    @TempDir
    Path folder;

    private List<BlockCount> countsOf(String workload) throws IOException {
        Path source = Tools.root().resolve("bench/workloads/" + workload + ".c");
        Path trained = folder.resolve("trained.profile");
        Path optimized = folder.resolve("optimized.fir");
        Path recounted = folder.resolve("recounted.profile");
        Tools.require("clang-19");

        FairwayCommand.process("run", source, "--cc", "clang-19", "--profile-out", trained, "--", 2, 1)
                .output();
        Files.writeString(
                optimized,
                FairwayCommand.execute("opt", source, "--cc", "clang-19", "--profile", trained)
                        .out());
        FairwayCommand.process("run", optimized, "-O1", "--profile-out", recounted, "--", 2, 1)
                .output();
        return BlockCount.of(Unit.of(Fir.read(optimized)), Profile.read(recounted));
    }

    @ParameterizedTest
    @ValueSource(strings = {"vm_switch", "lexer", "trees"})
    void countsAddUpAndZeroStaysZero(String workload) throws IOException {
        List<BlockCount> counts = countsOf(workload);
        double total = counts.stream().mapToDouble(BlockCount::counted).sum();

        assertThat(BlockCount.misplaced(counts)).isLessThan(0.04);
        assertThat(counts)
                .filteredOn(block -> block.counted() == 0)
                .as("blocks that never ran")
                .isNotEmpty()
                .allSatisfy(block -> assertThat(block.predicted()).isLessThan(total / 50_000));
    }
}
