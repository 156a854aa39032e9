package dev.fairway.llvm;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every integer operation, at widths that take each path of the lowering, agrees with {@link BigInteger}. */
class IntegerWidthsTest {
    private static final int ROUNDS = 60;

    private final Random random = new Random(1);
    private int bits;

    static IntStream widths() {
        return IntStream.of(1, 2, 7, 8, 13, 16, 24, 32, 33, 56, 64, 65, 104, 128, 129, 192, 200);
    }

    @ParameterizedTest
    @MethodSource("widths")
    void arithmetic(int width) {
        bits = width;
        check("%r = add nsw T %a, %b", BigInteger::add);
        check("%r = sub T %a, %b", BigInteger::subtract);
        check("%r = mul T %a, %b", BigInteger::multiply);
        check("%r = xor T %a, %b", BigInteger::xor);
        String count =
                "%n = and T %b, " + (Integer.highestOneBit(width) - 1) + "\n%m = sub T " + (width - 1) + ", %n\n";
        check(count + "%r = shl T %a, %m", (a, b) -> a.shiftLeft(count(b)));
        check(count + "%r = lshr T %a, %m", (a, b) -> a.shiftRight(count(b)));
        check(count + "%r = ashr T %a, %m", (a, b) -> signed(a).shiftRight(count(b)));
        for (int fixed : new int[] {0, width / 2, width - 1}) {
            check("%r = shl T %a, " + fixed, (a, b) -> a.shiftLeft(fixed));
            check("%r = ashr T %a, " + fixed, (a, b) -> signed(a).shiftRight(fixed));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 24, 33, 64, 65, 104, 128})
    void division(int width) {
        bits = width;
        check("%r = udiv T %a, %b", (a, b) -> b.signum() == 0 ? null : a.divide(b));
        check("%r = urem T %a, %b", (a, b) -> b.signum() == 0 ? null : a.remainder(b));
        check("%r = sdiv T %a, %b", (a, b) -> dividesSigned(a, b) ? signed(a).divide(signed(b)) : null);
        check("%r = srem T %a, %b", (a, b) -> dividesSigned(a, b) ? signed(a).remainder(signed(b)) : null);
    }

    /** Quotient digits of all ones, with the largest remainder, make long division correct its estimates most. */
    @Test
    void wideDivisionCorrectsItsEstimates() {
        bits = 128;
        Subject subject = new Subject("%r = udiv T %a, %b", false);
        for (int i = 0; i < 3000; i++) {
            BigInteger divisor = sample().max(ONE);
            BigInteger quotient = sample().shiftRight(divisor.bitLength());
            BigInteger dividend = quotient.multiply(divisor).add(i % 2 == 0 ? ZERO : divisor.subtract(ONE));
            assertThat(subject.run(dividend, divisor))
                    .as("%s / %s", dividend, divisor)
                    .isEqualTo(quotient);
        }
    }

    @ParameterizedTest
    @MethodSource("widths")
    void comparisonsAndResizing(int width) {
        bits = width;
        Map<String, IntPredicate> orders =
                Map.of("lt", c -> c < 0, "le", c -> c <= 0, "gt", c -> c > 0, "ge", c -> c >= 0);
        String widen = "\n%r = select i1 %c, T 1, T 0";
        orders.forEach((name, holds) -> {
            check("%c = icmp u" + name + " T %a, %b" + widen, (a, b) -> truth(holds.test(a.compareTo(b))));
            check(
                    "%c = icmp s" + name + " T %a, %b" + widen,
                    (a, b) -> truth(holds.test(signed(a).compareTo(signed(b)))));
        });
        check("%c = icmp ne T %a, %b" + widen, (a, b) -> truth(!a.equals(b)));
        for (int extra : new int[] {1, 30, 150}) {
            String wider = "i" + (width + extra);
            String topBits = "\n%s = lshr " + wider + " %w, " + extra + "\n%r = trunc " + wider + " %s to T";
            check("%w = sext T %a to " + wider + topBits, (a, b) -> signed(a).shiftRight(extra));
            check("%w = zext T %a to " + wider + topBits, (a, b) -> a.shiftRight(extra));
        }
    }

