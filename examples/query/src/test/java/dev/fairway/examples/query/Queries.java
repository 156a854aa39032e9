package dev.fairway.examples.query;

import static dev.fairway.examples.query.Expression.Column.A;
import static dev.fairway.examples.query.Expression.Column.B;
import static dev.fairway.examples.query.Expression.Column.C;
import static dev.fairway.examples.query.Expression.of;

import dev.fairway.examples.query.Condition.Both;
import dev.fairway.examples.query.Expression.Case;
import dev.fairway.examples.query.QueryCompiler.GroupedSums;
import dev.fairway.examples.query.QueryCompiler.Join;
import dev.fairway.examples.query.QueryCompiler.Selection;
import java.util.Random;
import java.util.stream.IntStream;

/** Four queries, compiled or as the same loops in plain Java, and data for them. */
record Queries(Selection filter, Selection projection, GroupedSums groupedSums, Join hashProbe) {
    static final int GROUPS = 64;

    private static final int VALUES = 1000;

    static Queries compiled(QueryCompiler compiler) {
        return new Queries(
                compiler.select(A, new Both(A.below(of(700)), of(300).below(B))),
                compiler.select(new Case(A.below(B), A.times(C), B.plus(of(7))), Condition.ALWAYS),
                compiler.groupedSums(C, new Case(A.below(of(500)), A.times(B), B)),
                compiler.join(A, B));
    }

    static Queries inJava() {
        return new Queries(Queries::filter, Queries::project, Queries::sumGroups, Queries::probe);
    }

    /** About half of the rows go each way at every condition. */
    static Table table(int rows) {
        Random random = new Random(rows);
        return new Table(
                random.ints(rows, 0, VALUES).toArray(),
                random.ints(rows, 0, VALUES).toArray(),
                random.ints(rows, 0, GROUPS).toArray());
    }

    static HashIndex index() {
        int[] keys = new Random(0).ints(0, VALUES).distinct().limit(VALUES / 2).toArray();
        return new HashIndex(
                keys, IntStream.of(keys).mapToLong(key -> 3L * key + 1).toArray());
    }

    private static int filter(Table table, long[] output) {
        int[] a = table.a;
        int[] b = table.b;
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            output[count] = a[i];
            count += (a[i] < 700 ? 1 : 0) & (300 < b[i] ? 1 : 0);
        }
        return count;
    }

    private static int project(Table table, long[] output) {
        int[] a = table.a;
        int[] b = table.b;
        int[] c = table.c;
        for (int i = 0; i < a.length; i++) {
            output[i] = a[i] < b[i] ? (long) a[i] * c[i] : b[i] + 7L;
        }
        return a.length;
    }

    private static void sumGroups(Table table, long[] sums) {
        int[] a = table.a;
        int[] b = table.b;
        int[] c = table.c;
        for (int i = 0; i < a.length; i++) {
            sums[c[i]] += a[i] < 500 ? (long) a[i] * b[i] : b[i];
        }
    }

    private static long probe(Table table, HashIndex index) {
        int[] a = table.a;
        int[] b = table.b;
        long[] slots = index.slots;
        long sum = 0;
        for (int i = 0; i < a.length; i++) {
            int slot = index.find(a[i]);
            if (slots[slot] != HashIndex.EMPTY) {
                sum += b[i] * slots[slot + 1];
            }
        }
        return sum;
    }
}
