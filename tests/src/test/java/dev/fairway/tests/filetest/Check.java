package dev.fairway.tests.filetest;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An expectation about printed text. A pattern is literal but for {@code {{regular expressions}}}, and matches whole
 * words only, so {@code or} is found neither in {@code store} nor in {@code %or}.
 */
record Check(String place, String kind, String text, Pattern pattern, int count) {
    private static final Pattern COUNTED = Pattern.compile("(\\d+) +(.+)");

    static Check parse(String place, String kind, String argument) {
        Matcher counted = COUNTED.matcher(argument);
        boolean counts = kind.equals("check-count");
        if (argument.isEmpty() || (counts && !counted.matches())) {
            throw new AssertionError(place + ": " + kind + " needs " + (counts ? "a number and " : "") + "a pattern");
        }
        return counts
                ? new Check(place, kind, argument, compile(counted.group(2)), Integer.parseInt(counted.group(1)))
                : new Check(place, kind, argument, compile(argument), 0);
    }

    private static Pattern compile(String text) {
        StringBuilder regex = new StringBuilder(text.matches("\\w.*") ? "(?<![\\w.%@!-])" : "");
        String[] parts = text.split("\\{\\{|}}(?!})", -1);
        for (int i = 0; i < parts.length; i++) {
            regex.append(i % 2 == 0 ? Pattern.quote(parts[i]) : "(?:" + parts[i] + ")");
        }
        return Pattern.compile(regex + (text.matches(".*\\w") ? "(?![\\w.])" : ""), Pattern.MULTILINE);
    }

    /** Each {@code check} must match after the one before; a {@code check-not} covers the text between two. */
    static void verify(List<Check> checks, String printed) {
        int position = 0;
        List<Check> forbidden = new ArrayList<>();
        for (Check check : checks) {
            Matcher matcher = check.pattern.matcher(printed);
            if (check.kind.equals("check-not")) {
                forbidden.add(check);
            } else if (check.kind.equals("check-count")) {
                long found = matcher.results().count();
                if (found != check.count) {
                    throw check.failure("found " + found, printed);
                }
            } else if (matcher.find(position)) {
                verifyAbsent(forbidden, printed, position, matcher.start());
                forbidden.clear();
                position = matcher.end();
            } else {
                throw check.failure(position == 0 ? "not found" : "not found after the check before", printed);
            }
        }
        verifyAbsent(forbidden, printed, position, printed.length());
    }

    private static void verifyAbsent(List<Check> forbidden, String printed, int from, int to) {
        for (Check check : forbidden) {
            if (check.pattern
                    .matcher(printed)
                    .region(from, to)
                    .useTransparentBounds(true)
                    .find()) {
                throw check.failure("found", printed);
            }
        }
    }

    private AssertionError failure(String outcome, String printed) {
        return new AssertionError(place + ": " + kind + ": " + text + ": " + outcome + ", in\n" + printed);
    }
}
