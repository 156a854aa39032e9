package dev.fairway.examples.query;

/** A number that depends on a row. Arithmetic has 64 bits, and wraps. */
sealed interface Expression {
    /** A column of a {@link Table}. */
    enum Column implements Expression {
        A,
        B,
        C
    }

    record Literal(long value) implements Expression {}

    record Sum(Expression left, Expression right) implements Expression {}

    record Product(Expression left, Expression right) implements Expression {}

    /** SQL's {@code CASE WHEN}. */
    record Case(Condition when, Expression then, Expression otherwise) implements Expression {}

    static Expression of(long value) {
        return new Literal(value);
    }

    default Expression plus(Expression other) {
        return new Sum(this, other);
    }

    default Expression times(Expression other) {
        return new Product(this, other);
    }

    default Condition below(Expression other) {
        return new Condition.Less(this, other);
    }
}
