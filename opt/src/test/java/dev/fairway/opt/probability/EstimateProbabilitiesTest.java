package dev.fairway.opt.probability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the estimates mean for block frequencies. */
class EstimateProbabilitiesTest {
    @Test
    void everyHandlerOfAnInterpreterIsHotterThanItsEntry() {
        StringBuilder cases = new StringBuilder();
        StringBuilder handlers = new StringBuilder();
        for (int i = 0; i < 200; i++) {
            cases.append(i).append(": handler").append(i).append(", ");
            handlers.append("handler").append(i).append(":\nbranch %fails, error, dispatch\n");
        }
        Unit unit =
                Unit.of(Fir.parse("interpreter.fir", """
                function @run(%code: ptr, %fails: bool) {
                    jump dispatch
                dispatch:
                    %opcode = load i32 %code
                    switch %opcode { CASES default: error }
                HANDLERS
                error:
                    return
                }
                """.replace("CASES", cases).replace("HANDLERS", handlers)));

        Graph graph = Pipeline.runPhases(unit, List.of("estimate-probabilities"), CompileOptions.defaults())
                .functions()
                .get(0)
                .graph();

        Frequencies frequencies = ControlFlow.of(graph).frequencies();
        assertThat(graph.blocks())
                .filteredOn(block -> block.toString().startsWith("handler"))
                .hasSize(200)
                .allMatch(block -> frequencies.of(block) > 2);
    }
}
