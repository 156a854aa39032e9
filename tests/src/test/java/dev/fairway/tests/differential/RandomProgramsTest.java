package dev.fairway.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Processor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A quick slice of the campaign of random programs, and checks that the campaign is worth running. */
class RandomProgramsTest {
    /** A smaller seed is no simpler a program, so the recipe is shrunk instead. */
    @Property(tries = 80, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void everyEngineAgreesWithTheInterpreterAfterEveryPhase(@ForAll long seed) {
        Emphasis.NONE.check(seed, unit -> Differential.check(unit, Processor.host()));
    }

    @ParameterizedTest
    @EnumSource(names = {"CONTROL", "MEMORY"})
    void everyEngineAgreesOnProgramsWithAnEmphasis(Emphasis emphasis) {
        for (long seed = 0; seed < 20; seed++) {
            emphasis.check(seed, unit -> Differential.check(unit, Processor.host()));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyLevelKeepsResultsAndLeavesItsInputAndNoHint(OptimizationLevel level) {
        for (long seed = 0; seed < 100; seed++) {
            Emphasis.CONTROL.check(seed, input -> {
                String before = Fir.print(input);
                Unit output = Pipeline.optimize(input, CompileOptions.defaults().withLevel(level));
                assertThat(Fir.print(input)).isEqualTo(before);
                assertThat(Fir.print(output)).doesNotContain("expect");
                assertThat(Differential.observeAllPairs(output)).isEqualTo(Differential.observeAllPairs(input));
            });
        }
    }

    @Property(tries = 80, seed = "2", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void theOtherProcessorAgreesWithTheInterpreter(@ForAll long seed) {
        Emphasis.NONE.check(seed, unit -> Differential.check(unit, Processor.other()));
    }

    @Test
    void programsUseEveryOperationAndIrreducibleLoopsAndMostlyRunToTheirEnd() {
        Set<Op> seen = EnumSet.noneOf(Op.class);
        boolean irreducible = false;
        int traps = 0;
        for (long seed = 0; seed < 100; seed++) {
            Unit unit = RandomProgram.of(Recipe.of(seed));
            traps += Differential.observe(Engine.REFERENCE, unit).get(0).startsWith("trap") ? 1 : 0;
            for (FunctionDefinition function : unit.functions()) {
                Graph graph = function.graph();
                IntStream.range(0, graph.nodeLimit())
                        .mapToObj(graph::node)
                        .filter(Objects::nonNull)
                        .forEach(node -> seen.add(node.op()));
                irreducible |= ControlFlow.of(graph).loops().all().stream().anyMatch(loop -> !loop.isReducible());
            }
        }

        // The layout of a va_list is the platform's, and the C programs cover these two.
        assertThat(EnumSet.complementOf(EnumSet.copyOf(seen)))
                .filteredOn(op -> op.shape() != Op.Shape.MACHINE)
                .containsExactly(Op.VA_START, Op.UNREACHABLE);
        assertThat(irreducible).isTrue();
        assertThat(traps).isBetween(1, 25);
    }

    @Test
    void programsGiveWorkToUnboxing() {
        List<String> madeNodes = new ArrayList<>();
        CompileOptions options = Engine.options(OptimizationLevel.O2).withThreads(1);
        for (long seed = 0; seed < 30; seed++) {
            Map<String, Integer> limits = new HashMap<>();
            Pipeline.optimize(RandomProgram.of(Recipe.of(seed)), options, CostModel.GENERIC, (phase, function) -> {
                Integer before = limits.put(function.name(), function.graph().nodeLimit());
                if (before != null && before < function.graph().nodeLimit()) {
                    madeNodes.add(phase);
                }
            });
        }

        assertThat(Collections.frequency(madeNodes, "unbox-phis")).isGreaterThan(5);
    }

    @Test
    void aFailureShrinksToTheOneStatementThatCausesIt() {
        Recipe recipe = Stream.iterate(0L, seed -> seed + 1)
                .map(Recipe::of)
                .filter(each -> statements(each).size() > 50)
                .findFirst()
                .orElseThrow();
        Recipe culprit = statements(recipe).get(37);

        Recipe smallest = recipe.shrink(each -> statements(each).contains(culprit));

        assertThat(statements(smallest)).containsExactly(culprit);
        assertThat(smallest.parts()).hasSize(1);
        assertThat(smallest.parts().get(0).parts()).hasSize(1);
        assertThat(RandomProgram.of(smallest).signature("f0")).isPresent();
    }

    private static List<Recipe> statements(Recipe program) {
        return program.parts().stream()
                .flatMap(function -> function.parts().stream())
                .flatMap(block -> block.parts().stream())
                .toList();
    }
}
