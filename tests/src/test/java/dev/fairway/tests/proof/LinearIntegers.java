package dev.fairway.tests.proof;

import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.ADD_OVERFLOWS;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.BSWAP;
import static dev.fairway.ir.graph.Op.CLZ;
import static dev.fairway.ir.graph.Op.COMPARE;
import static dev.fairway.ir.graph.Op.CTZ;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.MUL_OVERFLOWS;
import static dev.fairway.ir.graph.Op.OFFSET;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.POPCOUNT;
import static dev.fairway.ir.graph.Op.ROTL;
import static dev.fairway.ir.graph.Op.SDIV;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SMUL_HIGH;
import static dev.fairway.ir.graph.Op.SREM;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.SUB_OVERFLOWS;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.UDIV;
import static dev.fairway.ir.graph.Op.UMUL_HIGH;
import static dev.fairway.ir.graph.Op.UREM;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Op.ZEXT;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import java.math.BigInteger;
import java.util.function.Function;

/**
 * Terms as integers, read as signed. This theory has only what is linear, but decides wide products by constants, which
 * take bit vectors for ever.
 */
final class LinearIntegers extends Theory {
    private final int attempt;

    /** Each attempt has another seed, and Z3's two solvers for arithmetic take turns. */
    LinearIntegers(int attempt) {
        this.attempt = attempt;
    }

    static boolean canExpress(Term term) {
        return switch (term.op()) {
            case MUL, MUL_OVERFLOWS, SMUL_HIGH, UMUL_HIGH, AND, OR, XOR ->
                term.input(0).op() == Op.CONSTANT || term.input(1).op() == Op.CONSTANT;
            case SHL, LSHR, ASHR, SDIV, UDIV, SREM, UREM -> term.input(1).op() == Op.CONSTANT;
            case ROTL, CLZ, CTZ, POPCOUNT, BSWAP -> false;
            default -> true;
        };
    }

    @Override
    String declare(Term variable) {
        return apply("declare-const", variable, "Int")
                + apply("assert", isInRange(variable.toString(), variable.bits()));
    }

    @Override
    String tactic() {
        return "(then simplify (using-params smt :random_seed " + attempt + " :arith.solver "
                + (attempt % 2 == 0 ? 6 : 2) + "))";
    }

    @Override
    String isSet(Term term) {
        return apply("distinct", value(term), 0);
    }

    @Override
    String value(Term term) {
        int bits = term.bits();
        return switch (term.op()) {
            case CONSTANT ->
                number(term.unsigned().subtract(term.unsigned().testBit(bits - 1) ? power(bits) : BigInteger.ZERO));
            case PARAMETER -> term.toString();
            case ADD, OFFSET, SUB, MUL, SHL, TRUNC -> wrap(unwrapped(term), bits);
            case ASHR -> apply("div", value(term.input(0)), scale(term));
            case LSHR -> fromUnsigned(apply("div", unsigned(term.input(0)), scale(term)), bits);
            case AND, OR, XOR -> fromUnsigned(bitwise(term), bits);
            case SMUL_HIGH -> apply("div", exact(Op.MUL, term), power(bits));
            case UMUL_HIGH ->
                fromUnsigned(
                        apply("div", apply("*", unsigned(term.input(0)), unsigned(term.input(1))), power(bits)), bits);
            case UDIV -> fromUnsigned(apply("div", unsigned(term.input(0)), unsigned(term.input(1))), bits);
            case UREM -> fromUnsigned(apply("mod", unsigned(term.input(0)), unsigned(term.input(1))), bits);
            case SDIV -> fromUnsigned(towardsZero("div", term), bits);
            case SREM -> towardsZero("mod", term);
            case SEXT, BITCAST, EXPECT -> value(term.input(0));
            case ZEXT -> unsigned(term.input(0));
            case COMPARE -> bool(comparison(requireNonNull(term.predicate()), term.input(0), term.input(1)));
            case ADD_OVERFLOWS, SUB_OVERFLOWS, MUL_OVERFLOWS -> bool(apply("not", fits(tested(term), term)));
            case SELECT -> apply("ite", isSet(term.input(0)), value(term.input(1)), value(term.input(2)));
            default -> throw new IllegalArgumentException(term + " is not linear");
        };
    }

