package dev.fairway.tests.proof;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Predicate;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of an expression, which outlasts changes to its graph.
 *
 * @param value a constant's bits, or the number of a variable
 */
record Term(Op op, Type type, @Nullable Predicate predicate, boolean promises, long value, List<Term> inputs) {
    static Term of(Node node) {
        Term[] inputs = new Term[node.inputCount()];
        Arrays.setAll(inputs, i -> of(node.input(i)));
        return new Term(
                node.op(),
                node.type(),
                node instanceof Compare compare ? compare.predicate() : null,
                node instanceof FloatingNode floating && floating.noOverflow(),
                node instanceof Constant constant
                        ? constant.value()
                        : node instanceof Parameter parameter ? parameter.index() : 0,
                List.of(inputs));
    }

    static Term variable(Type type, int number) {
        return new Term(Op.PARAMETER, type, null, false, number, List.of());
    }

    Term input(int index) {
        return inputs.get(index);
    }

    /** Replaces the constants and variables, from left to right. */
    Term withLeaves(UnaryOperator<Term> replace) {
        Term[] replaced = new Term[inputs.size()];
        Arrays.setAll(replaced, i -> input(i).withLeaves(replace));
        return inputs.isEmpty()
                ? replace.apply(this)
                : new Term(op, type, predicate, promises, value, List.of(replaced));
    }

    Term replace(Term old, Term replacement) {
        List<Term> replaced =
                inputs.stream().map(input -> input.replace(old, replacement)).toList();
        return equals(old) ? replacement : new Term(op, type, predicate, promises, value, replaced);
    }

    int bits() {
        return type.bits();
    }

    /** Returns a constant's value, read as unsigned. */
    BigInteger unsigned() {
        return BigInteger.valueOf(value).mod(BigInteger.ONE.shiftLeft(bits()));
    }

    /** Returns this term and all below it. */
    Stream<Term> all() {
        return Stream.concat(Stream.of(this), inputs.stream().flatMap(Term::all));
    }

    @Override
    public String toString() {
        return switch (op) {
            case CONSTANT -> Long.toString(value);
            case PARAMETER -> type + "_" + value;
            default ->
                (predicate == null ? op.mnemonic() : predicate.mnemonic())
                        + (op.shape() == Op.Shape.CONVERT ? "." + type : "")
                        + (promises ? ".no_overflow" : "")
                        + inputs.stream().map(Term::toString).collect(Collectors.joining(", ", "(", ")"));
        };
    }
}
