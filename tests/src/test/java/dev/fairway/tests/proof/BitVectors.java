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
import java.util.stream.IntStream;

/** Terms as bit vectors: a bool has one bit, and a pointer 64. This theory has every integer operation. */
final class BitVectors extends Theory {
    @Override
    String declare(Term variable) {
        return apply("declare-const", variable, "(_ BitVec " + variable.bits() + ")");
    }

    @Override
    String tactic() {
        return "(then (using-params simplify :flat false) bit-blast aig sat)";
    }

    @Override
    String isSet(Term term) {
        return apply("distinct", value(term), number(0, term.bits()));
    }

    @Override
    String value(Term term) {
        int bits = term.bits();
        if (term.inputs().isEmpty()) {
            return term.op() == Op.CONSTANT ? number(term.unsigned(), bits) : term.toString();
        }
        String x = value(term.input(0));
        String y = term.inputs().size() > 1 ? value(term.input(1)) : "";
        return switch (term.op()) {
            case ADD, SUB, MUL, AND, OR, XOR, SDIV, UDIV, SREM, UREM ->
                apply("bv" + term.op().mnemonic(), x, y);
            case OFFSET -> apply("bvadd", x, y);
            case SHL, LSHR, ASHR -> apply("bv" + term.op().mnemonic(), x, count(y, bits));
            case ROTL ->
                apply("bvor", apply("bvshl", x, count(y, bits)), apply("bvlshr", x, count(apply("bvneg", y), bits)));
            case SMUL_HIGH ->
                extract(2 * bits - 1, bits, apply("bvmul", extend("sign", bits, x), extend("sign", bits, y)));
            case UMUL_HIGH ->
                extract(2 * bits - 1, bits, apply("bvmul", extend("zero", bits, x), extend("zero", bits, y)));
            case SEXT -> extend("sign", bits - term.input(0).bits(), x);
            case ZEXT -> extend("zero", bits - term.input(0).bits(), x);
            case TRUNC -> extract(bits - 1, 0, x);
            case BITCAST, EXPECT -> x;
            case CLZ, CTZ, POPCOUNT, BSWAP -> "(let ((x " + x + ")) " + bitByBit(term.op(), bits) + ")";
            case COMPARE -> apply("ite", apply(relation(requireNonNull(term.predicate())), x, y), "#b1", "#b0");
            case ADD_OVERFLOWS, SUB_OVERFLOWS, MUL_OVERFLOWS -> apply("ite", fits(tested(term), term), "#b0", "#b1");
            case SELECT -> apply("ite", apply("=", x, "#b1"), y, value(term.input(2)));
            default -> throw new IllegalArgumentException(term + " is no integer operation");
        };
    }

    @Override
    String fits(Op op, Term term) {
        int bits = term.input(0).bits();
        String x = value(term.input(0));
        String y = value(term.input(1));
        if (op == Op.SHL) {
            return apply("=", x, apply("bvashr", apply("bvshl", x, count(y, bits)), count(y, bits)));
        }
        int more = op == Op.MUL ? bits : 1;
        String function = "bv" + op.mnemonic();
        return apply(
                "=",
                extend("sign", more, apply(function, x, y)),
                apply(function, extend("sign", more, x), extend("sign", more, y)));
    }

    private static String bitByBit(Op op, int bits) {
        if (op == Op.BSWAP) {
            return IntStream.range(0, bits / 8)
                    .mapToObj(i -> extract(8 * i + 7, 8 * i, "x"))
                    .reduce((high, low) -> apply("concat", high, low))
                    .orElseThrow();
        }
        String result = number(op == Op.POPCOUNT ? 0 : bits, bits);
        for (int zeros = bits - 1; zeros >= 0; zeros--) {
            int place = op == Op.CLZ ? bits - 1 - zeros : zeros;
            String bit = extract(place, place, "x");
            result = op == Op.POPCOUNT
                    ? apply("bvadd", result, extend("zero", bits - 1, bit))
                    : apply("ite", apply("=", bit, "#b1"), number(zeros, bits), result);
        }
        return result;
    }

    private static String relation(Predicate predicate) {
        return switch (predicate) {
            case EQ -> "=";
            case NE -> "distinct";
            default -> "bv" + predicate.mnemonic();
        };
    }

    private static String count(String value, int bits) {
        return apply("bvand", value, number(bits - 1, bits));
    }

    private static String number(Object unsigned, int bits) {
        return "(_ bv" + unsigned + " " + bits + ")";
    }

    private static String extend(String kind, int more, String value) {
        return apply("(_ " + kind + "_extend " + more + ")", value);
    }

    static String extract(int high, int low, Object value) {
        return apply("(_ extract " + high + " " + low + ")", value);
    }
}