    @ParameterizedTest
    @MethodSource("widths")
    void bitIntrinsics(int width) {
        bits = width;
        check("%r = call T @llvm.ctpop.T(T %a)", (a, b) -> BigInteger.valueOf(a.bitCount()));
        check("%r = call T @llvm.ctlz.T(T %a, i1 false)", (a, b) -> BigInteger.valueOf(width - a.bitLength()));
        check(
                "%r = call T @llvm.cttz.T(T %a, i1 false)",
                (a, b) -> BigInteger.valueOf(a.setBit(width).getLowestSetBit()));
        check("%r = call T @llvm.bitreverse.T(T %a)", (a, b) -> reverse(a, 1));
        check("%r = call T @llvm.abs.T(T %a, i1 false)", (a, b) -> signed(a).abs());
        check("%r = call T @llvm.smax.T(T %a, T %b)", (a, b) -> signed(a).max(signed(b)));
        check("%r = call T @llvm.umin.T(T %a, T %b)", BigInteger::min);
        check(
                "%r = call T @llvm.scmp.T.T(T %a, T %b)",
                (a, b) -> BigInteger.valueOf(signed(a).compareTo(signed(b))));
        if (width % 8 == 0) {
            check("%r = call T @llvm.bswap.T(T %a)", (a, b) -> reverse(a, 8));
        }
        if (width <= 128) {
            check(
                    "%r = call T @llvm.fshl.T(T %a, T %b, T %b)",
                    (a, b) -> a.shiftLeft(width).or(b).shiftRight(width - modulo(b)));
            check(
                    "%r = call T @llvm.fshr.T(T %a, T %b, T %a)",
                    (a, b) -> a.shiftLeft(width).or(b).shiftRight(modulo(a)));
            check(
                    "%r = call T @llvm.fshr.T(T %a, T %a, T %b)",
                    (a, b) -> a.shiftLeft(width).or(a).shiftRight(modulo(b)));
        }
    }

