package dev.fairway.tests.proof;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.ADD_OVERFLOWS;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.BSWAP;
import static dev.fairway.ir.graph.Op.CLZ;
import static dev.fairway.ir.graph.Op.CTZ;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.MUL_OVERFLOWS;
import static dev.fairway.ir.graph.Op.OFFSET;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.POPCOUNT;
import static dev.fairway.ir.graph.Op.ROTL;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SMUL_HIGH;
import static dev.fairway.ir.graph.Op.SREM;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.SUB_OVERFLOWS;
import static dev.fairway.ir.graph.Op.UMUL_HIGH;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.tests.proof.Sketch.ARITHMETIC;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Predicate;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The expressions that the rules are run on. They say only where a rule might apply; what it does is up to the rules. A
 * line of a rule that no family reaches fails the proof.
 */
enum ExpressionFamily {
    ONE_OPERATION(s -> {
        Node left = s.flag() ? s.c() : s.x();
        Node right = s.flag() ? s.c() : s.any(s.x(), s.y());
        return s.flag() ? s.compare(left, right) : s.op(s.any(ARITHMETIC), left, right);
    }),
    TWO_CONSTANTS(s -> s.withConstant(s.withConstant(s.x()))),
    COMPARED_CONSTANTS(s -> s.compare(s.withConstant(s.x()), s.c())),
    ONE_CONSTANT(s -> {
        Node inner = s.flag() ? s.withConstant(s.x()) : s.ofVariables();
        return s.eitherWay(s.any(ARITHMETIC), inner, s.any(s.x(), s.y()));
    }),
    CONSTANT_OUTSIDE(s -> {
        Node inner = s.ofVariables();
        return s.flag() ? s.compare(inner, s.c()) : s.withConstant(inner);
    }),
    SHARED_TERMS(s -> {
        Node sum = s.eitherWay(ADD, s.x(), s.y());
        if (s.flag()) {
            return s.op(SUB, s.op(SUB, sum, s.z()), s.x());
        }
        Node other = s.eitherWay(ADD, s.x(), s.z());
        return s.flag() ? s.compare(sum, other) : s.op(SUB, sum, other);
    }),
    TWO_MASKS(s -> s.op(s.any(AND, OR, XOR), s.op(AND, s.x(), s.c()), s.op(AND, s.x(), s.c()))),
    DEMANDED_BITS(s -> {
        Node mixed = s.eitherWay(s.any(AND, OR, XOR, ADD), s.x(), s.op(s.any(AND, OR), s.y(), s.c()));
        return s.flag() ? s.op(s.any(AND, OR), mixed, s.c()) : s.op(s.any(SHL, LSHR, ASHR), mixed, s.count());
    }),
    KNOWN_BITS(s -> {
        Node known = s.make.binary(OR, s.make.binary(AND, s.x(), s.any(List.of(0x1c, -0x1d))), s.any(List.of(0, 0x21)));
        Node other = s.flag() ? s.y() : s.make.binary(s.any(AND, OR), s.y(), 6);
        Node result = s.flag()
                ? s.make.binary(s.any(ARITHMETIC), known, other)
                : s.flag()
                        ? s.make.select(s.variable(BOOL, 0), known, other)
                        : s.make.make(new Expect(known, 0, Expect.LIKELY));
        return s.flag()
                ? s.op(AND, result, s.c())
                : s.make.compare(s.any(List.of(Predicate.SLT, Predicate.UGT)), result, s.c());
    }),
    FIELDS(s -> {
        Node count = s.count();
        Node field = s.op(AND, s.op(s.any(LSHR, ASHR), s.x(), count), s.c());
        return s.flag() ? s.op(SHL, field, count) : s.equality(field, s.number(0));
    }),
    SHIFTS_OF_SMALL_VALUES(s -> {
        Node small = s.make.binary(s.any(LSHR, ASHR), s.x(), s.type.bits() / 2);
        return s.op(s.any(LSHR, ASHR), s.flag() ? small : s.op(SHL, small, s.count()), s.flag() ? s.y() : s.count());
    }),
    MASKED_COUNTS(s -> {
        Type narrow = s.anyWidth();
        Node count = s.make.binary(narrow == BOOL ? XOR : s.any(AND, OR, ADD), s.variable(narrow, 1), s.c(narrow));
        return s.op(s.any(SHL, LSHR, ASHR, ROTL), s.x(), s.resize(count, s.type));
    }),
    CONSTANT_ROTATIONS(
            s -> s.eitherWay(s.any(OR, XOR, ADD), s.op(SHL, s.x(), s.count()), s.op(LSHR, s.x(), s.count()))),
    ROTATIONS(s -> {
        Type narrow = s.anyWidth();
        Node count = s.resize(s.variable(narrow, 1), s.type);
        Node rest = s.make.binary(SUB, s.count(), count);
        Node masked = s.flag() ? rest : s.make.binary(AND, rest, s.type.bits() / s.any(List.of(1, 2)) - 1);
        boolean leftwards = s.flag();
        return s.make.binary(
                s.any(OR, XOR),
                s.make.binary(leftwards ? SHL : LSHR, s.x(), count),
                s.make.binary(leftwards ? LSHR : SHL, s.x(), masked));
    }),
    UNARY(s -> {
        Node once = s.make.unary(s.any(CLZ, CTZ, POPCOUNT, BSWAP), s.flag() ? s.x() : s.c());
        return once.input(0) != s.x() || s.flag()
                ? once
                : s.flag() ? s.make.unary(BSWAP, once) : s.op(AND, once, s.c());
    }),
    TWO_CONVERSIONS(s -> {
        Node source = s.flag() ? s.x() : s.op(s.any(AND, OR, ASHR), s.x(), s.c());
        Node once = s.resize(source, s.anyWidth());
        return s.resize(once, s.anyWidth());
    }),
    CONVERTED_CONSTANTS(s -> s.resize(s.c(), s.anyWidth())),
    OF_CONVERSIONS(s -> {
        Type from = s.anyWidth();
        Node converted = s.resize(s.variable(from, 0), s.type);
        if (s.flag()) {
            return s.flag() ? s.compare(converted, s.c()) : s.withConstant(converted);
        }
        Node other = s.resize(s.variable(from, 1), s.type);
        return s.flag() ? s.compare(converted, other) : s.op(s.any(AND, OR, XOR), converted, other);
    }),
    NARROWING(s -> {
        Node extended = s.resize(s.variable(s.anyWidth(), 0), s.type);
        Node result = s.flag() ? s.withConstant(extended) : s.eitherWay(s.any(ADD, SUB, AND, OR, XOR), extended, s.y());
        return s.resize(result, s.any(List.of(BOOL, I8, Type.I16, Type.I32)));
    }),
    TWO_RANGES(s -> s.op(s.any(AND, OR), s.compare(s.x(), s.c()), s.compare(s.x(), s.c()))),
    SHIFTED_RANGES(s ->
            s.op(s.any(AND, OR), s.compare(s.op(ADD, s.x(), s.c()), s.number(5)), s.compare(s.x(), s.number(-3)))),
    TWO_COMPARISONS(s -> {
        Node first = s.compare(s.x(), s.y());
        return s.flag()
                ? s.make.not(first)
                : s.op(s.any(AND, OR, XOR), first, s.flag() ? s.compare(s.x(), s.y()) : s.compare(s.y(), s.x()));
    }),
    TWO_EQUALITIES(s -> s.op(s.any(AND, OR), s.equality(s.x(), s.c()), s.equality(s.y(), s.c()))),
    BOOLS(s -> {
        Supplier<Node> bool = () -> s.any(
                s.variable(BOOL, 0),
                s.variable(BOOL, 1),
                s.make.not(s.variable(BOOL, 0)),
                s.make.constant(BOOL, 0),
                s.make.constant(BOOL, 1),
                s.make.compare(Predicate.SLT, s.make.binary(ADD, s.x(), s.y(), true), s.z()));
        Node a =
                s.flag() ? bool.get() : s.make.select(s.variable(BOOL, 2), s.make.not(bool.get()), s.variable(BOOL, 0));
        Node b = bool.get();
        return s.flag()
                ? s.make.select(a, b, bool.get())
                : s.flag() ? s.compare(a, b) : s.op(s.any(AND, OR, XOR), a, b);
    }),
    LARGE_ARMS(s -> {
        Node sum = s.x();
        for (int i = 0; i < 70; i++) {
            sum = s.make.binary(ADD, sum, s.y(), true);
        }
        return s.make.select(s.variable(BOOL, 0), s.make.compare(Predicate.SLT, sum, 0), s.make.constant(BOOL, 0));
    }),
    SELECTS(s -> {
        Node condition = s.flag() ? s.variable(BOOL, 0) : s.compare(s.x(), s.y());
        Supplier<Node> arm = () -> s.any(s.x(), s.y(), s.make.select(condition, s.z(), s.op(ADD, s.x(), s.y())));
        return s.make.select(condition, arm.get(), arm.get());
    }),
    SELECTED_CONSTANTS(s -> {
        Node choice = s.make.select(
                s.variable(BOOL, 0), s.c(), s.flag() ? s.number(0) : s.any(s.number(1), s.number(-1), s.number(-77)));
        return s.flag()
                ? choice
                : s.flag()
                        ? s.withConstant(choice)
                        : s.flag() ? s.compare(choice, s.c()) : s.resize(choice, s.anyWidth());
    }),
    HINTS(s -> {
        Node hinted = s.make.make(new Expect(s.flag() ? s.x() : s.number(3), 1, Expect.LIKELY));
        if (s.flag()) {
            ((Expect) hinted).markReachedBranch();
        }
        return s.flag()
                ? hinted
                : s.flag()
                        ? s.compare(hinted, s.c())
                        : s.flag() ? s.withConstant(hinted) : s.resize(hinted, s.anyWidth());
    }),
    OVERFLOWS(Type.I32, s -> {
        Supplier<Node> operand =
                () -> s.flag() ? s.c() : s.any(s.x(), s.make.binary(s.any(LSHR, ASHR), s.y(), s.type.bits() - 4));
        Op op = s.any(ADD_OVERFLOWS, SUB_OVERFLOWS, MUL_OVERFLOWS);
        return s.make.make(new OverflowTest(op, operand.get(), operand.get()));
    }),
    HIGH_PRODUCTS(Type.I32, s -> s.eitherWay(s.any(SMUL_HIGH, UMUL_HIGH), s.flag() ? s.x() : s.c(), s.c())),
    OFFSETS(I64, s -> {
        Node base = s.variable(PTR, 0);
        Node inner = s.flag() ? base : s.op(OFFSET, base, s.flag() ? s.x() : s.c());
        return s.op(OFFSET, inner, s.flag() ? s.y() : s.c());
    }),
    INDEXES(s -> {
        Node start = s.flag() ? s.x() : s.make.binary(LSHR, s.x(), 1);
        Node index = s.resize(s.op(ADD, start, s.c()), I64);
        Node scaled = s.flag() ? index : s.make.binary(s.any(SHL, MUL), index, s.any(List.of(3, 12, 62)));
        return s.op(OFFSET, s.variable(PTR, 0), s.flag() ? scaled : s.make.negate(scaled));
    }),
    ADDRESSES(I64, s -> {
        Node base = s.variable(PTR, 0);
        Supplier<Node> address = () -> s.flag()
                ? s.any(base, s.variable(PTR, 1), s.make.convert(BITCAST, PTR, s.x()))
                : s.flag() ? s.c(PTR) : s.op(OFFSET, base, s.any(s.x(), s.y(), s.number(8), s.number(-8)));
        Node p = address.get();
        Node q = address.get();
        if (s.flag()) {
            return s.flag() ? s.compare(p, q) : s.make.select(s.variable(BOOL, 0), p, q);
        }
        Node bits = s.make.convert(BITCAST, I64, p);
        Node other = q instanceof Constant constant ? s.number(constant.value()) : s.make.convert(BITCAST, I64, q);
        return s.flag() ? s.compare(bits, other) : s.flag() ? bits : s.op(SUB, bits, other);
    }),
    DIVISIONS(s -> {
        Node dividend = s.flag() ? s.x() : s.make.binary(LSHR, s.x(), s.any(List.of(1, s.type.bits() / 2)));
        Node result = s.divide(dividend, s.c());
        return result.is(SREM) && dividend == s.x() && s.flag() ? s.make.compare(Predicate.EQ, result, 0) : result;
    }),
    OTHER_DIVISIONS(s -> {
        if (s.flag()) {
            Node sum = s.op(ADD, s.make.binary(LSHR, s.x(), 1), s.make.binary(LSHR, s.y(), 1));
            return s.divide(sum, s.number(s.any(List.of(1, 3, 8, -8, 10))));
        }
        return s.flag() ? s.divide(s.c(), s.c()) : s.divide(s.x(), s.op(SHL, s.number(s.any(List.of(1, 2))), s.y()));
    });

    private final Type narrowest;
    private final Function<Sketch, Node> expression;

    ExpressionFamily(Function<Sketch, Node> expression) {
        this(I8, expression);
    }

    ExpressionFamily(Type narrowest, Function<Sketch, Node> expression) {
        this.narrowest = narrowest;
        this.expression = expression;
    }

    boolean hasType(Type type) {
        return type.isInteger() && type.bits() >= narrowest.bits();
    }

    /** Whether the rules in question are the canonicaliser's, and not the folder's. */
    boolean divides() {
        return this == DIVISIONS || this == OTHER_DIVISIONS;
    }

    Node build(Sketch sketch) {
        return expression.apply(sketch);
    }
}
