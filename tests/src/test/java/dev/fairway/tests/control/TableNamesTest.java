package dev.fairway.tests.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tables that replace switches get names that are free, whatever the threads do. */
class TableNamesTest {
    private static final String FUNCTION = """
            function @f%d(%%x: i32) -> i32 {
                switch %%x { 0: join(7000), 1: join(%1$d), 2: join(-90000), 3: join(4), default: join(0) }
            join(%%y: i32):
                return %%y
            }
            """;

    private static Unit optimize(String text, int threads) {
        return Pipeline.optimize(
                Unit.of(Fir.parse("tables.fir", text)),
                CompileOptions.defaults().withThreads(threads));
    }

    @Test
    void threadsChangeNeitherNamesNorOrder() {
        String text = IntStream.range(0, 200).mapToObj(FUNCTION::formatted).collect(Collectors.joining());
        Unit alone = optimize(text, 1);

        assertThat(alone.data()).hasSize(200);
        assertThat(Fir.print(optimize(text, 4))).isEqualTo(Fir.print(alone));
    }

    @Test
    void aTableTakesNoNameOfADefinitionOrAnImport() {
        Unit unit = optimize("data @f0.table.0 = @f0.table.1\n" + FUNCTION.formatted(0), 1);

        assertThat(unit.data()).extracting(DataDefinition::name).containsExactly("f0.table.0", "f0.table.2");
        assertThat(unit.imports()).containsExactly("f0.table.1");
    }
}
