package dev.fairway.ir.builder;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;

/**
 * The operations that only vectors have. {@code docs/vectors.md} describes them. A <em>mask</em> is a vector of
 * integers whose lanes are all ones or all zeros, as a comparison of vectors gives.
 *
 * @see FunctionBuilder#vectors
 */
public final class VectorOperations {
    /** How {@link #reduce} combines lanes. */
    public enum Reduction {
        ADD,
        MUL,
        AND,
        OR,
        XOR,
        SMIN,
        SMAX,
        UMIN,
        UMAX,
        FADD,
        FMUL,
        FMIN,
        FMAX
    }

    private final FunctionBody body;

    VectorOperations(FunctionBody body) {
        this.body = body;
    }

    /** Returns a vector with a scalar in every lane. */
    public Value splat(Value scalar, Type vector) {
        return body.pure(new VectorNode(
                VectorOp.SPLAT, body.given(vector, "a type"), null, VectorNode.NO_INDICES, body.use(scalar)));
    }

    /** Returns a vector of the given lanes. Those that are constants cost nothing. */
    public Value of(Type vector, Value... lanes) {
        Node[] nodes = body.use(lanes);
        if (!body.given(vector, "a type").isVector() || lanes.length != vector.lanes()) {
            throw body.misuse(vector + " cannot be made of " + lanes.length + " lanes");
        }
        for (Value lane : lanes) {
            body.require(lane, vector.lane(), "a lane of " + vector);
        }
        return new Value(new Vectors(Folder.folding(body.graph)).build(vector, nodes), body.here(), "its lanes");
    }

    /** Returns one lane. */
    public Value extract(Value vector, int lane) {
        return at(VectorOp.EXTRACT, lane, vector);
    }

    /** Returns a vector with one lane replaced. */
    public Value insert(Value vector, int lane, Value scalar) {
        return at(VectorOp.INSERT, lane, vector, scalar);
    }

    /** Takes each lane from either vector, by an index that counts through the first and on into the second. */
    public Value shuffle(Value first, Value second, int... indices) {
        return body.pure(VectorNode.of(
                VectorOp.SHUFFLE,
                null,
                body.given(indices, "an array of indices").clone(),
                body.use(first),
                body.use(second)));
    }

    /** Looks each byte of the indices up in the same 128 bits of a table. An index above 15 gives zero. */
    public Value swizzle(Value table, Value indices) {
        return body.vector(VectorOp.SWIZZLE, table, indices);
    }

    /** Returns the lower (0) or the upper (1) 128 bits of 256. */
    public Value half(Value vector, int half) {
        return at(VectorOp.HALF, half, vector);
    }

    /** Joins two vectors of 128 bits. */
    public Value concat(Value low, Value high) {
        return body.vector(VectorOp.CONCAT, low, high);
    }

    /** Returns the magnitude of signed lanes. The least integer stays as it is. */
    public Value abs(Value vector) {
        return body.vector(VectorOp.ABS, vector);
    }

    /** Adds signed lanes, and clamps the sums to their range. */
    public Value saddSat(Value left, Value right) {
        return body.vector(VectorOp.SADD_SAT, left, right);
    }

    /** Adds unsigned lanes, and clamps the sums to their range. */
    public Value uaddSat(Value left, Value right) {
        return body.vector(VectorOp.UADD_SAT, left, right);
    }

    /** Subtracts signed lanes, and clamps the differences to their range. */
    public Value ssubSat(Value left, Value right) {
        return body.vector(VectorOp.SSUB_SAT, left, right);
    }

    /** Subtracts unsigned lanes, and clamps the differences to their range. */
    public Value usubSat(Value left, Value right) {
        return body.vector(VectorOp.USUB_SAT, left, right);
    }

    /** Returns the means of unsigned lanes, rounded up. */
    public Value average(Value left, Value right) {
        return body.vector(VectorOp.AVERAGE, left, right);
    }

    /** Multiplies the lower halves of i64 lanes, as signed. */
    public Value smulLow(Value left, Value right) {
        return body.vector(VectorOp.SMUL_LOW, left, right);
    }

    /** Multiplies the lower halves of i64 lanes, as unsigned. */
    public Value umulLow(Value left, Value right) {
        return body.vector(VectorOp.UMUL_LOW, left, right);
    }

