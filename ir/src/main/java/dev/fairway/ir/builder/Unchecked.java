package dev.fairway.ir.builder;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Op;

/**
 * Operations with a promise that lets the optimiser do more. If a promise is broken, the program may do anything.
 *
 * @see FunctionBuilder#unchecked
 */
public final class Unchecked {
    private final FunctionBody body;

    Unchecked(FunctionBody body) {
        this.body = body;
    }

    /** Adds, and promises that the exact signed result fits wherever it is used. */
    public Value add(Value left, Value right) {
        return body.binary(Op.ADD, left, right, true);
    }

    /** Subtracts, and promises that the exact signed result fits wherever it is used. */
    public Value sub(Value left, Value right) {
        return body.binary(Op.SUB, left, right, true);
    }

    /** Multiplies, and promises that the exact signed result fits wherever it is used. */
    public Value mul(Value left, Value right) {
        return body.binary(Op.MUL, left, right, true);
    }

    /** Shifts left, and promises that the exact signed result fits wherever it is used. */
    public Value shl(Value left, Value right) {
        return body.binary(Op.SHL, left, right, true);
    }

    /** Adds floats, and allows a chain of such sums to be taken in any order, which may round differently. */
    public Value fadd(Value left, Value right) {
        return body.binary(Op.FADD, left, right, true);
    }

    /** Multiplies floats, and allows a chain of such products to be taken in any order, which may round differently. */
    public Value fmul(Value left, Value right) {
        return body.binary(Op.FMUL, left, right, true);
    }

    /** Divides signed integers, and promises that the divisor is not zero and that this is not {@code MIN / -1}. */
    public Value sdiv(Value dividend, Value divisor) {
        return body.divide(Op.SDIV, dividend, divisor, false);
    }

    /** Takes a signed remainder, with the promise of {@link #sdiv}. */
    public Value srem(Value dividend, Value divisor) {
        return body.divide(Op.SREM, dividend, divisor, false);
    }

    /** Divides unsigned integers, and promises that the divisor is not zero. */
    public Value udiv(Value dividend, Value divisor) {
        return body.divide(Op.UDIV, dividend, divisor, false);
    }

    /** Takes an unsigned remainder, with the promise of {@link #udiv}. */
    public Value urem(Value dividend, Value divisor) {
        return body.divide(Op.UREM, dividend, divisor, false);
    }

    /** Converts a float to a signed i32 or i64, and promises that it fits wherever the result is used. */
    public Value ftosi(Value value, Type to) {
        return body.convert(Op.FLOAT_TO_SINT, value, to, true);
    }

    /** Converts a float to an unsigned i32 or i64, and promises that it fits wherever the result is used. */
    public Value ftoui(Value value, Type to) {
        return body.convert(Op.FLOAT_TO_UINT, value, to, true);
    }
}
