package dev.fairway.tests.proof;

import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.ROTL;
import static dev.fairway.ir.graph.Op.SDIV;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SREM;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.UDIV;
import static dev.fairway.ir.graph.Op.UREM;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.TrapSite;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Builds one member of a family of expressions, unfolded. A family is a function that makes choices here. It is run
 * again and again, while the choices count up like an odometer, until it has made every combination of them.
 */
final class Sketch {
    /** Three variables of each type. */
    private static final Prototype PROTOTYPE = Prototype.ofC(
            Type.scalars().stream().flatMap(type -> Stream.of(type, type, type)).toList());

    static final List<Op> ARITHMETIC = List.of(ADD, SUB, MUL, AND, OR, XOR, SHL, LSHR, ASHR, ROTL);
    private static final List<Predicate> PREDICATES =
            Stream.of(Predicate.values()).filter(each -> !each.isFloat()).toList();

    /** The type of the expression's operands. */
    final Type type;

    private final Graph graph = new Graph(PROTOTYPE);
    final Folder make = Folder.verbatim(graph);
    private final Odometer structure;
    private final ToLongFunction<Type> constants;
    private final ToLongFunction<Type> counts;

    Sketch(Type type, Odometer structure, ToLongFunction<Type> constants, ToLongFunction<Type> counts) {
        this.type = type;
        this.structure = structure;
        this.constants = constants;
        this.counts = counts;
    }

    <T> T any(List<T> choices) {
        return choices.get(structure.next(choices.size()));
    }

    Op any(Op... choices) {
        return choices[structure.next(choices.length)];
    }

    Node any(Node... choices) {
        return choices[structure.next(choices.length)];
    }

    boolean flag() {
        return structure.next(2) == 1;
    }

    Node x() {
        return variable(type, 0);
    }

    Node y() {
        return variable(type, 1);
    }

    Node z() {
        return variable(type, 2);
    }

    Node variable(Type ofType, int number) {
        return graph.parameter(3 * ofType.ordinal() + number);
    }

    /** Returns a further constant, which takes many values. */
    Node c() {
        return c(type);
    }

    Node c(Type ofType) {
        return make.constant(ofType, constants.applyAsLong(ofType));
    }

    /** Returns a further constant, which takes the values that matter to a shift. */
    Node count() {
        return make.constant(type, counts.applyAsLong(type));
    }

    Node number(long value) {
        return make.constant(type, value);
    }

    /** Returns an operation, both with and without any promise that it can make. */
    Node op(Op op, Node left, Node right) {
        return make.binary(op, left, right, op.canPromiseNoOverflow() && flag());
    }

    /** Likewise, with its operands in either order. */
    Node eitherWay(Op op, Node left, Node right) {
        return flag() ? op(op, left, right) : op(op, right, left);
    }

    /** Returns any arithmetic on two variables. The solver cannot decide a wide product of those. */
    Node ofVariables() {
        return op(
                any(ARITHMETIC.stream()
                        .filter(op -> op != MUL || type == Type.I8)
                        .toList()),
                x(),
                y());
    }

    /** Returns any arithmetic on a value and a constant, in the order that is canonical. */
    Node withConstant(Node value) {
        Op op = any(ARITHMETIC);
        if (op == SUB && flag()) {
            return op(SUB, c(value.type()), value);
        }
        boolean shifts = ARITHMETIC.indexOf(op) >= ARITHMETIC.indexOf(SHL);
        return op(op, value, make.constant(value.type(), (shifts ? counts : constants).applyAsLong(value.type())));
    }

    /** Returns any comparison. */
    Node compare(Node left, Node right) {
        return make.compare(
                any(left.type() == Type.BOOL ? List.of(Predicate.EQ, Predicate.NE) : PREDICATES), left, right);
    }

    Node equality(Node left, Node right) {
        return make.compare(any(List.of(Predicate.EQ, Predicate.NE)), left, right);
    }

    /** Returns a value at another width, by either extension if that is wider. */
    Node resize(Node value, Type to) {
        return make.resize(to.bits() > value.type().bits() ? any(SEXT, ZEXT) : ZEXT, to, value);
    }

    /** Returns bool, or any integer type. */
    Type anyWidth() {
        return any(List.of(Type.BOOL, Type.I8, Type.I16, Type.I32, Type.I64));
    }

    Node divide(Node dividend, Node divisor) {
        Op op = any(SDIV, UDIV, SREM, UREM);
        return graph.start().append(new Division(op, dividend, divisor, TrapSite.of(TrapReason.DIVISION_BY_ZERO, "f")));
    }
}
