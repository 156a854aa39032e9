package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values {@code low} to {@code low + span} on the circle of a type's bit patterns. As a range may wrap around, one
 * form serves signed and unsigned bounds and "anything but". It is never empty.
 *
 * @param low unsigned, like the span
 */
public record Range(Type type, long low, long span) {
    private static final Range[] ALL =
            Arrays.stream(Type.values()).map(type -> new Range(type, 0, -1)).toArray(Range[]::new);
    private static final Range TRUE = of(Type.BOOL, 1);
    private static final Range FALSE = of(Type.BOOL, 0);

    public Range {
        low &= Constant.mask(type);
        span &= Constant.mask(type);
    }

    public static Range all(Type type) {
        return ALL[type.ordinal()];
    }

    public static Range of(Type type, long value) {
        return new Range(type, value, 0);
    }

    public static Range of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Range between(Type type, long low, long high) {
        return new Range(type, low, high - low);
    }

    /** Returns the values x for which "x predicate bound" holds; null if there are none. */
    public static @Nullable Range satisfying(Predicate predicate, Type type, long bound) {
        long least = predicate.isSigned() ? 1L << (type.bits() - 1) : 0;
        long greatest = least - 1;
        return switch (predicate) {
            case EQ -> of(type, bound);
            case SLE, ULE -> between(type, least, bound);
            case SGE, UGE -> between(type, bound, greatest);
            case NE -> of(type, bound).complement();
            case SGT, UGT -> between(type, least, bound).complement();
            case SLT, ULT -> between(type, bound, greatest).complement();
            default -> throw new IllegalArgumentException(predicate + " does not compare integers");
        };
    }

    public boolean isAll() {
        return span == Constant.mask(type);
    }

    public boolean isSingle() {
        return span == 0;
    }

    /** Returns the first value, in the form that constants keep. */
    public long value() {
        return Constant.normalize(type, low);
    }

    public boolean contains(long value) {
        return Long.compareUnsigned(distanceTo(value), span) <= 0;
    }

    public boolean contains(Range other) {
        return isAll() || (contains(other.low) && Long.compareUnsigned(other.span, span - distanceTo(other.low)) <= 0);
    }

    public boolean overlaps(Range other) {
        return contains(other.low) || other.contains(low);
    }

    private long distanceTo(long value) {
        return (value - low) & Constant.mask(type);
    }

    public Range plus(long addend) {
        return new Range(type, low + addend, span);
    }

    /** Returns a range that holds every sum of a value of this one and a value of another. */
    public Range plus(Range other) {
        boolean fits = Long.compareUnsigned(other.span, Constant.mask(type) - span) < 0;
        return fits ? new Range(type, low + other.low, span + other.span) : all(type);
    }

    public Range negated() {
        return isAll() ? this : new Range(type, -high(), span);
    }

    /** Returns the last value, unsigned. */
    long high() {
        return (low + span) & Constant.mask(type);
    }

    long leastUnsigned() {
        return contains(0) ? 0 : low;
    }

    long greatestUnsigned() {
        return contains(-1) ? Constant.mask(type) : high();
    }

    long leastSigned() {
        long least = -1L << (type.bits() - 1);
        return contains(least) ? least : least + ((low - least) & Constant.mask(type));
    }

    long greatestSigned() {
        long least = -1L << (type.bits() - 1);
        return contains(~least) ? ~least : least + ((high() - least) & Constant.mask(type));
    }

    /** Returns all other values; null if there are none. */
    public @Nullable Range complement() {
        return isAll() ? null : between(type, low + span + 1, low - 1);
    }

    /** Returns the values that lie in both ranges; null if there are none, or if they form two pieces. */
    public @Nullable Range intersection(Range other) {
        if (contains(other)) {
            return other;
        }
        if (other.contains(this)) {
            return this;
        }
        if (contains(other.low) == other.contains(low)) {
            return null;
        }
        return contains(other.low) ? between(type, other.low, low + span) : between(type, low, other.low + other.span);
    }

    /** Returns a range that holds at least the values that lie in both. */
    public Range narrowedBy(Range other) {
        Range exact = intersection(other);
        if (exact != null) {
            return exact;
        }
        return Long.compareUnsigned(span, other.span) < 0 ? this : other;
    }

    /** Returns a range that holds these values after extension to a wider type. */
    public Range extended(Type wider, boolean signed) {
        long least = signed ? -1L << (type.bits() - 1) : 0;
        boolean wraps = distanceTo(least) != 0 && contains(least);
        return wraps
                ? new Range(wider, least, Constant.mask(type))
                : new Range(wider, least + ((low - least) & Constant.mask(type)), span);
    }

    public Range truncated(Type narrower) {
        return Long.compareUnsigned(span, Constant.mask(narrower)) < 0 ? new Range(narrower, low, span) : all(narrower);
    }
}
