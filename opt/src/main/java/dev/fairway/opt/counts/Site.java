package dev.fairway.opt.counts;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What was counted at one branch, one indirect call or one operand. Immutable. */
public sealed interface Site {
    /**
     * A two-way branch, and how many of its executions a predictor missed.
     *
     * @param period after how many executions the rarer outcome mostly comes again, as a loop's exit does; or zero
     * @param periods how often it came after just so many
     */
    record TwoWay(long whenTrue, long whenFalse, long missed, int period, long periods) implements Site {
        /** With fewer exits, a loop's trips would too often have a whole number as their mean by chance. */
        private static final int MIN_EXITS = 50;

        public TwoWay(long whenTrue, long whenFalse, long missed) {
            this(whenTrue, whenFalse, missed, 0, 0);
        }

        @Override
        public long total() {
            return sum(whenTrue, whenFalse);
        }

        /** Returns the count of the rarer outcome. */
        public long rarer() {
            return Math.min(whenTrue, whenFalse);
        }

        /** Describes some of the executions. Their rarer outcome is taken to be as hard to foresee as that of all. */
        TwoWay part(long trues, long falses) {
            long exits = Math.min(trues, falses);
            long misses = exits == 0 ? 0 : Math.round(exits * Math.min(1, (double) missed / Math.max(1, rarer())));
            long all = sum(trues, falses);
            if (exits >= MIN_EXITS && all % exits == 0 && all / exits <= Predictor.MAX_PERIOD) {
                return new TwoWay(trues, falses, misses, (int) (all / exits), exits);
            }
            return new TwoWay(trues, falses, misses);
        }

        private TwoWay plus(TwoWay other) {
            TwoWay commoner = periods >= other.periods ? this : other;
            return new TwoWay(
                    sum(whenTrue, other.whenTrue),
                    sum(whenFalse, other.whenFalse),
                    sum(missed, other.missed),
                    commoner.period,
                    period == other.period ? sum(periods, other.periods) : commoner.periods);
        }
    }

    /** A switch: the count of the default, and those of the cases that were taken, by key. */
    record Cases(long otherwise, SortedMap<Long, Long> byKey) implements Site {
        @Override
        public long total() {
            return byKey.values().stream().reduce(otherwise, Site::sum);
        }
    }

    /** An indirect call: all its executions, and how many at least went to each of the commonest targets. */
    record Targets(long total, SortedMap<String, Long> byName) implements Site {}

    /** An integer: how often it was seen, and how often at least it had each of its commonest values. */
    record Values(long total, SortedMap<Long, Long> byValue) implements Site {
        /** Reads the values as the addresses of functions. Those that have no name are left out. */
        public Targets asTargets(LongFunction<@Nullable String> names) {
            SortedMap<String, Long> byName = new TreeMap<>();
            byValue.forEach((address, count) -> {
                String name = names.apply(address);
                if (name != null) {
                    byName.put(name, count);
                }
            });
            return new Targets(total, byName);
        }
    }

    /** Returns how often the site ran. */
    long total();

    /** Divides all of a site's counts. */
    static Site divide(Site site, long divisor) {
        if (site instanceof TwoWay each) {
            return new TwoWay(
                    divide(each.whenTrue, divisor),
                    divide(each.whenFalse, divisor),
                    each.missed / divisor,
                    each.period,
                    each.periods / divisor);
        }
        if (site instanceof Cases each) {
            return new Cases(divide(each.otherwise, divisor), divide(each.byKey, divisor));
        }
        if (site instanceof Values each) {
            return new Values(divide(each.total, divisor), divideCommonest(each.byValue, each.total, divisor));
        }
        Targets each = (Targets) site;
        return new Targets(divide(each.total, divisor), divideCommonest(each.byName, each.total, divisor));
    }

    /** What was the only one stays so. */
    private static <K> SortedMap<K, Long> divideCommonest(SortedMap<K, Long> counts, long total, long divisor) {
        SortedMap<K, Long> divided = new TreeMap<>(counts);
        divided.replaceAll((key, count) -> count == total ? divide(count, divisor) : count / divisor);
        divided.values().removeIf(count -> count == 0);
        return divided;
    }

    /** Takes some of a branch's executions away; null if none is left. Racing threads may have counted too many. */
    static @Nullable Site without(Site whole, Site part) {
        Site left = whole;
        if (whole instanceof TwoWay a && part instanceof TwoWay b) {
            left = a.part(Math.max(0, a.whenTrue - b.whenTrue), Math.max(0, a.whenFalse - b.whenFalse));
        } else if (whole instanceof Cases a && part instanceof Cases b) {
            SortedMap<Long, Long> byKey = new TreeMap<>(a.byKey);
            byKey.replaceAll((key, count) -> Math.max(0, count - b.byKey.getOrDefault(key, 0L)));
            left = new Cases(Math.max(0, a.otherwise - b.otherwise), byKey);
        }
        return left.total() == 0 ? null : left;
    }

    /** Divides a count, rounding up. */
    static long divide(long count, long divisor) {
        return -Math.floorDiv(-count, divisor);
    }

    private static SortedMap<Long, Long> divide(SortedMap<Long, Long> counts, long divisor) {
        SortedMap<Long, Long> divided = new TreeMap<>(counts);
        divided.replaceAll((key, count) -> divide(count, divisor));
        return divided;
    }

    /** Adds two sites; null if they are of different kinds. */
    static @Nullable Site sum(Site first, Site second) {
        if (first instanceof TwoWay a && second instanceof TwoWay b) {
            return a.plus(b);
        }
        if (first instanceof Values a && second instanceof Values b) {
            return new Values(sum(a.total, b.total), sum(a.byValue, b.byValue));
        }
        if (first instanceof Cases a && second instanceof Cases b) {
            return new Cases(sum(a.otherwise, b.otherwise), sum(a.byKey, b.byKey));
        }
        if (first instanceof Targets a && second instanceof Targets b) {
            return new Targets(sum(a.total, b.total), sum(a.byName, b.byName));
        }
        return null;
    }

    /** Adds two counts. The sum stops at the largest one. */
    static long sum(long first, long second) {
        return first + second < 0 ? Long.MAX_VALUE : first + second;
    }

    private static <K> SortedMap<K, Long> sum(SortedMap<K, Long> first, SortedMap<K, Long> second) {
        SortedMap<K, Long> both = new TreeMap<>(first);
        second.forEach((key, count) -> both.put(key, sum(both.getOrDefault(key, 0L), count)));
        return both;
    }
}
