package dev.fairway.tests.filetest;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.unit.Unit;
import dev.fairway.tests.support.Engine;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A call and its expected outcome.
 *
 * @param trap why the call must trap; null if it must return the results
 */
record Run(
        String place,
        String text,
        String function,
        List<Word> arguments,
        List<Word> results,
        @Nullable TrapReason trap) {
    private static final Pattern FORM = Pattern.compile("@?([^(]+)\\((.*)\\)");

    static Run parse(String place, String text, Unit unit) {
        String[] sides = text.split("\\s*=\\s*", 2);
        Matcher call = FORM.matcher(sides[0]);
        if (!call.matches()) {
            throw new AssertionError(place + ": a run is written 'f(1, 2) = 3'");
        }
        Signature signature = unit.signature(call.group(1))
                .orElseThrow(() -> new AssertionError(place + ": there is no function '" + call.group(1) + "'"));
        List<Word> arguments = Word.parse(place, signature.parameters(), call.group(2));
        String outcome = sides.length == 1 ? "" : sides[1];
        if (outcome.startsWith("trap")) {
            String reason = outcome.equals("trap") ? "explicit" : outcome.substring("trap ".length());
            TrapReason trap = TrapReason.valueOf(reason.toUpperCase(Locale.ROOT));
            return new Run(place, text, call.group(1), arguments, List.of(), trap);
        }
        return new Run(place, text, call.group(1), arguments, Word.parse(place, signature.results(), outcome), null);
    }

    void verify(String engine, Engine.Session session) {
        long[] actual;
        try {
            actual = session.call(
                    function, arguments.stream().mapToLong(Word::bits).toArray());
        } catch (TrapException e) {
            if (e.reason() != trap) {
                throw failure(engine, e.getMessage());
            }
            return;
        } catch (FairwayException e) {
            throw failure(engine, e.getMessage());
        }
        if (trap != null) {
            throw failure(engine, "no trap");
        }
        if (!IntStream.range(0, results.size()).allMatch(i -> results.get(i).admits(actual[i]))) {
            throw failure(
                    engine,
                    IntStream.range(0, results.size())
                            .mapToObj(i -> new Word(results.get(i).type(), actual[i]).toString())
                            .collect(Collectors.joining(", ")));
        }
    }

    private AssertionError failure(String engine, String outcome) {
        return new AssertionError(place + ": run: " + text + ": " + engine + " gave " + outcome);
    }
}
