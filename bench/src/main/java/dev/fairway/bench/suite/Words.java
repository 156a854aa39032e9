package dev.fairway.bench.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Splits a line into words as a shell would, with no expansion. */
public final class Words {
    private Words() {}

    /**
     * Splits at white space, except in quotes. Returns nothing if a quote is not closed.
     *
     * @param hasEscapes whether a backslash protects the next character, and is not itself one
     */
    public static Optional<List<String>> split(String line, boolean hasEscapes) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean isInWord = false;
        char quote = 0;
        for (int i = 0; i < line.length(); i++) {
            char next = line.charAt(i);
            boolean separates = quote == 0 && Character.isWhitespace(next);
            if (hasEscapes
                    && next == '\\'
                    && i + 1 < line.length()
                    && (quote == 0 || (quote == '"' && "\"\\$`".indexOf(line.charAt(i + 1)) >= 0))) {
                word.append(line.charAt(++i));
            } else if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
                quote = quote == 0 ? next : 0;
            } else if (!separates) {
                word.append(next);
            } else if (isInWord) {
                words.add(word.toString());
                word.setLength(0);
            }
            isInWord = !separates;
        }
        if (isInWord) {
            words.add(word.toString());
        }
        return quote == 0 ? Optional.of(words) : Optional.empty();
    }
}
