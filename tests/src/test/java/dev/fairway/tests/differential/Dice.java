package dev.fairway.tests.differential;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Seeded choices, with a liking for the values at which operations change their behaviour. */
final class Dice {
    static final List<Type> INTEGERS = List.of(Type.I8, Type.I16, Type.I32, Type.I32, Type.I64, Type.I64);
    static final List<Type> WORDS = List.of(Type.I32, Type.I64);
    static final List<Type> FLOATS = List.of(Type.F32, Type.F64);
    static final List<Type> STORABLE =
            Stream.concat(INTEGERS.stream(), FLOATS.stream()).toList();
    static final List<Type> NUMBERS =
            Stream.concat(STORABLE.stream(), Stream.of(Type.BOOL)).toList();

    private static final List<Double> SPECIAL_FLOATS = List.of(
            0.0,
            1.0,
            0.5,
            2.0,
            0.1,
            0x1p31,
            0x1p31 - 0.5,
            0x1p32,
            0x1p63,
            0x1p64,
            0x1p24 + 1,
            Double.MIN_VALUE,
            (double) Float.MIN_VALUE,
            Double.MAX_VALUE,
            (double) Float.MAX_VALUE,
            Double.POSITIVE_INFINITY,
            Double.NaN);

    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    long bits() {
        return random.nextLong();
    }

    int below(int limit) {
        return random.nextInt(limit);
    }

    boolean oneIn(int count) {
        return below(count) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    /** Returns the bits of a value of any type but a pointer. */
    long value(Type type) {
        if (type.isFloat()) {
            double value = (oneIn(2) ? pick(SPECIAL_FLOATS) : below(4000) / 16.0) * (oneIn(3) ? -1 : 1);
            return type == Type.F32 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
        }
        long value = switch (below(6)) {
            case 0 -> below(3) - 1;
            case 1 -> below(70);
            case 2 -> (1L << (type.bits() - 1)) + below(3) - 1;
            case 3 -> (1L << oneOf(7, 8, 15, 16, 31, 32)) - below(2);
            case 4 -> ((1L << below(type.bits())) + below(3) - 1) * (oneIn(3) ? -1 : 1);
            default -> bits() >> below(Long.SIZE);
        };
        return Constant.normalize(type, value);
    }

    /** Gives a branch any probabilities at all, from any source: they may change speed, and nothing else. */
    void weigh(Branch branch) {
        double[] weights = new double[branch.edgeCount()];
        boolean even = oneIn(2);
        Arrays.setAll(weights, edge -> even ? 1 : oneOf(0.0, 1.0, 1.0, 3.0, 100.0, 1e9));
        branch.setWeights(oneOf(Branch.Source.values()), weights);
        branch.setMispredictionRate(oneOf(Double.NaN, Double.NaN, 0.0, Branch.UNPREDICTABLE));
    }
}
