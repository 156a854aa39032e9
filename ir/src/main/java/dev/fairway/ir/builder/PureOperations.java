package dev.fairway.ir.builder;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.VectorOp;
import java.util.Locale;

/** The part of {@link FunctionBuilder} that makes constants and values without an effect. */
abstract sealed class PureOperations permits EffectOperations {
    final FunctionBody body;

    PureOperations(FunctionBody body) {
        this.body = body;
    }

    /**
     * Returns the operations that only vectors have. Most of the others here take vectors too, and work on each lane.
     */
    public VectorOperations vectors() {
        return new VectorOperations(body);
    }

    /** Returns a bool constant. */
    public Value bool(boolean value) {
        return body.constant(Type.BOOL, value ? 1 : 0);
    }

    /** Returns an i8 constant, from -128 to 255. */
    public Value i8(int value) {
        return body.constant(Type.I8, value);
    }

    /** Returns an i16 constant, from -32,768 to 65,535. */
    public Value i16(int value) {
        return body.constant(Type.I16, value);
    }

    /** Returns an i32 constant. */
    public Value i32(int value) {
        return body.constant(Type.I32, value);
    }

    /** Returns an i64 constant. */
    public Value i64(long value) {
        return body.constant(Type.I64, value);
    }

    /** Returns an f32 constant. */
    public Value f32(float value) {
        return body.constant(Type.F32, Float.floatToRawIntBits(value));
    }

    /** Returns an f64 constant. */
    public Value f64(double value) {
        return body.constant(Type.F64, Double.doubleToRawLongBits(value));
    }

    /** Returns a constant pointer; zero is null. */
    public Value ptr(long address) {
        return body.constant(Type.PTR, address);
    }

    /** Returns the sum of two integers, wrapped. */
    public Value add(Value left, Value right) {
        return body.binary(Op.ADD, left, right, false);
    }

    /** Returns the difference of two integers, wrapped. */
    public Value sub(Value left, Value right) {
        return body.binary(Op.SUB, left, right, false);
    }

    /** Returns the product of two integers, wrapped. */
    public Value mul(Value left, Value right) {
        return body.binary(Op.MUL, left, right, false);
    }

    /** Returns the upper half of the signed product of two i32 or i64. */
    public Value smulh(Value left, Value right) {
        return body.binary(Op.SMUL_HIGH, left, right, false);
    }

    /** Returns the upper half of the unsigned product of two i32 or i64. */
    public Value umulh(Value left, Value right) {
        return body.binary(Op.UMUL_HIGH, left, right, false);
    }

    /** Returns the bits that are set in both integers or bools. */
    public Value and(Value left, Value right) {
        return body.binary(Op.AND, left, right, false);
    }

    /** Returns the bits that are set in either integer or bool. */
    public Value or(Value left, Value right) {
        return body.binary(Op.OR, left, right, false);
    }

    /** Returns the bits in which two integers or bools differ. */
    public Value xor(Value left, Value right) {
        return body.binary(Op.XOR, left, right, false);
    }

    /** Returns the lesser of two signed integers. */
    public Value smin(Value left, Value right) {
        return choose("smin", Predicate.SLT, left, right);
    }

    /** Returns the greater of two signed integers. */
    public Value smax(Value left, Value right) {
        return choose("smax", Predicate.SGT, left, right);
    }

    /** Returns the lesser of two unsigned integers. */
    public Value umin(Value left, Value right) {
        return choose("umin", Predicate.ULT, left, right);
    }

    /** Returns the greater of two unsigned integers. */
    public Value umax(Value left, Value right) {
        return choose("umax", Predicate.UGT, left, right);
    }

    /** Both targets make these of a comparison and a conditional move, so the graph needs no operation for them. */
    private Value choose(String operation, Predicate better, Value left, Value right) {
        if (body.typeOf(left).isVector()) {
            return body.vector(VectorOp.valueOf(operation.toUpperCase(Locale.ROOT)), left, right);
        }
        body.requireIntegers(operation, left, right);
        return select(body.compare(better, left, right), left, right);
    }

