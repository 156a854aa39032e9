package dev.fairway.tests.proof;

import static java.util.Objects.requireNonNull;

import dev.fairway.tests.support.Tools;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One process of the solver, which answers many questions. */
final class Z3 implements AutoCloseable {
    /** Whether a formula can be true. */
    enum Answer {
        SAT,
        UNSAT,
        UNKNOWN
    }

    private static final String END = "end";

    private final Process process = Tools.command("z3", "-in").start();
    private final PrintWriter to = new PrintWriter(process.outputWriter(StandardCharsets.US_ASCII));
    private final BufferedReader from = process.inputReader(StandardCharsets.US_ASCII);
    private String model = "";

    Answer check(String declarations, String formula, String tactic, Duration limit) {
        String reply = ask("(push)" + declarations + "(assert " + formula + ")(check-sat-using (try-for " + tactic + " "
                + limit.toMillis() + "))");
        // Any other reply, such as an error in the formula, must not pass for an answer.
        Answer answer = Answer.valueOf(reply.toUpperCase(Locale.ROOT));
        model = ask((answer == Answer.SAT ? "(get-model)" : "") + "(pop)");
        return answer;
    }

    /** Returns the values for which the last formula was true. */
    String model() {
        return Pattern.compile("define-fun (\\w+) \\(\\) (?:Int|\\(_ BitVec \\d+\\))\\s+(\\(- \\d+\\)|[#\\w]+)")
                .matcher(model)
                .results()
                .map(variable -> variable.group(1) + " = " + variable.group(2))
                .collect(Collectors.joining(", "));
    }

    private String ask(String commands) {
        to.println(commands + "(echo \"" + END + "\")");
        to.flush();
        StringBuilder reply = new StringBuilder();
        try {
            for (String line = from.readLine(); !END.equals(line); line = from.readLine()) {
                reply.append(requireNonNull(line, "z3 has ended"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return reply.toString();
    }

    @Override
    public void close() {
        process.destroy();
    }
}