    @Override
    String fits(Op op, Term term) {
        return isInRange(exact(op, term), term.input(0).bits());
    }

    private String exact(Op op, Term term) {
        return combine(op, term, this::value);
    }

    /** Returns something that equals a term modulo its width. Leaving out the inner wraps spares the solver much. */
    private String unwrapped(Term term) {
        return switch (term.op()) {
            case ADD, OFFSET, SUB, MUL, SHL -> combine(term.op(), term, this::unwrapped);
            case TRUNC -> unwrapped(term.input(0));
            default -> value(term);
        };
    }

    private static String combine(Op op, Term term, Function<Term, String> operand) {
        String x = operand.apply(term.input(0));
        return op == Op.SHL
                ? apply("*", x, scale(term))
                : apply(op == Op.MUL ? "*" : op == Op.SUB ? "-" : "+", x, operand.apply(term.input(1)));
    }

    /** Adds up the fields of the operand that the constant's runs of ones select. */
    private String bitwise(Term term) {
        int side = term.input(1).op() == Op.CONSTANT ? 1 : 0;
        BigInteger mask = term.input(side).unsigned();
        String x = unsigned(term.input(1 - side));
        String common = "0";
        for (int low = 0, high; low < term.bits(); low = high + 1) {
            high = low;
            while (mask.testBit(high)) {
                high++;
            }
            if (high > low) {
                common = apply("+", common, apply("-", apply("mod", x, power(high)), apply("mod", x, power(low))));
            }
        }
        return term.op() == Op.AND
                ? common
                : apply("-", apply("+", x, mask), apply("*", term.op() == Op.OR ? 1 : 2, common));
    }

    /** SMT-LIB's division leaves no negative remainder. */
    private String towardsZero(String function, Term term) {
        String y = value(term.input(1));
        String ofNegative = apply("-", apply(function, "(- x)", y));
        return let(value(term.input(0)), apply("ite", "(< x 0)", ofNegative, apply(function, "x", y)));
    }

    private String comparison(Predicate predicate, Term x, Term y) {
        String relation = switch (predicate) {
            case EQ -> "=";
            case NE -> "distinct";
            case SLT, ULT -> "<";
            case SLE, ULE -> "<=";
            case SGT, UGT -> ">";
            default -> ">=";
        };
        return predicate.domain() == Predicate.Domain.UNSIGNED
                ? apply(relation, unsigned(x), unsigned(y))
                : apply(relation, value(x), value(y));
    }

    private String unsigned(Term term) {
        return term.op() == Op.CONSTANT
                ? term.unsigned().toString()
                : let(value(term), apply("ite", "(< x 0)", apply("+", "x", power(term.bits())), "x"));
    }

    private static String fromUnsigned(String value, int bits) {
        return let(value, apply("ite", apply("<", "x", power(bits - 1)), "x", apply("-", "x", power(bits))));
    }

    private static String wrap(String value, int bits) {
        String wrapped = apply("-", apply("mod", apply("+", "x", power(bits - 1)), power(bits)), power(bits - 1));
        return let(value, apply("ite", isInRange("x", bits), "x", wrapped));
    }

    private static String isInRange(String value, int bits) {
        return apply(
                "<=", number(power(bits - 1).negate()), value, power(bits - 1).subtract(BigInteger.ONE));
    }

    /** True is -1, as the one bit of a bool is its sign. */
    private static String bool(String formula) {
        return apply("ite", formula, "(- 1)", 0);
    }

    private static String let(String x, String body) {
        return "(let ((x " + x + ")) " + body + ")";
    }

    private static BigInteger scale(Term shift) {
        return power((int) shift.input(1).value() & (shift.bits() - 1));
    }

    private static BigInteger power(int exponent) {
        return BigInteger.ONE.shiftLeft(exponent);
    }

    private static String number(BigInteger value) {
        return value.signum() < 0 ? apply("-", value.negate()) : value.toString();
    }
}
