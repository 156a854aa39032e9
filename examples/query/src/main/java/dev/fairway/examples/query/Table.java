package dev.fairway.examples.query;

/** Three columns of equal length. Compiled code does not check its reads, so it relies on that. */
final class Table {
    final int[] a;
    final int[] b;
    final int[] c;

    Table(int[] a, int[] b, int[] c) {
        if (b.length != a.length || c.length != a.length) {
            throw new IllegalArgumentException("the columns differ in length");
        }
        this.a = a;
        this.b = b;
        this.c = c;
    }

    int rows() {
        return a.length;
    }
}