    /** Returns the sum of two floats. */
    public Value fadd(Value left, Value right) {
        return body.binary(Op.FADD, left, right, false);
    }

    /** Returns the difference of two floats. */
    public Value fsub(Value left, Value right) {
        return body.binary(Op.FSUB, left, right, false);
    }

    /** Returns the product of two floats. */
    public Value fmul(Value left, Value right) {
        return body.binary(Op.FMUL, left, right, false);
    }

    /** Returns the quotient of two floats. */
    public Value fdiv(Value left, Value right) {
        return body.binary(Op.FDIV, left, right, false);
    }

    /** Returns the left float with the sign of the right one. */
    public Value copysign(Value left, Value right) {
        return body.binary(Op.COPYSIGN, left, right, false);
    }

    /** Returns the lesser of two floats, as {@link Math#min} does: NaN if either is one, and -0 is less than +0. */
    public Value fmin(Value left, Value right) {
        return body.binary(Op.FMIN, left, right, false);
    }

    /** Returns the greater of two floats, as {@link Math#max} does: NaN if either is one, and -0 is less than +0. */
    public Value fmax(Value left, Value right) {
        return body.binary(Op.FMAX, left, right, false);
    }

    /** Returns {@code left * right + addend} for floats, rounded once, as {@link Math#fma} does. */
    public Value fma(Value left, Value right, Value addend) {
        return body.typeOf(left).isVector()
                ? body.vector(VectorOp.FMA, left, right, addend)
                : body.pure(new FusedMultiplyAdd(body.use(left), body.use(right), body.use(addend)));
    }

    /** Shifts left. The count has the value's type, and is taken modulo its width. */
    public Value shl(Value value, Value count) {
        return body.binary(Op.SHL, value, count, false);
    }

    /** Shifts right, bringing in zeros. The count has the value's type, and is taken modulo its width. */
    public Value lshr(Value value, Value count) {
        return body.binary(Op.LSHR, value, count, false);
    }

    /** Shifts right, bringing in the sign. The count has the value's type, and is taken modulo its width. */
    public Value ashr(Value value, Value count) {
        return body.binary(Op.ASHR, value, count, false);
    }

    /** Rotates left. The count has the value's type, and is taken modulo its width. */
    public Value rotl(Value value, Value count) {
        return body.binary(Op.ROTL, value, count, false);
    }

    /** Returns a pointer plus an i64 count of bytes. Accesses through it must stay in the same slot or global. */
    public Value offset(Value pointer, Value bytes) {
        return body.binary(Op.OFFSET, pointer, bytes, false);
    }

    /** Returns a pointer plus a constant count of bytes. */
    public Value offset(Value pointer, long bytes) {
        return offset(pointer, i64(bytes));
    }

    /** Returns zero minus an integer, wrapped. */
    public Value neg(Value value) {
        return sub(body.constant(body.typeOf(value), 0), value);
    }

    /** Flips every bit of an integer, or a bool. */
    public Value not(Value value) {
        return xor(value, body.constant(body.typeOf(value), -1));
    }

    /** Counts an integer's leading zeros; its width for zero. */
    public Value clz(Value value) {
        return body.unary(Op.CLZ, value);
    }

    /** Counts an integer's trailing zeros; its width for zero. */
    public Value ctz(Value value) {
        return body.unary(Op.CTZ, value);
    }

    /** Counts the bits that are set in an integer. */
    public Value popcount(Value value) {
        return body.unary(Op.POPCOUNT, value);
    }

    /** Reverses the bytes of an integer. */
    public Value bswap(Value value) {
        return body.unary(Op.BSWAP, value);
    }

    /** Flips a float's sign. */
    public Value fneg(Value value) {
        return body.unary(Op.FNEG, value);
    }

    /** Clears a float's sign. */
    public Value fabs(Value value) {
        return body.unary(Op.FABS, value);
    }

