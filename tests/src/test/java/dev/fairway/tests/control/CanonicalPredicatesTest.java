package dev.fairway.tests.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.FairwayCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A branch and its twin, which has the negated comparison and swapped successors, become the same graph. */
class CanonicalPredicatesTest {
    private static final String PROGRAM = """
            function @choose(%%a: %s, %%b: %1$s, %%out: ptr) {
                %%condition = %s %%a, %s
                branch %%condition, %s
            yes:
                store %%out, i32 1 volatile
                return
            no:
                store %%out, i32 2 volatile
                return
            }
            """;

    @ParameterizedTest
    @EnumSource(Predicate.class)
    void twinsBecomeTheSameGraph(Predicate predicate) {
        List<String> operands = predicate.isFloat()
                ? List.of("%b", "%a", "1.5", "nan")
                : List.of("%b", "0", "1", "-1", "-2", "5", "126", "127", "-128", "-127");
        for (String operand : operands) {
            assertThat(optimize(predicate.negated(), operand, "no, yes [1, 3]", true))
                    .as("against %s", operand)
                    .isEqualTo(optimize(predicate, operand, "yes, no [3, 1]", true));
        }
    }

    @ParameterizedTest
    @EnumSource(Predicate.class)
    void theOptionKeepsEachPredicate(Predicate predicate) {
        assertThat(optimize(predicate, "%b", "yes, no [3, 1]", false))
                .contains("= " + predicate.mnemonic() + " %a, %b")
                .contains("yes, no [0.75, 0.25]");
    }

    @Test
    void theCommandLineHasTheOption(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("choose.fir"), PROGRAM.formatted("i8", "ne", "%b", "yes, no"));

        assertThat(FairwayCommand.execute("opt", file).out()).contains("= eq %a, %b");
        assertThat(FairwayCommand.execute("opt", file, "--keep-predicates").out())
                .contains("= ne %a, %b");
    }

    /** Returns the text of the result, without the name of the condition, which only one twin keeps. */
    private static String optimize(Predicate predicate, String operand, String successors, boolean canonical) {
        String text = PROGRAM.formatted(predicate.isFloat() ? "f64" : "i8", predicate.mnemonic(), operand, successors);
        CompileOptions options = CompileOptions.defaults().withCanonicalPredicates(canonical);
        Unit unit = Pipeline.optimize(Unit.of(Fir.parse("choose.fir", text)), options);
        return Fir.print(unit).replaceAll("%(condition|\\d+)", "%_");
    }
}
