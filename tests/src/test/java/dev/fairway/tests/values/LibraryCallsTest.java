package dev.fairway.tests.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Unary;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Expanded calls give what the library would, and reach it only when they must. */
class LibraryCallsTest {
    private static final String PHASE = "expand-library-calls";
    private static final String ROOT = """
            function @f(%x: f64) -> f64 {
                %root = call c @sqrt(%x) -> f64
                return %root
            }
            """;

    private final SimulatedHost host = new SimulatedHost();

    @Test
    void squareRootCallsTheLibraryOnlyForANegativeNumber() {
        List<Double> asked = new ArrayList<>();
        host.define("sqrt", arguments -> {
            asked.add(Double.longBitsToDouble(arguments[0]));
            return new long[] {Double.doubleToLongBits(Double.NaN)};
        });
        Interpreter interpreter = new Interpreter(expanded(ROOT), host);

        for (double x : new double[] {6.25, 0.0, -0.0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
            long root = interpreter.call(Functions.NAME, Double.doubleToLongBits(x))[0];
            assertThat((Double) Double.longBitsToDouble(root)).isEqualTo((Double) Math.sqrt(x));
        }
        assertThat(asked).containsExactly(-1.0);
    }

    @Test
    void aSquareNeedsNoLibraryButAnotherPowerDoes() {
        host.define("pow", arguments -> new long[] {Double.doubleToLongBits(-1)});
        String power = ROOT.replace("@sqrt(%x)", "@pow(%x, f64 EXPONENT)");
        long three = Double.doubleToLongBits(3);

        assertThat(new Interpreter(expanded(power.replace("EXPONENT", "2.0")), host).call(Functions.NAME, three))
                .containsExactly(Double.doubleToLongBits(9));
        assertThat(new Interpreter(expanded(power.replace("EXPONENT", "2.5")), host).call(Functions.NAME, three))
                .containsExactly(Double.doubleToLongBits(-1));
    }

    @Test
    void aFunctionThatTheProgramDefinesIsNotTheLibrarys() {
        Unit unit = expanded(ROOT + "c function @sqrt(%x: f64) -> f64 {\n return %x\n}\n");

        assertThat(Functions.count(unit, Unary.class)).isZero();
    }

    @Test
    void aShortComparisonSeesEachOfItsBytesAndNoOther() {
        for (int length = 1; length <= 16; length++) {
            // The host defines no memcmp, and faults on a read past either block.
            Interpreter interpreter = new Interpreter(expanded(comparison(length, "eq")), host);
            long first = host.allocate(length, 1);
            long second = host.allocate(length, 1);
            assertThat(interpreter.call(Functions.NAME, first, second)).containsExactly(1);
            for (int differing = 0; differing < length; differing++) {
                host.store(second + differing, 1, 0x80);
                assertThat(interpreter.call(Functions.NAME, first, second)).containsExactly(0);
                host.store(second + differing, 1, 0);
            }
        }
    }

    @Test
    void aComparisonThatIsLongOrAsksForTheOrderStaysACall() {
        assertThat(Functions.count(expanded(comparison(17, "eq")), Call.class)).isOne();
        assertThat(Functions.count(expanded(comparison(4, "slt")), Call.class)).isOne();
    }

    private static String comparison(int length, String predicate) {
        return """
                function @f(%p: ptr, %q: ptr) -> bool {
                    %order = call c @memcmp(%p, %q, i64 LENGTH) -> i32
                    %answer = PREDICATE %order, 0
                    return %answer
                }
                """.replace("LENGTH", Integer.toString(length)).replace("PREDICATE", predicate);
    }

    private static Unit expanded(String text) {
        return Functions.after(Unit.of(Fir.parse("test.fir", text)), PHASE, "canonicalize", "eliminate-stores");
    }
}
