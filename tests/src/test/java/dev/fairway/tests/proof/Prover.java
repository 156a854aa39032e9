package dev.fairway.tests.proof;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Op;
import dev.fairway.tests.proof.Z3.Answer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Proves that rewrites are refinements, for all values of their variables. It gathers them, as questions are costly.
 */
final class Prover implements AutoCloseable {
    private static final Theory BITS = new BitVectors();

    private static final int BATCH = 64;
    private static final Duration SHORT = Duration.ofMillis(400);
    private static final Duration FOR_TABLE = Duration.ofSeconds(5);
    private static final Duration LONG = Duration.ofMinutes(30);

    private final Z3 z3 = new Z3();
    private final ByteTable bytes = new ByteTable();
    private final Set<Rewrite> others = new LinkedHashSet<>();
    private final Consumer<String> failures;
    private long count;

    /** Takes what hears of each rewrite that is wrong or stays undecided. */
    Prover(Consumer<String> failures) {
        this.failures = failures;
    }

    /** Takes a rewrite of which all neighbours, with other i8 constants, are to come too. */
    void addToTable(Rewrite rewrite) {
        count++;
        bytes.add(rewrite);
    }

    void add(Rewrite rewrite) {
        count += others.add(rewrite) ? 1 : 0;
    }

    /** Returns how many rewrites have been added. */
    long count() {
        return count;
    }

    /** Decides all that has been added. */
    void flush() {
        bytes.drain(this::decideTable, others::add);
        List<Rewrite> batch = new ArrayList<>();
        for (Rewrite rewrite : others) {
            if (rewrite.terms().anyMatch(Prover::suitsIntegers)) {
                proveAlone(rewrite);
            } else if (batch.add(rewrite) && batch.size() == BATCH) {
                proveAll(batch);
            }
        }
        proveAll(batch);
        others.clear();
    }

    private boolean decideTable(Rewrite shape, String rows) {
        Answer answer = shape.terms().anyMatch(Prover::suitsIntegers)
                ? Answer.UNKNOWN
                : ask(BITS, List.of(shape), rows, FOR_TABLE);
        if (answer != Answer.UNKNOWN) {
            report(shape, answer);
        }
        return answer != Answer.UNKNOWN;
    }

    private static boolean suitsIntegers(Term term) {
        boolean isHard = term.op().shape() == Op.Shape.DIVISION
                || term.op().mnemonic().contains("mul")
                || term.op() == Op.OFFSET;
        return isHard && term.input(0).type() != Type.I8;
    }

    private void proveAll(List<Rewrite> batch) {
        if (!batch.isEmpty() && ask(BITS, batch, "true", SHORT) != Answer.UNSAT) {
            batch.forEach(this::proveAlone);
        }
        batch.clear();
    }

    private void proveAlone(Rewrite rewrite) {
        report(rewrite, decide(withKnownQuotient(rewrite)));
    }

    /** A remainder becomes {@code x - q * d}. The solver does far better if it first proves that q is the quotient. */
    private Rewrite withKnownQuotient(Rewrite rewrite) {
        Optional<Term> remainder = rewrite.before()
                .all()
                .filter(term -> term.op() == Op.SREM || term.op() == Op.UREM)
                .findFirst();
        Optional<Term> product =
                rewrite.after().all().filter(term -> term.op() == Op.MUL).findFirst();
        if (remainder.isEmpty() || product.isEmpty()) {
            return rewrite;
        }
        Term dividend = remainder.get().input(0);
        Term divisor = remainder.get().input(1);
        Term factor = product.get().input(1);
        if (divisor.op() != Op.CONSTANT
                || factor.type() != divisor.type()
                || Math.abs(factor.value()) != Math.abs(divisor.value())) {
            return rewrite;
        }
        Op division = remainder.get().op() == Op.SREM ? Op.SDIV : Op.UDIV;
        Term quotient = new Term(division, dividend.type(), null, false, 0, List.of(dividend, factor));
        Term computed = product.get().input(0);
        return decide(new Rewrite(quotient, computed)) == Answer.UNSAT
                ? new Rewrite(rewrite.before(), rewrite.after().replace(computed, quotient))
                : rewrite;
    }

    /** Either theory, and any seed, may be the quicker by far. So they take turns, with ever more time. */
    private Answer decide(Rewrite rewrite) {
        boolean isLinear = rewrite.terms().allMatch(LinearIntegers::canExpress);
        Answer answer = Answer.UNKNOWN;
        Duration limit = Duration.ofMillis(50);
        for (int round = 0; answer == Answer.UNKNOWN && limit.compareTo(LONG) < 0; round++) {
            answer =
                    ask(isLinear && round % 4 != 2 ? new LinearIntegers(round) : BITS, List.of(rewrite), "true", limit);
            limit = limit.multipliedBy(isLinear ? 5 : 40).dividedBy(4);
        }
        return answer;
    }

    /** Asks whether any of some rewrites is wrong under a condition. */
    private Answer ask(Theory theory, List<Rewrite> rewrites, String condition, Duration limit) {
        String declarations = rewrites.stream()
                .flatMap(Rewrite::terms)
                .filter(term -> term.op() == Op.PARAMETER)
                .distinct()
                .map(theory::declare)
                .collect(Collectors.joining());
        String anyIsWrong =
                Theory.apply("or", rewrites.stream().map(theory::refutation).toArray());
        return z3.check(declarations, Theory.apply("and", condition, anyIsWrong), theory.tactic(), limit);
    }

    private void report(Rewrite rewrite, Answer answer) {
        if (answer != Answer.UNSAT) {
            failures.accept(
                    answer == Answer.SAT ? "wrong: " + rewrite + "  for " + z3.model() : "undecided: " + rewrite);
        }
    }

    @Override
    public void close() {
        z3.close();
    }
}
