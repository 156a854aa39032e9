package dev.fairway.cli.report;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.support.SourceText;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The lines of the files that the user has named. A position may name any file, and a page is made to be passed on, so
 * no other file is quoted.
 */
final class SourceLines {
    private static final int MAX_CHARACTERS = 120;
    private static final Pattern LONE_CASE = Pattern.compile("(case\\b[^;]*|default\\s*):\\s*\\{?\\s*(/[/*].*)?");

    /**
     * A line as the page shows it.
     *
     * @param place its number; after the file's name, unless that is the only input
     * @param text empty if the file is not at hand
     */
    record Line(String place, String text) {}

    private final Map<String, List<String>> linesByFile = new HashMap<>();

    SourceLines(List<Path> files) {
        for (Path file : files) {
            SourceText source = SourceText.read(file);
            String text = source.slice(source.start(), source.bytes().length);
            linesByFile.put(
                    key(file.toString()), text.lines().map(String::strip).toList());
        }
    }

    private static String key(String file) {
        return new File(file).getAbsoluteFile().toURI().normalize().toString();
    }

    /** A case's label is no code and so has no position, but it says more than the statement below it. */
    Line at(SourcePosition position, boolean isCase) {
        List<String> lines = linesByFile.getOrDefault(key(position.file()), List.of());
        int number = position.line();
        boolean isKnown = number <= lines.size();
        if (isCase
                && isKnown
                && number > 1
                && LONE_CASE.matcher(lines.get(number - 2)).matches()) {
            number--;
        }
        String text = isKnown ? lines.get(number - 1) : "";
        String file = isKnown && linesByFile.size() == 1 ? "" : new File(position.file()).getName() + ":";
        return new Line(file + number, text.length() > MAX_CHARACTERS ? text.substring(0, MAX_CHARACTERS) + "…" : text);
    }
}
