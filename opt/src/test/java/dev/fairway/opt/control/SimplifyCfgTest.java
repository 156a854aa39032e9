package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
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

    private static Unit inSsaForm(int seed) {
        return run(RandomControl.program(seed), "promote-slots", "canonicalize");
    }

    private static Graph main(Unit unit) {
        return ((FunctionDefinition) requireNonNull(unit.definition("main"))).graph();
    }

    @ParameterizedTest
    @ValueSource(strings = {"simplify-cfg-early", "simplify-cfg-late"})
    void keepsResultsAndASecondRunChangesNothing(String phase) {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            Unit input = inSsaForm(seed);
            Unit once = run(input, phase);
            assertThat(RandomControl.results(once)).as("seed %d", seed).isEqualTo(RandomControl.results(input));
            assertThat(Fir.print(run(once, phase))).as("seed %d", seed).isEqualTo(Fir.print(once));
        }
    }

    @Test
    void reducibleFlowKeepsItsForm() {
        int loopsSeen = 0;
        for (int seed = 0; seed < 4 * PROGRAMS; seed++) {
            Unit input = inSsaForm(seed);
            if (ControlFlow.of(main(input)).loops().all().stream().allMatch(Loop::isReducible)) {
                Graph graph = main(run(input, "simplify-cfg-late"));
                assertThat(backEdgeCount(graph)).as("seed %d", seed).isLessThanOrEqualTo(backEdgeCount(main(input)));
                for (Loop loop : ControlFlow.of(graph).loops().all()) {
                    assertThat(loop.isReducible()).as("seed %d", seed).isTrue();
                    assertThat(edgesInto(loop, false))
                            .as("seed %d", seed)
                            .singleElement()
                            .matches(entry -> entry.from().terminator() instanceof Jump);
                    loopsSeen++;
                }
            }
        }
        assertThat(loopsSeen).isGreaterThan(50);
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
