package dev.fairway.tests.proof;

import dev.fairway.ir.graph.Op;
import java.util.ArrayList;
import java.util.List;

/** The meaning of terms, as {@code docs/ir.md} gives it, in one theory of SMT-LIB. */
abstract class Theory {
    /** Returns the commands that declare a variable. */
    abstract String declare(Term variable);

    abstract String value(Term term);

    /** Returns the formula that a value is not zero. */
    abstract String isSet(Term term);

    /** Returns the formula that the exact signed result of an operation on a term's inputs fits their type. */
    abstract String fits(Op op, Term term);

    /** Returns Z3's tactic for such formulas. */
    abstract String tactic();

    /**
     * Returns the formula that a rewrite is wrong: the old expression keeps its promises, and the new one breaks one of
     * its own or has another value.
     */
    final String refutation(Rewrite rewrite) {
        String refines =
                apply("and", isDefined(rewrite.after()), apply("=", value(rewrite.before()), value(rewrite.after())));
        return apply("and", isDefined(rewrite.before()), apply("not", refines));
    }

    /** A select uses only the value that it chooses. */
    private String isDefined(Term term) {
        if (term.op() == Op.SELECT) {
            String chosen = apply("ite", isSet(term.input(0)), isDefined(term.input(1)), isDefined(term.input(2)));
            return apply("and", isDefined(term.input(0)), chosen);
        }
        List<String> conditions = new ArrayList<>();
        term.inputs().forEach(input -> conditions.add(isDefined(input)));
        if (term.promises()) {
            conditions.add(fits(term.op(), term));
        }
        if (term.op().shape() == Op.Shape.DIVISION) {
            conditions.add(isSet(term.input(1)));
        }
        conditions.removeIf("true"::equals);
        return conditions.isEmpty() ? "true" : apply("and", conditions.toArray());
    }

    /** Returns the operation of which an overflow test asks. */
    static Op tested(Term test) {
        return test.op() == Op.ADD_OVERFLOWS ? Op.ADD : test.op() == Op.SUB_OVERFLOWS ? Op.SUB : Op.MUL;
    }

    static String apply(String function, Object... arguments) {
        StringBuilder text = new StringBuilder("(").append(function);
        for (Object argument : arguments) {
            text.append(' ').append(argument);
        }
        return text.append(')').toString();
    }
}
