package dev.fairway.bench.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Text in aligned columns. */
final class Grid {
    private static final String GAP = "  ";

    private final String alignments;
    private final List<List<String>> rows = new ArrayList<>();

    /** Takes a letter for each column: {@code l} for left or {@code r} for right. Further columns go right. */
    Grid(String alignments) {
        this.alignments = alignments;
    }

    void add(List<String> cells) {
        rows.add(cells.stream().map(Formats::printable).toList());
    }

    void add(String... cells) {
        add(List.of(cells));
    }

    void print(PrintWriter out) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                boolean isLeft = column < alignments.length() && alignments.charAt(column) == 'l';
                line.append(GAP).append(isLeft ? cell + padding : padding + cell);
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