    /** Returns a float's square root. */
    public Value sqrt(Value value) {
        return body.unary(Op.SQRT, value);
    }

    /** Rounds a float down to a whole number of the same type. */
    public Value floor(Value value) {
        return body.unary(Op.FLOOR, value);
    }

    /** Rounds a float up to a whole number of the same type. */
    public Value ceil(Value value) {
        return body.unary(Op.CEIL, value);
    }

    /** Rounds a float towards zero, to a whole number of the same type. For integers, see {@link #trunc}. */
    public Value truncate(Value value) {
        return body.unary(Op.TRUNCATE, value);
    }

    /** Rounds a float to the nearest whole number of the same type, and a tie to the even one. */
    public Value nearest(Value value) {
        return body.unary(Op.NEAREST, value);
    }

    /** Widens an integer or a bool by repeating its top bit. */
    public Value sext(Value value, Type to) {
        return body.convert(Op.SEXT, value, to, false);
    }

    /** Widens an integer or a bool with zeros. */
    public Value zext(Value value, Type to) {
        return body.convert(Op.ZEXT, value, to, false);
    }

    /** Keeps the low bits of an integer; the lowest alone for bool. */
    public Value trunc(Value value, Type to) {
        return body.convert(Op.TRUNC, value, to, false);
    }

    /** Keeps the bits, between i32 and f32, i64 and f64, i64 and ptr, or two vectors of one size. */
    public Value bitcast(Value value, Type to) {
        return body.convert(Op.BITCAST, value, to, false);
    }

    /** Converts a signed i32 or i64 to the nearest float. */
    public Value sitof(Value value, Type to) {
        return body.convert(Op.SINT_TO_FLOAT, value, to, false);
    }

    /** Converts an unsigned i32 or i64 to the nearest float. */
    public Value uitof(Value value, Type to) {
        return body.convert(Op.UINT_TO_FLOAT, value, to, false);
    }

    /** Converts a float to a signed i32 or i64, towards zero. It saturates, and NaN gives zero. */
    public Value ftosi(Value value, Type to) {
        return body.convert(Op.FLOAT_TO_SINT, value, to, false);
    }

    /** Converts a float to an unsigned i32 or i64, towards zero. It saturates, and NaN gives zero. */
    public Value ftoui(Value value, Type to) {
        return body.convert(Op.FLOAT_TO_UINT, value, to, false);
    }

    /** Converts between f32 and f64. */
    public Value fresize(Value value, Type to) {
        return body.convert(Op.FLOAT_RESIZE, value, to, false);
    }

    /** Tests {@code left == right} for integers, pointers or bools. */
    public Value eq(Value left, Value right) {
        return body.compare(Predicate.EQ, left, right);
    }

    /** Tests {@code left != right} for integers, pointers or bools. */
    public Value ne(Value left, Value right) {
        return body.compare(Predicate.NE, left, right);
    }

    /** Tests {@code left < right}, signed. */
    public Value slt(Value left, Value right) {
        return body.compare(Predicate.SLT, left, right);
    }

    /** Tests {@code left <= right}, signed. */
    public Value sle(Value left, Value right) {
        return body.compare(Predicate.SLE, left, right);
    }

    /** Tests {@code left > right}, signed. */
    public Value sgt(Value left, Value right) {
        return body.compare(Predicate.SGT, left, right);
    }

    /** Tests {@code left >= right}, signed. */
    public Value sge(Value left, Value right) {
        return body.compare(Predicate.SGE, left, right);
    }

    /** Tests {@code left < right}, unsigned. */
    public Value ult(Value left, Value right) {
        return body.compare(Predicate.ULT, left, right);
    }

    /** Tests {@code left <= right}, unsigned. */
    public Value ule(Value left, Value right) {
        return body.compare(Predicate.ULE, left, right);
    }

