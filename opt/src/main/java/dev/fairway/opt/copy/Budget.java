package dev.fairway.opt.copy;

import dev.fairway.ir.graph.Graph;

/** How much work one run of a phase may still spend on copying code. Ordinary functions never use it up. */
public final class Budget {
    private static final long BASE = 50_000;
    private static final long PER_NODE = 2;

    private long left;

    private Budget(long left) {
        this.left = left;
    }

    public static Budget forCopyingIn(Graph graph) {
        return new Budget(BASE + PER_NODE * graph.nodeCount());
    }

    public boolean isSpent() {
        return left <= 0;
    }

    /** Takes the count of nodes or blocks that were made or visited. */
    public void spend(long work) {
        left -= work;
    }
}
