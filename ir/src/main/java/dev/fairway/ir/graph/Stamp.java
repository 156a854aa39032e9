package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import java.util.Arrays;

/**
 * What is known of a value: bits that are clear or set, and a range that it lies in. Each of the two is kept as narrow
 * as the other allows. {@link Node#stamp} gives what holds wherever a value is computed.
 */
public record Stamp(long zeros, long ones, Range range) {
    private static final Stamp[] UNRESTRICTED = Arrays.stream(Type.values())
            .map(type -> new Stamp(0, 0, Range.all(type)))
            .toArray(Stamp[]::new);
    private static final Stamp TRUE = constant(Type.BOOL, 1);
    private static final Stamp FALSE = constant(Type.BOOL, 0);

    public static Stamp unrestricted(Type type) {
        return UNRESTRICTED[type.ordinal()];
    }

    public static Stamp constant(Type type, long value) {
        return new Stamp(~value & Constant.mask(type), value & Constant.mask(type), Range.of(type, value));
    }

    public static Stamp of(boolean value) {
        return value ? TRUE : FALSE;
    }

    static Stamp ofBits(Type type, long zeros, long ones) {
        return of(zeros, ones, Range.all(type));
    }

    static Stamp of(long zeros, long ones, Range range) {
        Type type = range.type();
        long mask = Constant.mask(type);
        long known = (zeros | ones) & mask;
        if (known == 0 && range.isAll()) {
            return unrestricted(type);
        }
        Range narrow = known == 0 ? range : range.narrowedBy(Range.between(type, ones, ~zeros));
        // All values of a range that does not pass zero start with the bits in which its ends agree.
        long prefix =
                Long.compareUnsigned(narrow.low(), narrow.high()) <= 0 ? ~lowBitsUpTo(narrow.low() ^ narrow.high()) : 0;
        return new Stamp((zeros | (prefix & ~narrow.low())) & mask, (ones | (prefix & narrow.low())) & mask, narrow);
    }

    private static long lowBitsUpTo(long bits) {
        return bits == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(bits);
    }

    public Type type() {
        return range.type();
    }

    public boolean isUnrestricted() {
        return this == UNRESTRICTED[range.type().ordinal()];
    }

    public boolean isConstant() {
        return range.isSingle();
    }

    /** Returns the value of a stamp that {@linkplain #isConstant has just one}, in the form that constants keep. */
    public long value() {
        return range.value();
    }

    /** Tells whether a value agrees with all that is known. */
    public boolean allows(long value) {
        return (value & zeros) == 0 && (~value & ones) == 0 && range.contains(value);
    }

    public boolean isNonNegative() {
        return (zeros & signBit()) != 0;
    }

    public long possibleOnes() {
        return ~zeros & Constant.mask(type());
    }

    public long leastUnsigned() {
        return Long.compareUnsigned(ones, range.leastUnsigned()) > 0 ? ones : range.leastUnsigned();
    }

    public long greatestUnsigned() {
        long greatest = range.greatestUnsigned();
        return Long.compareUnsigned(possibleOnes(), greatest) < 0 ? possibleOnes() : greatest;
    }

    public long leastSigned() {
        return Math.max(signExtended(ones | (signBit() & ~zeros)), range.leastSigned());
    }

    public long greatestSigned() {
        return Math.min(signExtended(possibleOnes() & (~signBit() | ones)), range.greatestSigned());
    }

    /** Returns how many of the highest bits are known to equal the sign, the sign itself included. */
    public int signBits() {
        long magnitude = Math.max(~leastSigned(), greatestSigned());
        return Long.numberOfLeadingZeros(magnitude) - (Long.SIZE - type().bits());
    }

    /** Adds what another stamp of the same value knows. */
    public Stamp meet(Stamp other) {
        if (other == this || other.isUnrestricted()) {
            return this;
        }
        return isUnrestricted() ? other : of(zeros | other.zeros, ones | other.ones, range.narrowedBy(other.range));
    }

    public Stamp within(Range other) {
        return other.contains(range) ? this : of(zeros, ones, range.narrowedBy(other));
    }

    /** Keeps what lies between two signed bounds. Those of dead code may leave nothing, and are then ignored. */
    public Stamp withinSigned(long low, long high) {
        long least = Math.max(leastSigned(), low);
        long greatest = Math.min(greatestSigned(), high);
        return least <= greatest ? of(zeros, ones, Range.between(type(), least, greatest)) : this;
    }

    private long signBit() {
        return 1L << (type().bits() - 1);
    }

    private long signExtended(long bits) {
        return (bits ^ signBit()) - signBit();
    }
}
