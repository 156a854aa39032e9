package dev.fairway.ir.builder;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Rethrow;
import dev.fairway.ir.graph.Trap;

/**
 * The part of {@link FunctionBuilder} that makes traps and the checks that lead to them. A check is a cold branch, so
 * like a structured helper it ends the current block and enters a new one.
 */
abstract sealed class CheckOperations extends CallOperations permits SpeculationOperations {
    private static final double FAILURE = 1 - Expect.LIKELY;

    CheckOperations(FunctionBody body) {
        super(body);
    }

    /**
     * Sets the source position of the traps, checks and divisions that are built from now on. The first position that a
     * function is given is also its own, which a stack overflow or a cancellation reports. Each block takes the
     * first position that is set in it, which {@code fairway explain} shows.
     */
    public void at(SourcePosition position) {
        body.moveTo(body.given(position, "a position"));
    }

    /** Tells whether the exact sum of two signed i32 or i64 lies outside their type. */
    public Value addOverflows(Value left, Value right) {
        return overflows(Op.ADD_OVERFLOWS, left, right);
    }

    /** Tells whether the exact difference of two signed i32 or i64 lies outside their type. */
    public Value subOverflows(Value left, Value right) {
        return overflows(Op.SUB_OVERFLOWS, left, right);
    }

    /** Tells whether the exact product of two signed i32 or i64 lies outside their type. */
    public Value mulOverflows(Value left, Value right) {
        return overflows(Op.MUL_OVERFLOWS, left, right);
    }

    /** Tells whether the exact sum of two unsigned i32 or i64 lies outside their type: whether it carries. */
    public Value uaddOverflows(Value left, Value right) {
        requireWords("uaddOverflows", left, right);
        return ult(add(left, right), left);
    }

    /**
     * Returns the carry out of {@code left + right + carry}, for two unsigned i32 or i64 and a bool. The wrapped sum is
     * {@code add(add(left, right), zext(carry, type))}, and shares its work with this.
     */
    public Value uaddOverflows(Value left, Value right, Value carry) {
        body.require(carry, Type.BOOL, "the carry of uaddOverflows");
        return or(uaddOverflows(left, right), uaddOverflows(add(left, right), zext(carry, left.type())));
    }

    /** Tells whether the exact difference of two unsigned i32 or i64 is negative: whether it borrows. */
    public Value usubOverflows(Value left, Value right) {
        requireWords("usubOverflows", left, right);
        return ult(left, right);
    }

    /**
     * Returns the borrow out of {@code left - right - borrow}, for two unsigned i32 or i64 and a bool. The wrapped
     * difference is {@code sub(sub(left, right), zext(borrow, type))}, and shares its work with this.
     */
    public Value usubOverflows(Value left, Value right, Value borrow) {
        body.require(borrow, Type.BOOL, "the borrow of usubOverflows");
        return or(usubOverflows(left, right), usubOverflows(sub(left, right), zext(borrow, left.type())));
    }

    /** Tells whether the exact product of two unsigned i32 or i64 lies outside their type. */
    public Value umulOverflows(Value left, Value right) {
        requireWords("umulOverflows", left, right);
        return ne(umulh(left, right), body.constant(left.type(), 0));
    }

    /** Adds two signed i32 or i64, and traps with {@link TrapReason#OVERFLOW} if the sum does not fit. */
    public Value checkedAdd(Value left, Value right) {
        return checked(Op.ADD, addOverflows(left, right), left, right);
    }

    /** Subtracts two signed i32 or i64, and traps with {@link TrapReason#OVERFLOW} if the difference does not fit. */
    public Value checkedSub(Value left, Value right) {
        return checked(Op.SUB, subOverflows(left, right), left, right);
    }

    /** Multiplies two signed i32 or i64, and traps with {@link TrapReason#OVERFLOW} if the product does not fit. */
    public Value checkedMul(Value left, Value right) {
        return checked(Op.MUL, mulOverflows(left, right), left, right);
    }

    /**
     * Traps with {@link TrapReason#OUT_OF_BOUNDS} unless an integer is below a length, both read as unsigned. So a
     * negative index fails too. The trap's value is the index, sign-extended.
     */
    public void checkBounds(Value index, Value length) {
        body.requireIntegers("checkBounds", index, length);
        failIf(uge(index, length), () -> {
            Value wide = index.type() == Type.I64 ? index : sext(index, Type.I64);
            body.end(new Trap(body.site(TrapReason.OUT_OF_BOUNDS, 0), body.use(wide)));
        });
    }

    /** Ends the current block with a trap, which reaches the Java caller as a {@link dev.fairway.ir.TrapException}. */
    public void trap() {
        trap(0);
    }

    /** Ends the current block with a trap that carries a code, whose meaning is the front end's. */
    public void trap(int code) {
        body.end(new Trap(body.site(TrapReason.EXPLICIT, code)));
    }

    /** Ends the current block with a trap that carries a code and an i64. No collector sees that number. */
    public void trap(int code, Value value) {
        body.end(new Trap(body.site(TrapReason.EXPLICIT, code), body.use(body.require(value, Type.I64, "trap"))));
    }

    /**
     * Ends the current block by raising again, with its reason, code and place, a trap that this thread has caught.
     *
     * @param error the {@link Outcome#error} of a call that trapped
     * @param value its {@link Outcome#value}
     */
    public void rethrow(Value error, Value value) {
        body.end(new Rethrow(body.use(error), body.use(value)));
    }

    private void requireWords(String operation, Value left, Value right) {
        body.requireIntegers(operation, left, right);
        if (left.type().bits() < Integer.SIZE) {
            throw body.misuse(operation + " needs i32 or i64, not " + left.type());
        }
    }

    private Value overflows(Op op, Value left, Value right) {
        return body.pure(new OverflowTest(op, body.use(left), body.use(right)));
    }

    /** The result can only be used behind the check, so it may promise not to overflow. */
    private Value checked(Op op, Value overflows, Value left, Value right) {
        failIf(overflows, () -> body.end(new Trap(body.site(TrapReason.OVERFLOW, 0))));
        return body.binary(op, left, right, true);
    }

    private void failIf(Value condition, Runnable failure) {
        Node test = body.use(condition);
        if (test instanceof Constant constant && constant.isZero()) {
            return;
        }
        Label failed = body.newLabel("failed", true);
        Label passed = body.newLabel("passed", true);
        body.end(new If(test, failed.block, passed.block, FAILURE, Branch.Source.HINTED));
        body.enter(failed);
        failure.run();
        body.enter(passed);
    }
}
