package dev.fairway.tests.proof;

import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What the rules made of an expression. */
record Rewrite(Term before, Term after) {
    Rewrite withLeaves(UnaryOperator<Term> replace) {
        return new Rewrite(before.withLeaves(replace), after.withLeaves(replace));
    }

    Stream<Term> terms() {
        return Stream.concat(before.all(), after.all());
    }

    @Override
    public String toString() {
        return before + "  ->  " + after;
    }
}
