package dev.fairway.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The phases on memory keep what random programs read, and what they leave behind. */
class MemoryPhasesTest {
    private static final int SEEDS = Integer.getInteger("fairway.seeds", 500);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "promote-slots",
                "eliminate-loads",
                "eliminate-stores",
                "promote-slots,canonicalize,sccp,eliminate-loads,eliminate-stores,merge-stores,sink-values"
            })
    void accessesGoAndResultsStay(String phases) {
        long[] removed = {0};
        for (int seed = 0; seed < SEEDS; seed++) {
            Emphasis.MEMORY.check(seed, written -> {
                Unit optimized = Pipeline.runPhases(
                        written, List.of(phases.split(",", -1)), Engine.options(OptimizationLevel.O2));
                Verifier.verify(optimized);
                removed[0] += accesses(written) - accesses(optimized);
                assertThat(Differential.observe(Engine.REFERENCE, optimized))
                        .isEqualTo(Differential.observe(Engine.REFERENCE, written));
            });
        }
        assertThat(removed[0]).isGreaterThan(SEEDS);
    }

    private static long accesses(Unit unit) {
        return RandomProgram.randomGraphs(unit).stream()
                .flatMap(graph -> IntStream.range(0, graph.nodeLimit()).mapToObj(graph::node))
                .filter(MemoryAccess.class::isInstance)
                .count();
    }
}