    @ParameterizedTest
    @MethodSource("widths")
    void overflowAndSaturation(int width) {
        bits = width;
        Map<String, BinaryOperator<BigInteger>> operations =
                Map.of("add", BigInteger::add, "sub", BigInteger::subtract, "mul", BigInteger::multiply);
        String flag = ".with.overflow.T(T %a, T %b)\n%c = extractvalue {T, i1} %p, 1\n%r = select i1 %c, T 1, T 0";
        BigInteger half = ONE.shiftLeft(width - 1);
        operations.forEach((name, exact) -> {
            BinaryOperator<BigInteger> signedly = (a, b) -> exact.apply(signed(a), signed(b));
            check(
                    "%p = call {T, i1} @llvm.u" + name + flag,
                    (a, b) -> truth(!exact.apply(a, b).equals(wrap(exact.apply(a, b)))));
            check(
                    "%p = call {T, i1} @llvm.s" + name + flag,
                    (a, b) -> truth(signedly.apply(a, b).bitLength() >= width));
            if (!name.equals("mul")) {
                check(
                        "%r = call T @llvm.u" + name + ".sat.T(T %a, T %b)",
                        (a, b) -> exact.apply(a, b).max(ZERO).min(wrap(ONE.negate())));
                check(
                        "%r = call T @llvm.s" + name + ".sat.T(T %a, T %b)",
                        (a, b) -> signedly.apply(a, b).max(half.negate()).min(half.subtract(ONE)));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 16, 32, 33, 64, 65, 128})
    void roundTripsThroughFloats(int width) {
        bits = width;
        String half = "%h = fmul double %f, 0.5\n";
        check(
                "%f = uitofp T %a to double\n" + half + "%r = fptoui double %h to T",
                (a, b) -> whole(a.doubleValue() / 2));
        check(
                "%f = sitofp T %a to double\n" + half + "%r = fptosi double %h to T",
                (a, b) -> whole(signed(a).doubleValue() / 2));
        check(
                "%f = sitofp T %a to float\n%h = fmul float %f, 0.5\n%r = fptosi float %h to T",
                (a, b) -> whole(signed(a).floatValue() / 2));
        if (width <= 64) {
            BigInteger limit = ONE.shiftLeft(width - 1);
            String tripled = "%f = sitofp T %a to double\n%t = fmul double %f, 3.0\n";
            check(
                    tripled + "%r = call T @llvm.fptosi.sat.T.f64(double %t)",
                    (a, b) -> whole(signed(a).doubleValue() * 3)
                            .max(limit.negate())
                            .min(limit.subtract(ONE)));
            check(
                    tripled + "%r = call T @llvm.fptoui.sat.T.f64(double %t)",
                    (a, b) -> whole(signed(a).doubleValue() * 3).max(ZERO).min(wrap(ONE.negate())));
        }
    }

    /** Code that computes {@code %r} from {@code %a} and {@code %b}, all in allocations with not a byte to spare. */
    private final class Subject {
        private final SimulatedHost host = new SimulatedHost();
        private final int bytes = (bits + 7) / 8;
        private final long[] addresses = {host.allocate(bytes, 1), host.allocate(bytes, 1), host.allocate(bytes, 1)};
        private final Interpreter interpreter;

        Subject(String code, boolean folded) {
            String text = ("define void @f(ptr %x, ptr %y, ptr %z) {\n%a = load T, ptr %x\n%b = load T, ptr %y\n" + code
                            + "\nstore T %r, ptr %z\nret void\n}")
                    .replace("T", "i" + bits);
            interpreter = new Interpreter(folded ? Modules.unit(text) : Modules.unfolded(text), host);
        }

        BigInteger run(BigInteger a, BigInteger b) {
            for (int i = 0; i < bytes; i++) {
                host.store(addresses[0] + i, 1, a.shiftRight(8 * i).longValue());
                host.store(addresses[1] + i, 1, b.shiftRight(8 * i).longValue());
            }
            interpreter.call("f", addresses);
            BigInteger result = ZERO;
            for (int i = bytes - 1; i >= 0; i--) {
                result = result.shiftLeft(8).add(BigInteger.valueOf(host.load(addresses[2] + i, 1)));
            }
            return result;
        }
    }

    /** The reference returns null where the operation is undefined. */
    private void check(String code, BinaryOperator<BigInteger> reference) {
        List<Subject> subjects = List.of(new Subject(code, false), new Subject(code, true));
        for (int round = 0; round < ROUNDS; round++) {
            BigInteger a = sample();
            BigInteger b = round % 8 == 0 ? a.flipBit(random.nextInt(bits)) : round % 8 == 1 ? a : sample();
            BigInteger expected = reference.apply(a, b);
            for (Subject subject : expected == null ? List.<Subject>of() : subjects) {
                assertThat(subject.run(a, b))
                        .as("%s for i%d %s, %s", code, bits, a, b)
                        .isEqualTo(wrap(expected));
            }
        }
    }

    private BigInteger sample() {
        BigInteger power = ONE.shiftLeft(random.nextBoolean() ? bits - 1 : random.nextInt(bits + 1));
        return wrap(
                switch (random.nextInt(5)) {
                    case 0 -> power.add(BigInteger.valueOf(random.nextInt(3) - 1));
                    case 1 -> power.subtract(ONE.shiftLeft(random.nextInt(bits)));
                    case 2 -> new BigInteger(random.nextInt(bits + 1), random);
                    case 3 -> new BigInteger(random.nextInt(bits + 1), random).not();
                    default -> new BigInteger(bits, random);
                });
    }

    private BigInteger wrap(BigInteger value) {
        return value.mod(ONE.shiftLeft(bits));
    }

    private BigInteger signed(BigInteger value) {
        return value.testBit(bits - 1) ? value.subtract(ONE.shiftLeft(bits)) : value;
    }

    private boolean dividesSigned(BigInteger a, BigInteger b) {
        return b.signum() != 0 && signed(a).divide(signed(b)).bitLength() < bits;
    }

    private int count(BigInteger b) {
        return bits - 1 - (b.intValue() & (Integer.highestOneBit(bits) - 1));
    }

    private int modulo(BigInteger value) {
        return value.mod(BigInteger.valueOf(bits)).intValue();
    }

    private BigInteger reverse(BigInteger value, int unit) {
        BigInteger result = ZERO;
        for (int at = 0; at < bits; at += unit) {
            result = result.shiftLeft(unit).or(value.shiftRight(at).mod(ONE.shiftLeft(unit)));
        }
        return result;
    }

    private static BigInteger truth(boolean holds) {
        return holds ? ONE : ZERO;
    }

    private static BigInteger whole(double value) {
        return new java.math.BigDecimal(value).toBigInteger();
    }
}
