package dev.fairway.tests.values;

import static dev.fairway.ir.Type.F32;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import java.util.SplittableRandom;

/** Values at which arithmetic tends to go wrong, in the form that constants keep. */
final class Boundaries {
    private static final double[] FLOATS = {
        0,
        1,
        2,
        0.5,
        3,
        0.1,
        1.5,
        0x1p24,
        0x1p31,
        0x1p32,
        0x1p53,
        0x1p63,
        0x1p64,
        0x1p127,
        0x1p-127,
        0x1p1023,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private Boundaries() {}

    static long pick(SplittableRandom random, Type type) {
        if (type.isFloat()) {
            double value =
                    random.nextInt(5) == 0 ? random.nextGaussian() * 1000 : FLOATS[random.nextInt(FLOATS.length)];
            double signed = random.nextBoolean() ? value : -value;
            return type == F32 ? Float.floatToRawIntBits((float) signed) : Double.doubleToRawLongBits(signed);
        }
        long bits = switch (random.nextInt(8)) {
            case 0, 1 -> random.nextInt(-2, 4);
            case 2 -> random.nextInt(type.bits() + 2);
            case 3 -> (1L << ((8 << random.nextInt(4)) - random.nextInt(2))) + random.nextInt(-2, 2);
            case 4 -> (1L << (type.bits() - 1)) + random.nextInt(-2, 3);
            case 5 -> (1L << random.nextInt(type.bits())) - random.nextInt(2);
            case 6 -> -1L << random.nextInt(type.bits());
            default -> random.nextLong() >> random.nextInt(Long.SIZE);
        };
        return Constant.normalize(type, bits);
    }
}
