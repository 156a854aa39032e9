package dev.fairway.skiff.syntax;

import dev.fairway.ir.SourcePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What has a value. */
public sealed interface Expression {
    /** Nil as null, or a {@code Boolean}, {@code Long}, {@code Double} or {@code String}. */
    record Literal(@Nullable Object value) implements Expression {}

    /** A variable, or a function by its name. */
    record Name(SourcePosition at, Binding binding) implements Expression {}

    /** {@code not operand}. */
    record Not(Expression operand) implements Expression {}

    /** {@code -operand}. */
    record Negate(SourcePosition at, Expression operand) implements Expression {}

    /** Its position is the operator's. */
    record Binary(SourcePosition at, Operator operator, Expression left, Expression right) implements Expression {}

    /** {@code container[key]}, and {@code container.key}. */
    record Index(SourcePosition at, Expression container, Expression key) implements Expression {}

    /** Its position is the opening parenthesis's. */
    record Call(SourcePosition at, Expression callee, List<Expression> arguments) implements Expression {}

    /** {@code [a, b]}. */
    record NewArray(SourcePosition at, List<Expression> elements) implements Expression {}

    /** Keys and values take turns. */
    record NewMap(SourcePosition at, List<Expression> keysAndValues) implements Expression {
        /** Returns the keys if they are all string literals, and otherwise null. */
        public @Nullable List<String> names() {
            List<String> names = new ArrayList<>();
            for (int i = 0; i < keysAndValues.size(); i += 2) {
                if (!(keysAndValues.get(i) instanceof Literal key && key.value() instanceof String name)) {
                    return null;
                }
                names.add(name);
            }
            return names;
        }

        public List<Expression> values() {
            return IntStream.range(0, keysAndValues.size() / 2)
                    .mapToObj(i -> keysAndValues.get(2 * i + 1))
                    .toList();
        }
    }

    /**
     * A function as it is written, the body of a {@code try}, or a whole script.
     *
     * @param captures the local variables of enclosing functions that it, or a function within it, uses
     */
    record Function(
            SourcePosition at, String name, List<Binding> parameters, List<Binding> captures, List<Statement> body)
            implements Expression {}
}
