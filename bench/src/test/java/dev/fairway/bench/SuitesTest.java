package dev.fairway.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.bench.suite.Settings;
import dev.fairway.bench.suite.Subject;
import dev.fairway.bench.suite.Suite;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Param;

class SuitesTest {
    @Test
    void theTinyFunctionHasFiftyNodes() {
        assertThat(Workload.countNodes(LatencyBenchmark.program())).isEqualTo(50);
    }

    @Test
    void theSuitesKnowEveryWorkload() throws NoSuchFieldException {
        Suite suite = Suite.read(Path.of(System.getProperty("fairway.root", ".."), "bench/workloads"), Settings.NONE);
        assertThat(suite.subjects())
                .extracting(Subject::name)
                .containsExactly(Workload.class
                        .getField("workload")
                        .getAnnotation(Param.class)
                        .value());
    }
}
