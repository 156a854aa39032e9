package dev.fairway.tests.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.LlvmImporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** LLVM's exact divisions, with which clang subtracts pointers, need no rounding. */
class ExactDivisionTest {
    @ParameterizedTest
    @CsvSource({
        "sdiv, 16, -5",
        "sdiv, 24, -7",
        "sdiv, -12, 1000",
        "sdiv, -2147483648, 1",
        "udiv, 6, 700000000",
        "udiv, -2, 1"
    })
    void multiplesAreDividedByAShiftAndAProduct(String division, int divisor, int quotient) {
        String text =
                "define i32 @f(i32 %x) {\n  %q = " + division + " exact i32 %x, " + divisor + "\n  ret i32 %q\n}\n";

        Unit unit = Functions.after(Unit.of(LlvmImporter.parse("test.ll", text)), "canonicalize");

        assertThat(Functions.count(unit, Binary.class)).isBetween(1L, 2L);
        assertThat(new Interpreter(unit, new SimulatedHost()).call(Functions.NAME, quotient * divisor))
                .containsExactly(quotient);
    }
}
