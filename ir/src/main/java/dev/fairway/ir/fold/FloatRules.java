package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.fold.Matchers.signedMinimum;
import static dev.fairway.ir.graph.Op.COPYSIGN;
import static dev.fairway.ir.graph.Op.FABS;
import static dev.fairway.ir.graph.Op.FADD;
import static dev.fairway.ir.graph.Op.FDIV;
import static dev.fairway.ir.graph.Op.FLOAT_RESIZE;
import static dev.fairway.ir.graph.Op.FMUL;
import static dev.fairway.ir.graph.Op.FNEG;
import static dev.fairway.ir.graph.Op.FSUB;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SINT_TO_FLOAT;
import static dev.fairway.ir.graph.Op.UINT_TO_FLOAT;
import static dev.fairway.ir.graph.Predicate.FORD;
import static dev.fairway.ir.graph.Predicate.FUNO;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Unary;
import org.jspecify.annotations.Nullable;

/**
 * Floating-point rules. Each keeps every bit of the result, except for the sign and payload of a computed NaN, which
 * stays quiet.
 */
final class FloatRules {
    private FloatRules() {}

    static @Nullable Node binary(Folder fold, Binary node) {
        Node x = node.left();
        Node y = node.right();
        if (y instanceof Constant c) {
            return withConstant(fold, node, x, c);
        }
        // x + -y  →  x - y,  x - -y  →  x + y
        if ((node.is(FADD) || node.is(FSUB)) && y.is(FNEG)) {
            return fold.binary(node.is(FADD) ? FSUB : FADD, x, operand(y));
        }
        // -x + y  →  y - x
        if (node.is(FADD) && x.is(FNEG)) {
            return fold.binary(FSUB, y, operand(x));
        }
        // -x * -y  →  x * y,  -x / -y  →  x / y
        if ((node.is(FMUL) || node.is(FDIV)) && x.is(FNEG) && y.is(FNEG)) {
            return fold.binary(node.op(), operand(x), operand(y));
        }
        return null;
    }

    private static @Nullable Node withConstant(Folder fold, Binary node, Node x, Constant c) {
        Type type = node.type();
        // x + -0.0  →  x,  x - 0.0  →  x,  x * 1.0  →  x
        if (isQuiet(x)
                && ((node.is(FADD) && c.value() == signedMinimum(type))
                        || (node.is(FSUB) && c.isZero())
                        || (node.is(FMUL) && c.floatValue() == 1))) {
            return x;
        }
        // x * -1.0  →  -x
        if (node.is(FMUL) && c.floatValue() == -1 && isQuiet(x)) {
            return fold.unary(FNEG, x);
        }
        // x * 2.0  →  x + x
        if (node.is(FMUL) && c.floatValue() == 2) {
            return fold.binary(FADD, x, x);
        }
        // -x * c  →  x * -c
        if (node.is(FMUL) && x.is(FNEG)) {
            return fold.binary(FMUL, operand(x), fold.unary(FNEG, c));
        }
        // x / 2^k  →  x * 2^-k
        if (node.is(FDIV) && hasExactReciprocal(c)) {
            return fold.binary(FMUL, x, fold.graph().floatConstant(type, 1 / c.floatValue()));
        }
        // copysign(x, c)  →  |x| or -|x|
        if (node.is(COPYSIGN)) {
            Node magnitude = fold.unary(FABS, x);
            return c.value() < 0 ? fold.unary(FNEG, magnitude) : magnitude;
        }
        return null;
    }

    /** Tells whether a value cannot be a signalling NaN. Only then may it stand for arithmetic on itself. */
    private static boolean isQuiet(Node x) {
        return switch (x.op()) {
            case FADD,
                    FSUB,
                    FMUL,
                    FDIV,
                    FMA,
                    SQRT,
                    FMIN,
                    FMAX,
                    FLOOR,
                    CEIL,
                    TRUNCATE,
                    NEAREST,
                    FLOAT_RESIZE,
                    SINT_TO_FLOAT,
                    UINT_TO_FLOAT -> true;
            case FNEG, FABS -> isQuiet(operand(x));
            case CONSTANT -> !Double.isNaN(((Constant) x).floatValue());
            default -> false;
        };
    }

    private static boolean hasExactReciprocal(Constant c) {
        int exponent = Math.getExponent(c.floatValue());
        int limit = c.type() == F32 ? Float.MAX_EXPONENT : Double.MAX_EXPONENT;
        return Math.abs(exponent) < limit && Math.abs(c.floatValue()) == Math.scalb(1.0, exponent);
    }

    static @Nullable Node sign(Folder fold, Unary node) {
        Node x = node.value();
        // --x  →  x
        if (node.is(FNEG) && x.is(FNEG)) {
            return operand(x);
        }
        // |-x|  →  |x|,  ||x||  →  |x|
        if (node.is(FABS) && (x.is(FNEG) || x.is(FABS))) {
            return fold.unary(FABS, operand(x));
        }
        return null;
    }

    static @Nullable Node minimumOrMaximum(Binary node) {
        // min(x, x)  →  x
        return node.left() == node.right() && isQuiet(node.left()) ? node.left() : null;
    }

    static @Nullable Node round(Unary node) {
        // floor(x)  →  x, if x is whole
        return switch (node.value().op()) {
            case FLOOR, CEIL, TRUNCATE, NEAREST, SINT_TO_FLOAT, UINT_TO_FLOAT -> node.value();
            default -> null;
        };
    }

