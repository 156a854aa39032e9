package dev.fairway.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each JMH suite of the compiler runs, once and on the smallest input, and reports what it is for. */
class JmhSuitesTest {
    @Test
    void theSuitesReportByPhaseAndByNode(@TempDir Path temporary) {
        Tools.require("clang-19");
        String output = FairwayCommand.java("-Djava.io.tmpdir=" + temporary, "dev.fairway.bench.Suites")
                .with("Latency|Throughput|Allocation|Shape")
                .with("CallBenchmark.(javaToManaged|managedToJava|managedToManagedCatching)$")
                .with("-f", 0, "-wi", 0, "-i", 1, "-r", "1ms")
                .with("-p", "workload=sort_search", "-p", "level=O1", "-p", "shape=CHAIN", "-p", "percent=0")
                .in(Tools.root())
                .output();
        assertThat(output.substring(output.indexOf("# Run complete")))
                .containsPattern("LatencyBenchmark.buildCompileAndCall .* us/op")
                .containsPattern("whole:throughput .* nodes/ms")
                .contains("byPhase:read ", "byPhase:inline ", "byPhase:allocate ", "byPhase:emit ")
                .containsPattern("perNode:compile .* [1-9][0-9.,]+ +B/node")
                .contains("ShapeBenchmark.compile", "CallBenchmark.javaToManaged", "CallBenchmark.managedToJava")
                .contains("CallBenchmark.managedToManagedCatching");
    }
}
