package dev.fairway.ir.graph;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The operations of a {@link VectorNode}. {@code docs/vectors.md} gives their exact meaning. */
public enum VectorOp {
    ADD(Form.BINARY, Op.ADD),
    SUB(Form.BINARY, Op.SUB),
    MUL(Form.BINARY, Op.MUL),
    SMULH(Form.BINARY, Op.SMUL_HIGH),
    UMULH(Form.BINARY, Op.UMUL_HIGH),
    AND(Form.BINARY, Op.AND),
    OR(Form.BINARY, Op.OR),
    XOR(Form.BINARY, Op.XOR),
    SMIN(Form.BINARY),
    SMAX(Form.BINARY),
    UMIN(Form.BINARY),
    UMAX(Form.BINARY),
    SADD_SAT(Form.BINARY),
    UADD_SAT(Form.BINARY),
    SSUB_SAT(Form.BINARY),
    USUB_SAT(Form.BINARY),
    /** The unsigned mean, rounded up. */
    AVERAGE(Form.BINARY),
    /** The signed product of the low halves of two i64 lanes. */
    SMUL_LOW(Form.BINARY),
    UMUL_LOW(Form.BINARY),
    ABS(Form.UNARY),
    POPCOUNT(Form.UNARY, Op.POPCOUNT),
    /** Like the next two, takes an i32 count for all lanes or a vector of counts, modulo the width of a lane. */
    SHL(Form.SHIFT, Op.SHL),
    LSHR(Form.SHIFT, Op.LSHR),
    ASHR(Form.SHIFT, Op.ASHR),

    FADD(Form.BINARY, Op.FADD),
    FSUB(Form.BINARY, Op.FSUB),
    FMUL(Form.BINARY, Op.FMUL),
    FDIV(Form.BINARY, Op.FDIV),
    FMIN(Form.BINARY, Op.FMIN),
    FMAX(Form.BINARY, Op.FMAX),
    FNEG(Form.UNARY, Op.FNEG),
    FABS(Form.UNARY, Op.FABS),
    SQRT(Form.UNARY, Op.SQRT),
    FLOOR(Form.UNARY, Op.FLOOR),
    CEIL(Form.UNARY, Op.CEIL),
    TRUNCATE(Form.UNARY, Op.TRUNCATE),
    NEAREST(Form.UNARY, Op.NEAREST),
    FMA(Form.TERNARY, Op.FMA),

    /** Gives a <em>mask</em>: all ones in the lanes for which a {@link Predicate} holds, and zeros in the others. */
    COMPARE(Form.COMPARE),
    /** Takes each bit from the second operand where the first has a one, and else from the third. */
    SELECT(Form.SELECT),

    SITOF(Form.CONVERT, Op.SINT_TO_FLOAT),
    UITOF(Form.CONVERT, Op.UINT_TO_FLOAT),
    FTOSI(Form.CONVERT, Op.FLOAT_TO_SINT),
    FTOUI(Form.CONVERT, Op.FLOAT_TO_UINT),
    /** Gives the least integer for NaN and for whatever does not fit, as SSE does. */
    FTOSI_OR_MIN(Form.CONVERT),

    SEXT(Form.WIDEN, Op.SEXT),
    ZEXT(Form.WIDEN, Op.ZEXT),
    FEXT(Form.WIDEN, Op.FLOAT_RESIZE),
    /** From i32 to f64. */
    SITOF_WIDE(Form.WIDEN, Op.SINT_TO_FLOAT),

    TRUNC(Form.NARROW, Op.TRUNC),
    /** Clamps signed lanes to the signed range of narrower ones. */
    SNARROW(Form.NARROW),
    /** Clamps signed lanes to the unsigned range of narrower ones. */
    UNARROW(Form.NARROW),
    FNARROW(Form.NARROW, Op.FLOAT_RESIZE),
    /** From f64 to i32, as {@link #FTOSI_OR_MIN}. */
    FTOSI_NARROW(Form.NARROW),

    /** Adds neighbouring lanes into one of twice the width. */
    SADD_PAIRS(Form.PAIRS),
    UADD_PAIRS(Form.PAIRS),
    /** Multiplies signed i16 lanes, and adds neighbouring products into i32 lanes. */
    DOT(Form.GROUPS),
    /** Adds the distances between unsigned i8 lanes, eight at a time, into i64 lanes. */
    SAD(Form.GROUPS),

    /** Takes each lane from either operand, by constant indices that count on into the second. */
    SHUFFLE(Form.OTHER),
    /** Looks each byte of the second operand up in the same 128 bits of the first. An index above 15 gives zero. */
    SWIZZLE(Form.OTHER),
    SPLAT(Form.OTHER),
    EXTRACT(Form.OTHER),
    INSERT(Form.OTHER),
    /** The lower or the upper 128 bits of 256. */
    HALF(Form.OTHER),
    CONCAT(Form.OTHER),
    BITCAST(Form.OTHER),
    /** The sign bit of each lane, in an i32. */
    BITMASK(Form.OTHER),
    /** Whether any bit is set. */
    ANY(Form.OTHER),
    /** Combines the upper half of the lanes with the lower half by another operation, until one lane is left. */
    REDUCE(Form.OTHER),

    /** An instruction of the target. Only legalisation makes it. */
    MACHINE(Form.OTHER);

    /** How the lanes of the result come from those of the operands. */
    public enum Form {
        UNARY,
        BINARY,
        TERNARY,
        SHIFT,
        COMPARE,
        SELECT,
        /** To lanes of the same width. */
        CONVERT,
        /** The lower or the upper half of the lanes, to twice the width. */
        WIDEN,
        /** The lanes of two vectors, to half the width. */
        NARROW,
        PAIRS,
        GROUPS,
        OTHER
    }

    private final Form form;
    private final @Nullable Op scalar;

    VectorOp(Form form) {
        this(form, null);
    }

    VectorOp(Form form, @Nullable Op scalar) {
        this.form = form;
        this.scalar = scalar;
    }

    /** Returns the operation that does the same to each lane as a scalar one, with no change of type; else null. */
    public static @Nullable VectorOp lanewise(Op op) {
        for (VectorOp each : values()) {
            if (each.scalar == op && each.form.compareTo(Form.SHIFT) <= 0) {
                return each;
            }
        }
        return null;
    }

    /** Likewise for a conversion between lanes of one width. */
    public static @Nullable VectorOp conversion(Op op) {
        for (VectorOp each : values()) {
            if (each.scalar == op && each.form == Form.CONVERT) {
                return each;
            }
        }
        return null;
    }

    public Form form() {
        return form;
    }

    /** Returns what is done to each lane; null if no scalar operation does that. */
    public @Nullable Op scalar() {
        return scalar;
    }

    public String mnemonic() {
        return "v" + name().toLowerCase(Locale.ROOT);
    }

    /** Tells whether an operation up to {@link #FMA} takes floats, and not integers. */
    public boolean takesFloats() {
        return compareTo(FADD) >= 0 && compareTo(FMA) <= 0;
    }

    public boolean canReduce() {
        return switch (this) {
            case ADD, MUL, AND, OR, XOR, SMIN, SMAX, UMIN, UMAX, FADD, FMUL, FMIN, FMAX -> true;
            default -> false;
        };
    }
}
