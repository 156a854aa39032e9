package dev.fairway.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The intrinsics that depend on the classes of floats, on a member of each class. */
class FloatIntrinsicsTest {
    /** In the order of the bits of {@code llvm.is.fpclass}. */
    private static final long[] DOUBLES = {
        0x7FF0000000000001L,
        0xFFF8000000000000L,
        0xFFF0000000000000L,
        0x8010000000000000L,
        0x800FFFFFFFFFFFFFL,
        0x8000000000000000L,
        0,
        1,
        0x7FEFFFFFFFFFFFFFL,
        0x7FF0000000000000L
    };

    private static final long[] FLOATS = {
        0xFFBFFFFF, 0x7FC00000, 0xFF800000, 0xFF7FFFFF, 0x80000001, 0x80000000, 0, 0x007FFFFF, 0x00800000, 0x7F800000
    };

    @ParameterizedTest
    @ValueSource(strings = {"float", "double"})
    void everyMaskOfClassesIsTested(String type) {
        long[] members = type.equals("float") ? FLOATS : DOUBLES;
        for (int mask = 0; mask < 1 << members.length; mask++) {
            Interpreter interpreter =
                    interpreter("define i1 @f(T %x) { %r = call i1 @llvm.is.fpclass(T %x, i32 MASK) ret i1 %r }"
                            .replace("T", type)
                            .replace("MASK", "" + mask));
            for (int i = 0; i < members.length; i++) {
                assertThat(interpreter.call("f", members[i]))
                        .as("class %d, mask %d", i, mask)
                        .containsExactly(mask >> i & 1);
            }
        }
    }

    @Test
    void minimumAndMaximumOrderZerosAndKeepNan() {
        check("minimum", Math::min);
        check("maximum", Math::max);
    }

    @Test
    void theirNumberFormsDropNan() {
        check("minimumnum", (a, b) -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.min(a, b));
        check("maximumnum", (a, b) -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.max(a, b));
    }

    private static void check(String name, DoubleBinaryOperator reference) {
        Interpreter interpreter = interpreter("define double @f(double %a, double %b) { %r = call double @llvm." + name
                + ".f64(double %a, double %b) ret double %r }");
        for (long a : DOUBLES) {
            for (long b : DOUBLES) {
                Double expected = reference.applyAsDouble(Double.longBitsToDouble(a), Double.longBitsToDouble(b));
                Double actual = Double.longBitsToDouble(interpreter.call("f", a, b)[0]);
                assertThat(actual).as("%s(%x, %x)", name, a, b).isEqualTo(expected);
            }
        }
    }

    private static Interpreter interpreter(String text) {
        return new Interpreter(Modules.unit(text), new SimulatedHost());
    }
}
