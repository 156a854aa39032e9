package dev.fairway.tests.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Type;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The prover of {@code tests/scripts/prove-folding} tells right rewrites from wrong ones, in each way that it has. */
class ProverTest {
    private final List<String> failures = new ArrayList<>();

    private static Term term(Type type, String body) {
        String text = "function @f(%x: T) -> T {\n" + body.replace(";", "\n") + "\nreturn %r\n}";
        Unit unit = Unit.of(Fir.parse("term", text.replace("T", type.toString())));
        return Term.of(unit.functions().get(0).graph().start().terminator().input(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | %a = add %x, 3 no_overflow; %r = add %a, 4 no_overflow  | %r = add %x, 7 no_overflow
            false | %a = add %x, 3; %r = add %a, 4 no_overflow              | %r = add %x, 7 no_overflow
            true  | %a = shl %x, 2 no_overflow; %r = ashr %a, 2             | %r = or %x, 0
            false | %a = shl %x, 2; %r = ashr %a, 2                         | %r = or %x, 0
            true  | %a = mul %x, 3; %r = mul %a, 5                          | %r = mul %x, 15
            false | %r = mul %x, -1                                         | %r = sub 0, %x no_overflow
            true  | %r = udiv %x, 4                                         | %r = lshr %x, 2
            false | %r = sdiv %x, 4                                         | %r = ashr %x, 2
            false | %r = srem %x, 4                                         | %r = and %x, 3
            """)
    void aRewriteIsProvedOrRefuted(boolean isRight, String before, String after) {
        try (Prover prover = new Prover(failures::add)) {
            prover.addToTable(new Rewrite(term(Type.I8, before), term(Type.I8, after)));
            prover.add(new Rewrite(term(Type.I64, before), term(Type.I64, after)));
            prover.flush();
        }

        assertThat(failures).hasSize(isRight ? 0 : 2).allMatch(failure -> failure.matches("wrong: .* for .*_0 = .*"));
    }

    @Test
    void oneWrongRowInATableIsFound() {
        try (Prover prover = new Prover(failures::add)) {
            for (int c = 0; c < 256; c++) {
                prover.addToTable(new Rewrite(
                        term(Type.I8, "%r = sub %x, " + c),
                        term(Type.I8, "%r = add %x, " + (c == 0xa7 ? c : -c & 255))));
            }
            prover.flush();
        }

        assertThat(failures).singleElement().asString().contains("#xa7");
    }

    @Test
    void aSelectOfBoolsUsesNoPromiseOfTheArmThatItDoesNotChoose() {
        try (Prover prover = new Prover(failures::add)) {
            FoldingProof.prove(ExpressionFamily.BOOLS, Type.I8, prover);

            assertThat(prover.count()).isGreaterThan(100);
        }
        assertThat(failures).isEmpty();
    }
}