    /** Widens the lower (0) or the upper (1) half of the lanes, with their signs. */
    public Value sext(Value vector, int half) {
        return at(VectorOp.SEXT, half, vector);
    }

    /** Widens the lower (0) or the upper (1) half of the lanes, with zeros. */
    public Value zext(Value vector, int half) {
        return at(VectorOp.ZEXT, half, vector);
    }

    /** Converts the lower (0) or the upper (1) half of the lanes from f32 to f64. */
    public Value fext(Value vector, int half) {
        return at(VectorOp.FEXT, half, vector);
    }

    /** Converts the lower (0) or the upper (1) half of the lanes from signed i32 to f64. */
    public Value sitofWide(Value vector, int half) {
        return at(VectorOp.SITOF_WIDE, half, vector);
    }

    /** Puts the lower half of each lane of two vectors into one. */
    public Value trunc(Value low, Value high) {
        return body.vector(VectorOp.TRUNC, low, high);
    }

    /** Like {@link #trunc}, but first clamps the signed lanes to the narrower signed range. */
    public Value snarrow(Value low, Value high) {
        return body.vector(VectorOp.SNARROW, low, high);
    }

    /** Like {@link #trunc}, but first clamps the signed lanes to the narrower unsigned range. */
    public Value unarrow(Value low, Value high) {
        return body.vector(VectorOp.UNARROW, low, high);
    }

    /** Converts two vectors of f64 to one of f32. */
    public Value fnarrow(Value low, Value high) {
        return body.vector(VectorOp.FNARROW, low, high);
    }

    /**
     * Converts floats to signed integers of the same width. NaN, and whatever does not fit, gives the least integer.
     */
    public Value ftosiOrMin(Value vector) {
        return body.vector(VectorOp.FTOSI_OR_MIN, vector);
    }

    /** Converts two vectors of f64 to one of i32, as {@link #ftosiOrMin} does. */
    public Value ftosiNarrow(Value low, Value high) {
        return body.vector(VectorOp.FTOSI_NARROW, low, high);
    }

    /** Adds neighbouring signed lanes into one of twice the width. */
    public Value saddPairs(Value vector) {
        return body.vector(VectorOp.SADD_PAIRS, vector);
    }

    /** Adds neighbouring unsigned lanes into one of twice the width. */
    public Value uaddPairs(Value vector) {
        return body.vector(VectorOp.UADD_PAIRS, vector);
    }

    /** Multiplies signed i16 lanes, and adds neighbouring products into i32 lanes. */
    public Value dot(Value left, Value right) {
        return body.vector(VectorOp.DOT, left, right);
    }

    /** Adds the distances between unsigned i8 lanes, eight at a time, into i64 lanes. */
    public Value sad(Value left, Value right) {
        return body.vector(VectorOp.SAD, left, right);
    }

    /** Combines the upper half of the lanes with the lower half, until one is left. */
    public Value reduce(Reduction reduction, Value vector) {
        VectorOp combination =
                VectorOp.valueOf(body.given(reduction, "a reduction").name());
        return body.pure(VectorNode.of(VectorOp.REDUCE, combination, VectorNode.NO_INDICES, body.use(vector)));
    }

    /** Returns an i32 with the sign bit of each integer lane, the first lane's lowest. */
    public Value bitmask(Value vector) {
        return body.vector(VectorOp.BITMASK, vector);
    }

    /** Tests whether any bit of a vector of integers is set. */
    public Value any(Value vector) {
        return body.vector(VectorOp.ANY, vector);
    }

    /** Reads the lanes in which a mask is negative, as its type, and gives zero in the others. Those cannot fault. */
    public Value maskedLoad(Value address, Value mask) {
        return body.fixed(new Intrinsic(Op.MASKED_LOAD, body.use(address), body.use(mask)));
    }

    /** Writes the lanes in which a mask of the same type is negative, and does not touch the others. */
    public void maskedStore(Value address, Value mask, Value vector) {
        body.append(new Intrinsic(Op.MASKED_STORE, body.use(address), body.use(mask), body.use(vector)));
    }

    private Value at(VectorOp kind, int index, Value... operands) {
        return body.pure(VectorNode.of(kind, null, new int[] {index}, body.use(operands)));
    }
}
