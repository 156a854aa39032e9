package dev.fairway.cli.report;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.DeltaType;
import com.google.gson.JsonArray;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Encodes the difference between two texts for the report's page. Myers's algorithm takes time for each line that
 * differs, times the length. So, as in GNU diff, it does not see the lines that only one text has; and if a long text
 * has been shuffled, it is stopped, and the whole text counts as replaced.
 */
final class LineEdits {
    /** This keeps the time linear. It is enough for any two texts of a thousand lines. */
    private static final long COMPARISONS_PER_LINE = 2000;

    private final JsonArray edits = new JsonArray();
    private final List<String> after;

    // How many lines of each text the edits account for, with those that are about to be kept.
    private int doneBefore;
    private int doneAfter;
    private int kept;

    private LineEdits(List<String> after) {
        this.after = after;
    }

    /** A positive number keeps that many lines, a negative one drops them, and a string adds its lines. */
    static JsonArray between(List<String> before, List<String> after) {
        int[] from = sharedLines(before, after);
        int[] to = sharedLines(after, before);
        for (Change change : changes(select(before, from), select(after, to))) {
            Arrays.fill(from, change.startOriginal, change.endOriginal, -1);
            Arrays.fill(to, change.startRevised, change.endRevised, -1);
        }
        int[] oldPlaces = IntStream.of(from).filter(line -> line >= 0).toArray();
        int[] newPlaces = IntStream.of(to).filter(line -> line >= 0).toArray();
        LineEdits diff = new LineEdits(after);
        for (int i = 0; i < oldPlaces.length; i++) {
            diff.replaceUpTo(oldPlaces[i], newPlaces[i]);
            diff.keepLine();
        }
        diff.replaceUpTo(before.size(), after.size());
        diff.flush();
        return diff.edits;
    }

    private static List<Change> changes(List<String> before, List<String> after) {
        long[] budget = {COMPARISONS_PER_LINE * (before.size() + after.size())};
        BiPredicate<String, String> equal = (one, other) -> {
            if (--budget[0] < 0) {
                throw new CancellationException();
            }
            return one.hashCode() == other.hashCode() && one.equals(other);
        };
        try {
            return new MyersDiffWithLinearSpace<>(equal).computeDiff(before, after, null);
        } catch (CancellationException tooDifferent) {
            return List.of(new Change(DeltaType.CHANGE, 0, before.size(), 0, after.size()));
        }
    }

    private static int[] sharedLines(List<String> text, List<String> other) {
        Set<String> known = new HashSet<>(other);
        return IntStream.range(0, text.size())
                .filter(line -> known.contains(text.get(line)))
                .toArray();
    }

    private static List<String> select(List<String> text, int[] lines) {
        return IntStream.of(lines).mapToObj(text::get).toList();
    }

    private void replaceUpTo(int endBefore, int endAfter) {
        if (doneBefore < endBefore) {
            flush();
            edits.add(doneBefore - endBefore);
            doneBefore = endBefore;
        }
        if (doneAfter < endAfter) {
            flush();
            edits.add(String.join("\n", after.subList(doneAfter, endAfter)));
            doneAfter = endAfter;
        }
    }

    private void keepLine() {
        kept++;
        doneBefore++;
        doneAfter++;
    }

    private void flush() {
        if (kept > 0) {
            edits.add(kept);
            kept = 0;
        }
    }
}
