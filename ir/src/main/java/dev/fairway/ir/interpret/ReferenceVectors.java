package dev.fairway.ir.interpret;

import static dev.fairway.ir.interpret.ReferenceArithmetic.binary;
import static dev.fairway.ir.interpret.ReferenceArithmetic.compare;
import static dev.fairway.ir.interpret.ReferenceArithmetic.fusedMultiplyAdd;
import static dev.fairway.ir.interpret.ReferenceArithmetic.signBit;
import static dev.fairway.ir.interpret.ReferenceArithmetic.toDouble;
import static dev.fairway.ir.interpret.ReferenceArithmetic.unary;
import static dev.fairway.ir.interpret.ReferenceArithmetic.unsigned;
import static dev.fairway.ir.interpret.ReferenceArithmetic.wrap;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.math.BigInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What the vector operations mean, lane by lane. A value is an array of its lanes, each as a scalar of its type is. */
final class ReferenceVectors {
    private ReferenceVectors() {}

    static long[] evaluate(VectorNode node, long[][] operands) {
        Type to = node.type().lane();
        long[] result = new long[node.type().lanes()];
        for (int i = 0; i < result.length; i++) {
            result[i] = wrap(to, lane(node, operands, i));
        }
        return result;
    }

    private static long lane(VectorNode node, long[][] operands, int i) {
        Type from = node.input(0).type().lane();
        Type to = node.type().lane();
        VectorOp kind = node.kind();
        long[] a = operands[0];
        long[] b = operands[operands.length - 1];
        return switch (kind.form()) {
            case UNARY -> kind == VectorOp.ABS ? Math.abs(a[i]) : unary(requireNonNull(kind.scalar()), from, a[i]);
            case BINARY, SHIFT -> combine(kind, from, a[i], b[b.length == 1 ? 0 : i]);
            case TERNARY -> fusedMultiplyAdd(from, a[i], operands[1][i], b[i]);
            case COMPARE -> compare(node.predicate(), from, a[i], b[i]) ? -1 : 0;
            case SELECT -> (a[i] & operands[1][i]) | (~a[i] & b[i]);
            case CONVERT -> convert(kind, from, to, a[i]);
            case WIDEN -> convert(kind, from, to, a[node.index() * a.length / 2 + i]);
            case NARROW -> convert(kind, from, to, i < a.length ? a[i] : b[i - a.length]);
            case PAIRS ->
                kind == VectorOp.SADD_PAIRS
                        ? a[2 * i] + a[2 * i + 1]
                        : unsigned(from, a[2 * i]) + unsigned(from, a[2 * i + 1]);
            case GROUPS ->
                kind == VectorOp.DOT
                        ? a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1]
                        : IntStream.range(8 * i, 8 * i + 8)
                                .mapToLong(at -> Math.abs(unsigned(from, a[at]) - unsigned(from, b[at])))
                                .sum();
            case OTHER -> move(node, a, b, i);
        };
    }

    private static long move(VectorNode node, long[] a, long[] b, int i) {
        Type from = node.input(0).type().lane();
        return switch (node.kind()) {
            case SHUFFLE -> (node.indices()[i] < a.length ? a : b)[node.indices()[i] % a.length];
            case SWIZZLE -> b[i] >= 0 && b[i] < 16 ? a[i / 16 * 16 + (int) b[i]] : 0;
            case SPLAT -> a[0];
            case EXTRACT -> a[node.index()];
            case INSERT -> i == node.index() ? b[0] : a[i];
            case HALF -> a[node.index() * a.length / 2 + i];
            case CONCAT -> i < a.length ? a[i] : b[i - a.length];
            case BITCAST -> {
                long bits = 0;
                int size = node.type().lane().bytes();
                for (int at = (i + 1) * size - 1; at >= i * size; at--) {
                    bits = bits << Byte.SIZE | (a[at / from.bytes()] >> (at % from.bytes() * Byte.SIZE) & 0xFF);
                }
                yield bits;
            }
            case BITMASK ->
                IntStream.range(0, a.length)
                        .mapToLong(at -> a[at] < 0 ? 1L << at : 0)
                        .sum();
            case ANY -> LongStream.of(a).anyMatch(lane -> lane != 0) ? 1 : 0;
            case REDUCE -> {
                long[] left = a.clone();
                for (int half = a.length / 2; half > 0; half /= 2) {
                    for (int at = 0; at < half; at++) {
                        left[at] = wrap(from, combine(node.combination(), from, left[at], left[at + half]));
                    }
                }
                yield left[0];
            }
            default -> throw new IllegalArgumentException(node.kind() + " is in no program");
        };
    }

    private static long combine(VectorOp kind, Type type, long x, long y) {
        return switch (kind) {
            case SMIN -> Math.min(x, y);
            case SMAX -> Math.max(x, y);
            case UMIN -> Long.compareUnsigned(x, y) < 0 ? x : y;
            case UMAX -> Long.compareUnsigned(x, y) > 0 ? x : y;
            case SADD_SAT -> clamp(signed(x).add(signed(y)), type, true);
            case SSUB_SAT -> clamp(signed(x).subtract(signed(y)), type, true);
            case UADD_SAT -> clamp(natural(type, x).add(natural(type, y)), type, false);
            case USUB_SAT -> clamp(natural(type, x).subtract(natural(type, y)), type, false);
            case AVERAGE ->
                natural(type, x)
                        .add(natural(type, y))
                        .add(BigInteger.ONE)
                        .shiftRight(1)
                        .longValue();
            case SMULH -> signed(x).multiply(signed(y)).shiftRight(type.bits()).longValue();
            case UMULH ->
                natural(type, x)
                        .multiply(natural(type, y))
                        .shiftRight(type.bits())
                        .longValue();
            case SMUL_LOW -> (long) (int) x * (int) y;
            case UMUL_LOW -> unsigned(Type.I32, x) * unsigned(Type.I32, y);
            default -> binary(requireNonNull(kind.scalar()), type, x, y);
        };
    }

    private static long convert(VectorOp kind, Type from, Type to, long value) {
        return switch (kind) {
            case SNARROW, UNARROW -> clamp(signed(value), to, kind == VectorOp.SNARROW);
            case FTOSI_OR_MIN, FTOSI_NARROW -> {
                double number = toDouble(from, value);
                yield Math.abs(number) < Math.scalb(1.0, to.bits() - 1) ? (long) number : signBit(to);
            }
            default -> ReferenceConversions.convert(requireNonNull(kind.scalar()), from, to, value);
        };
    }

    private static BigInteger signed(long value) {
        return BigInteger.valueOf(value);
    }

    private static BigInteger natural(Type type, long value) {
        return signed(value).mod(BigInteger.ONE.shiftLeft(type.bits()));
    }

    private static long clamp(BigInteger value, Type type, boolean isSigned) {
        BigInteger above = BigInteger.ONE.shiftLeft(type.bits() - (isSigned ? 1 : 0));
        return value.max(isSigned ? above.negate() : BigInteger.ZERO)
                .min(above.subtract(BigInteger.ONE))
                .longValue();
    }
}