    /** Tests {@code left > right}, unsigned. */
    public Value ugt(Value left, Value right) {
        return body.compare(Predicate.UGT, left, right);
    }

    /** Tests {@code left >= right}, unsigned. */
    public Value uge(Value left, Value right) {
        return body.compare(Predicate.UGE, left, right);
    }

    /** Tests {@code left == right} for floats; false if either is NaN. */
    public Value foeq(Value left, Value right) {
        return body.compare(Predicate.FOEQ, left, right);
    }

    /** Tests {@code left != right} for floats; false if either is NaN. */
    public Value fone(Value left, Value right) {
        return body.compare(Predicate.FONE, left, right);
    }

    /** Tests {@code left < right} for floats; false if either is NaN. */
    public Value folt(Value left, Value right) {
        return body.compare(Predicate.FOLT, left, right);
    }

    /** Tests {@code left <= right} for floats; false if either is NaN. */
    public Value fole(Value left, Value right) {
        return body.compare(Predicate.FOLE, left, right);
    }

    /** Tests {@code left > right} for floats; false if either is NaN. */
    public Value fogt(Value left, Value right) {
        return body.compare(Predicate.FOGT, left, right);
    }

    /** Tests {@code left >= right} for floats; false if either is NaN. */
    public Value foge(Value left, Value right) {
        return body.compare(Predicate.FOGE, left, right);
    }

    /** Tests {@code left == right} for floats; true if either is NaN. */
    public Value fueq(Value left, Value right) {
        return body.compare(Predicate.FUEQ, left, right);
    }

    /** Tests {@code left != right} for floats; true if either is NaN. */
    public Value fune(Value left, Value right) {
        return body.compare(Predicate.FUNE, left, right);
    }

    /** Tests {@code left < right} for floats; true if either is NaN. */
    public Value fult(Value left, Value right) {
        return body.compare(Predicate.FULT, left, right);
    }

    /** Tests {@code left <= right} for floats; true if either is NaN. */
    public Value fule(Value left, Value right) {
        return body.compare(Predicate.FULE, left, right);
    }

    /** Tests {@code left > right} for floats; true if either is NaN. */
    public Value fugt(Value left, Value right) {
        return body.compare(Predicate.FUGT, left, right);
    }

    /** Tests {@code left >= right} for floats; true if either is NaN. */
    public Value fuge(Value left, Value right) {
        return body.compare(Predicate.FUGE, left, right);
    }

    /** Tests that neither float is NaN. */
    public Value ford(Value left, Value right) {
        return body.compare(Predicate.FORD, left, right);
    }

    /** Tests that either float is NaN. */
    public Value funo(Value left, Value right) {
        return body.compare(Predicate.FUNO, left, right);
    }

    /** Chooses one of two values of any one type, by a bool; or each bit of two vectors, by that of a mask. */
    public Value select(Value condition, Value ifTrue, Value ifFalse) {
        return body.typeOf(condition).isVector()
                ? body.vector(VectorOp.SELECT, condition, ifTrue, ifFalse)
                : body.pure(new Select(body.use(condition), body.use(ifTrue), body.use(ifFalse)));
    }

    /** Returns a bool with the hint that it is almost always true. Branches on it are laid out accordingly. */
    public Value likely(Value condition) {
        return expect(body.require(condition, Type.BOOL, "likely"), 1, Expect.LIKELY);
    }

    /** Returns a bool with the hint that it is almost always false. */
    public Value unlikely(Value condition) {
        return expect(body.require(condition, Type.BOOL, "unlikely"), 0, Expect.LIKELY);
    }

    /** Returns an integer or a bool with the hint that, with the given probability, it has the expected value. */
    public Value expect(Value value, long expected, double probability) {
        Node node = body.use(value);
        body.requireFit(body.typeOf(value), expected);
        if (!(probability >= 0 && probability <= 1)) {
            throw body.misuse("a probability lies between 0 and 1, unlike " + probability);
        }
        return body.pure(new Expect(node, expected, probability));
    }
}