    static @Nullable Node fusedMultiplyAdd(Folder fold, FusedMultiplyAdd node) {
        Node x = node.left();
        Node y = node.right();
        Node z = node.addend();
        if (x instanceof Constant a && y instanceof Constant b && z instanceof Constant c) {
            return fold.constant(node.type(), Evaluation.of(node, a.value(), b.value(), c.value()));
        }
        // fma(c, y, z)  →  fma(y, c, z)
        if (x instanceof Constant && !(y instanceof Constant)) {
            return fold.make(new FusedMultiplyAdd(y, x, z));
        }
        // fma(x, 1.0, z)  →  x + z
        if (y instanceof Constant c && c.floatValue() == 1) {
            return fold.binary(FADD, x, z);
        }
        // fma(x, y, -0.0)  →  x * y
        return z instanceof Constant c && c.value() == signedMinimum(c.type()) ? fold.binary(FMUL, x, y) : null;
    }

    static @Nullable Node fromInteger(Folder fold, Convert conversion) {
        Node x = conversion.value();
        // uitof(x)  →  sitof(x), if x is not negative
        if (conversion.is(UINT_TO_FLOAT) && x.stamp().isNonNegative()) {
            return fold.convert(SINT_TO_FLOAT, conversion.type(), x);
        }
        // sitof(sext(x))  →  sitof(x)
        if (conversion.is(SINT_TO_FLOAT) && x.is(SEXT) && operand(x).type() == I32) {
            return fold.convert(SINT_TO_FLOAT, conversion.type(), operand(x));
        }
        return null;
    }

    /** Rounding to f64 and then to f32 gives what rounding once does, for the four operations and the square root. */
    static @Nullable Node resize(Folder fold, Convert resize) {
        Node x = resize.value();
        if (resize.type() != F32) {
            return null;
        }
        return switch (x.op()) {
            // narrow(widen(x))  →  x
            case FLOAT_RESIZE -> isQuiet(operand(x)) ? operand(x) : null;
            // narrow(widen(x) op widen(y))  →  x op y
            case FADD, FSUB, FMUL, FDIV ->
                diesWith(x, resize) && isWidened(left(x)) && isWidened(right(x))
                        ? fold.binary(x.op(), narrow(fold, left(x)), narrow(fold, right(x)))
                        : null;
            // narrow(op(widen(x)))  →  op(x)
            case FABS, FNEG ->
                diesWith(x, resize) && isWidened(operand(x))
                        ? fold.unary(x.op(), fold.convert(FLOAT_RESIZE, F32, operand(x)))
                        : null;
            case SQRT, FLOOR, CEIL, TRUNCATE, NEAREST ->
                diesWith(x, resize) && isWidened(operand(x)) ? fold.unary(x.op(), narrow(fold, operand(x))) : null;
            default -> null;
        };
    }

    /** Tells whether a value is never less than zero. It may be NaN, or -0. */
    private static boolean isNeverNegative(Node x, int depth) {
        return switch (x.op()) {
            case CONSTANT -> !(((Constant) x).floatValue() < 0);
            case FABS, SQRT, UINT_TO_FLOAT -> true;
            case FADD, FMUL ->
                (x.is(Op.FMUL) && x.input(0) == x.input(1))
                        || (depth > 0
                                && isNeverNegative(x.input(0), depth - 1)
                                && isNeverNegative(x.input(1), depth - 1));
            default -> false;
        };
    }

    static @Nullable Node compare(Folder fold, Compare compare) {
        Predicate predicate = compare.predicate();
        Node x = compare.left();
        Node y = compare.right();
        boolean ifUnordered = (predicate.outcomes() & Predicate.UNORDERED) != 0;
        // x < NaN  →  false
        if (y instanceof Constant c && Double.isNaN(c.floatValue())) {
            return fold.graph().bool(ifUnordered);
        }
        // x < x  →  false,  x == x  →  ordered(x, x)
        if (x == y && predicate != FORD && predicate != FUNO) {
            boolean ifEqual = (predicate.outcomes() & Predicate.EQUAL) != 0;
            return ifEqual == ifUnordered ? fold.graph().bool(ifEqual) : fold.compare(ifEqual ? FORD : FUNO, x, x);
        }
        // x * x + y * y < 0  →  false
        if (predicate == Predicate.FOLT && y instanceof Constant c && c.floatValue() == 0 && isNeverNegative(x, 4)) {
            return fold.graph().bool(false);
        }
        // widen(x) < widen(y)  →  x < y
        if (x.type() == F64 && isWidened(x) && isWidened(y)) {
            return fold.compare(predicate, narrow(fold, x), narrow(fold, y));
        }
        return null;
    }

    /** Tells whether an f64 is certainly a number that f32 holds exactly. */
    private static boolean isWidened(Node x) {
        return x.is(FLOAT_RESIZE) || (x instanceof Constant c && (double) (float) c.floatValue() == c.floatValue());
    }

    /** Undoes a widening, for a user to which a signalling NaN is like any other. */
    private static Node narrow(Folder fold, Node x) {
        return x.is(FLOAT_RESIZE) ? operand(x) : fold.convert(FLOAT_RESIZE, F32, x);
    }
}
