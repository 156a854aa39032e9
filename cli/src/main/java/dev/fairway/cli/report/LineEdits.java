package dev.fairway.cli.report;

import com.google.gson.JsonArray;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds edits that turn one text into another, as patience diff does: of the lines that occur once in each, the longest
 * sequence that has kept its order is matched, and each match grows over equal neighbours. That suits IR, where most
 * lines define a name, and takes n log n time even when a phase has rewritten everything.
 */
final class LineEdits {
    private static final int AMBIGUOUS = -1;

    private final List<String> before;
    private final List<String> after;
    private final JsonArray edits = new JsonArray();

    // How many lines of each text the edits account for, with those that are about to be kept.
    private int doneBefore;
    private int doneAfter;
    private int kept;

    private LineEdits(List<String> before, List<String> after) {
        this.before = before;
        this.after = after;
    }

    /** A positive number keeps that many lines, a negative one drops them, and a string adds its lines. */
    static JsonArray between(List<String> before, List<String> after) {
        LineEdits diff = new LineEdits(before, after);
        int[] partners = diff.partners();
        for (int line : longestRisingSequence(partners)) {
            diff.bridgeTo(partners[line], line);
            diff.keep(1);
        }
        diff.bridgeTo(before.size(), after.size());
        diff.flush();
        return diff.edits;
    }

    /** Returns, for each new line that is unique in both texts, its old place. */
    private int[] partners() {
        Map<String, Integer> oldPlaces = placesOf(before);
        Map<String, Integer> newPlaces = placesOf(after);
        int[] partners = new int[after.size()];
        for (int line = 0; line < partners.length; line++) {
            String text = after.get(line);
            boolean isUnique = newPlaces.getOrDefault(text, AMBIGUOUS) != AMBIGUOUS;
            partners[line] = isUnique ? oldPlaces.getOrDefault(text, AMBIGUOUS) : AMBIGUOUS;
        }
        return partners;
    }

    private static Map<String, Integer> placesOf(List<String> lines) {
        Map<String, Integer> places = new HashMap<>(2 * lines.size());
        for (int line = 0; line < lines.size(); line++) {
            places.merge(lines.get(line), line, (first, second) -> AMBIGUOUS);
        }
        return places;
    }

    /** Takes values that are distinct unless they are ambiguous, and returns indices. */
    private static int[] longestRisingSequence(int[] values) {
        int[] lowestEnd = new int[values.length];
        int[] indexOfEnd = new int[values.length];
        int[] previous = new int[values.length];
        int length = 0;
        for (int i = 0; i < values.length; i++) {
            if (values[i] != AMBIGUOUS) {
                int rank = -1 - Arrays.binarySearch(lowestEnd, 0, length, values[i]);
                lowestEnd[rank] = values[i];
                indexOfEnd[rank] = i;
                previous[i] = rank == 0 ? 0 : indexOfEnd[rank - 1];
                length = Math.max(length, rank + 1);
            }
        }
        int[] sequence = new int[length];
        for (int rank = length - 1; rank >= 0; rank--) {
            sequence[rank] = rank == length - 1 ? indexOfEnd[rank] : previous[sequence[rank + 1]];
        }
        return sequence;
    }

    /** Accounts for the lines up to a match: equal ones at either end are kept, and the rest is replaced. */
    private void bridgeTo(int endBefore, int endAfter) {
        while (doneBefore < endBefore
                && doneAfter < endAfter
                && before.get(doneBefore).equals(after.get(doneAfter))) {
            keep(1);
        }
        int tail = 0;
        while (tail < Math.min(endBefore - doneBefore, endAfter - doneAfter)
                && before.get(endBefore - tail - 1).equals(after.get(endAfter - tail - 1))) {
            tail++;
        }
        if (doneBefore < endBefore - tail) {
            flush();
            edits.add(doneBefore - (endBefore - tail));
            doneBefore = endBefore - tail;
        }
        if (doneAfter < endAfter - tail) {
            flush();
            edits.add(String.join("\n", after.subList(doneAfter, endAfter - tail)));
            doneAfter = endAfter - tail;
        }
        keep(tail);
    }

    private void keep(int count) {
        kept += count;
        doneBefore += count;
        doneAfter += count;
    }

    private void flush() {
        if (kept > 0) {
            edits.add(kept);
            kept = 0;
        }
    }
}
