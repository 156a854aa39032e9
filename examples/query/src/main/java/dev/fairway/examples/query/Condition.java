package dev.fairway.examples.query;

/** A test of a row. */
sealed interface Condition {
    Condition ALWAYS = new Always();

    record Always() implements Condition {}

    record Less(Expression left, Expression right) implements Condition {}

    record Both(Condition left, Condition right) implements Condition {}
}
