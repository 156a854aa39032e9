package dev.fairway.tests.proof;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The values that the constants of a family take. At i8 they take all. */
final class Constants {
    private static final int SMALL_DIVISORS = 130;
    private static final int RANDOM_DIVISORS = 40;
    private static final Map<List<Object>, long[]> MADE = new HashMap<>();

    private Constants() {}

    static long[] operands(Type type) {
        return cached("operands", type, () -> {
            long top = 1L << (type.bits() - 1);
            long half = 1L << (type.bits() / 2);
            return LongStream.of(
                    0,
                    1,
                    2,
                    3,
                    12,
                    -1,
                    -2,
                    -8,
                    127,
                    128,
                    255,
                    -128,
                    -129,
                    half - 1,
                    half,
                    -half,
                    top - 2,
                    top - 1,
                    top,
                    top + 1,
                    top >>> 1,
                    0x5DEECE66D1234567L);
        });
    }

    static long[] counts(Type type) {
        long width = type.bits();
        return cached(
                "counts",
                type,
                () -> LongStream.of(
                        0,
                        1,
                        2,
                        7,
                        8,
                        16,
                        width / 2 - 1,
                        width / 2,
                        width / 2 + 1,
                        width - 16,
                        width - 8,
                        width - 2,
                        width - 1,
                        width,
                        width + 1,
                        -1));
    }

    /** The small ones, the neighbours of each power of two, some of every size, and the negations of all. */
    static long[] divisors(Type type) {
        SplittableRandom random = new SplittableRandom(type.bits());
        return cached(
                "divisors",
                type,
                () -> Stream.of(
                                LongStream.rangeClosed(0, SMALL_DIVISORS),
                                LongStream.range(0, type.bits())
                                        .flatMap(k -> LongStream.rangeClosed((1L << k) - 1, (1L << k) + 1)),
                                LongStream.of(
                                        641, 1000, 3600, 86_400, 1_000_000, 1_000_000_007, 1L << 63, Long.MAX_VALUE),
                                random.longs(RANDOM_DIVISORS)
                                        .map(bits -> bits >>> (Long.SIZE - 1 - Math.floorMod(bits, type.bits()))))
                        .flatMapToLong(stream -> stream)
                        .flatMap(divisor -> LongStream.of(divisor, -divisor)));
    }

    private static long[] cached(String kind, Type type, Supplier<LongStream> wide) {
        return MADE.computeIfAbsent(
                List.of(kind, type),
                unused -> (type.bits() <= Byte.SIZE ? LongStream.range(0, 256) : wide.get())
                        .map(bits -> Constant.normalize(type, bits))
                        .distinct()
                        .toArray());
    }
}
