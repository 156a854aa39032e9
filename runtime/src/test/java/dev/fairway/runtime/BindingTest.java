package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.text.Fir;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BindingTest extends JitFixture {
    private static final String NEGATE = "function @negate(%x: i64) -> i64 {\n %r = sub 0, %x\n return %r\n}\n";

    private interface Everything {
        double apply(boolean flag, byte a, short b, char c, int d, long e, float f, double g, long h, int i);
    }

    interface Narrowing {
        byte apply(int value);
    }

    interface Parity {
        boolean isOdd(int value);

        @Override
        boolean equals(Object other);

        default boolean isEven(int value) {
            return !isOdd(value);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c"})
    void everyPrimitiveTypeCrossesInRegistersAndOnTheStack(String convention) {
        Everything sum = compile(convention + """
                 function @sum(%flag: bool, %a: i8, %b: i16, %c: i16, %d: i32, %e: i64, %f: f32, %g: f64,
                        %h: i64, %i: i32) -> f64 {
                    %a1 = sext %a to i64
                    %b1 = sext %b to i64
                    %c1 = zext %c to i64
                    %d1 = sext %d to i64
                    %i1 = sext %i to i64
                    %s1 = add %a1, %b1
                    %s2 = add %s1, %c1
                    %s3 = add %s2, %d1
                    %s4 = add %s3, %e
                    %s5 = sub %s4, %h
                    %s6 = mul %s5, %i1
                    %whole = sitof %s6 to f64
                    %f1 = fresize %f to f64
                    %fraction = select %flag, %f1, %g
                    %r = fadd %whole, %fraction
                    return %r
                }
                """).function("sum", Everything.class);
        double whole = (-1 - 20 + 65_000 - 400_000 + (1L << 40) - 7) * -3.0;
        assertThat(sum.apply(true, (byte) -1, (short) -20, (char) 65_000, -400_000, 1L << 40, 0.5f, 0.25, 7, -3))
                .isEqualTo(whole + 0.5);
        assertThat(sum.apply(false, (byte) -1, (short) -20, (char) 65_000, -400_000, 1L << 40, 0.5f, 0.25, 7, -3))
                .isEqualTo(whole + 0.25);
    }

    @Test
    void narrowResultsIgnoreTheBitsAboveThem() {
        Code code = compile("""
                function @low(%x: i32) -> i8 {
                    %r = trunc %x to i8
                    return %r
                }
                function @odd(%x: i32) -> bool {
                    %r = trunc %x to bool
                    return %r
                }
                """);
        assertThat(code.function("low", Narrowing.class).apply(0x1280)).isEqualTo((byte) -128);
        Parity parity = code.function("odd", Parity.class);
        assertThat(parity.isOdd(7)).isTrue();
        assertThat(parity.isEven(0xFE)).isTrue();
    }

    private record Division(long quotient, int remainder) {}

    private record Mixed(float half, boolean isOdd) {}

    private record Wide(char low, double half) {}

    public interface Dividing {
        Division apply(long a, long b);
    }

    interface Mixing {
        Mixed apply(int[] value);
    }

    interface Widening {
        Wide apply(int value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "c"})
    void severalResultsComeBackAsARecord(String convention) {
        Code code = compile("""
            function @divide(%a: i64, %b: i64) -> i64, i32 {
                %q = sdiv %a, %b
                %r = srem %a, %b
                %low = trunc %r to i32
                return %q, %low
            }
            function @mix(%p: ptr) -> f32, bool {
                %x = load i32 %p
                %f = sitof %x to f32
                %half = fmul %f, 0.5
                %odd = trunc %x to bool
                return %half, %odd
            }
            function @widen(%x: i32) -> i16, f64 {
                %low = trunc %x to i16
                %f = sitof %x to f64
                %half = fmul %f, 0.5
                return %low, %half
            }
            """.replace("function", convention + " function"));
        Dividing divide = code.function("divide", Dividing.class);
        assertThat(divide.apply(-7, 2)).isEqualTo(new Division(-3, -1));
        assertThatThrownBy(() -> divide.apply(1, 0)).isInstanceOf(TrapException.class);
        assertThat(code.function("mix", Mixing.class).apply(new int[] {-3})).isEqualTo(new Mixed(-1.5f, true));
        assertThat(code.function("widen", Widening.class).apply(-1)).isEqualTo(new Wide('\uffff', -0.5));
        assertThatThrownBy(() -> code.function("mix", Widening.class)).hasMessageContaining("i16, f64");
    }

    @ParameterizedTest
    @CsvSource({"'', false", "c, false", "'', true", "c, true"})
    void anAddressCanBeCalledByEitherConvention(String convention, boolean isTiered) {
        try (Jit other = Jit.builder()
                .tiered(isTiered)
                .hotThreshold(10)
                .waitForTiers(true)
                .build()) {
            Code code = other.compile(Fir.parse("negate.fir", convention + " " + NEGATE));
            long address = code.address("negate");
            assertThat(code.address("negate")).isEqualTo(address);
            for (String call : List.of("call c", "call " + convention)) {
                LongUnaryOperator caller = compile(
                                "function @f(%p: ptr) -> i64 {\n %r = " + call + " %p(i64 5) -> i64\n return %r\n}")
                        .function("f", LongUnaryOperator.class);
                for (int i = 0; i < 30; i++) {
                    assertThat(caller.applyAsLong(address)).isEqualTo(-5);
                }
            }
            assertThatThrownBy(() -> code.address("missing")).isInstanceOf(FairwayException.class);
            code.close();
            assertThatThrownBy(() -> code.address("negate")).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void anAddressIsTheOneThatTheProgramTakes() {
        Code code = compile(NEGATE + "data @table = @negate");
        assertThat(code.address("negate")).isEqualTo(code.global("table").getLong(0));
    }

    @Test
    void anAliasCanBeBound() {
        Code code = compile(NEGATE + "alias @minus = @negate");
        assertThat(code.function("minus", LongUnaryOperator.class).applyAsLong(5))
                .isEqualTo(-5);
    }

    @Test
    void aMismatchIsRefusedWhenBinding() {
        Code code = compile(NEGATE);
        assertThatThrownBy(() -> code.function("negate", DoubleUnaryOperator.class))
                .isInstanceOf(FairwayException.class)
                .hasMessageContaining("'negate' is (i64) -> i64, but applyAsDouble is (f64) -> f64");
        assertThatThrownBy(() -> code.function("negate", LongSupplier.class)).hasMessageContaining("() -> i64");
        assertThatThrownBy(() -> code.function("negate", Supplier.class)).hasMessageContaining("only primitive types");
        assertThatThrownBy(() -> code.function("negate", List.class)).hasMessageContaining("methods instead of one");
        assertThatThrownBy(() -> code.function("negate", String.class)).hasMessageContaining("not an interface");
    }

    @Test
    void aStructByValueIsRefused() {
        Code code = compile("c function @f(%p: ptr by_value(24, 8)) -> i64 {\n return 0\n}");
        assertThatThrownBy(() -> code.function("f", LongUnaryOperator.class)).hasMessageContaining("passes a struct");
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "negate", "table"})
    void onlyExportedFunctionsCanBeBound(String name) {
        Code code = compile("internal " + NEGATE + "data @table = @negate");
        assertThatThrownBy(() -> code.function(name, LongUnaryOperator.class))
                .isInstanceOf(FairwayException.class)
                .hasMessage("the program exports no function '" + name + "'");
    }
}
