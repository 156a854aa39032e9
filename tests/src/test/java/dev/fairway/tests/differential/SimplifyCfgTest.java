package dev.fairway.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Properties of CFG simplification on random programs. The file tests show each rule. */
class SimplifyCfgTest {
    private static final int PROGRAMS = 150;

    private static Unit run(Unit unit, String... phases) {
        return Pipeline.runPhases(unit, List.of(phases), CompileOptions.defaults());
    }

    private static Unit inSsaForm(Unit unit) {
        return run(unit, "promote-slots", "canonicalize");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simplify-cfg-early", "simplify-cfg-late"})
    void keepsResultsAndASecondRunChangesNothing(String phase) {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            Emphasis.CONTROL.check(seed, unit -> {
                Unit input = inSsaForm(unit);
                Unit once = run(input, phase);
                assertThat(Differential.observeAllPairs(once)).isEqualTo(Differential.observeAllPairs(input));
                assertThat(Fir.print(run(once, phase))).isEqualTo(Fir.print(once));
            });
        }
    }

    @Test
    void reducibleFlowKeepsItsForm() {
        List<Loop> seen = new ArrayList<>();
        for (int seed = 0; seed < 4 * PROGRAMS; seed++) {
            Emphasis.CONTROL.check(seed, unit -> {
                Unit input = inSsaForm(unit);
                List<Graph> before = RandomProgram.randomGraphs(input);
                List<Graph> after = RandomProgram.randomGraphs(run(input, "simplify-cfg-late"));
                for (int i = 0; i < before.size(); i++) {
                    if (ControlFlow.of(before.get(i)).loops().all().stream().allMatch(Loop::isReducible)) {
                        assertThat(backEdgeCount(after.get(i))).isLessThanOrEqualTo(backEdgeCount(before.get(i)));
                        List<Loop> loops = ControlFlow.of(after.get(i)).loops().all();
                        loops.forEach(SimplifyCfgTest::checkForm);
                        seen.addAll(loops);
                    }
                }
            });
        }
        assertThat(seen).hasSizeGreaterThan(50);
    }

    private static void checkForm(Loop loop) {
        assertThat(loop.isReducible()).isTrue();
        assertThat(edgesInto(loop, false))
                .singleElement()
                .matches(entry -> entry.from().terminator() instanceof Jump);
    }

    private static int backEdgeCount(Graph graph) {
        return ControlFlow.of(graph).loops().all().stream()
                .mapToInt(loop -> edgesInto(loop, true).size())
                .sum();
    }

    private static List<Edge> edgesInto(Loop loop, boolean back) {
        ControlFlow flow = ControlFlow.of(loop.header().graph());
        return IntStream.range(0, loop.header().predecessorCount())
                .mapToObj(loop.header()::predecessor)
                .filter(edge -> flow.isBackEdge(edge) == back)
                .toList();
    }
}
