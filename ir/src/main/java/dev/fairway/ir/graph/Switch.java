package dev.fairway.ir.graph;

import java.util.Arrays;

/** A branch on an integer. Edge 0 is the default; each case has an edge of its own, in the order of signed keys. */
public final class Switch extends Branch {
    private final long[] keys;

    /** Takes distinct keys, sorted and in the form that constants keep, and one more edge than keys. */
    public Switch(Node value, long[] keys, Edge[] defaultThenCases, Source source) {
        super(Op.SWITCH, value, defaultThenCases, source);
        this.keys = keys;
    }

    public Node value() {
        return input(0);
    }

    public int caseCount() {
        return keys.length;
    }

    public long key(int caseIndex) {
        return keys[caseIndex];
    }

    public Edge caseEdge(int caseIndex) {
        return edge(caseIndex + 1);
    }

    public Edge defaultEdge() {
        return edge(0);
    }

    @Override
    public Edge edgeFor(long value) {
        int found = Arrays.binarySearch(keys, value);
        return found < 0 ? defaultEdge() : caseEdge(found);
    }
}
