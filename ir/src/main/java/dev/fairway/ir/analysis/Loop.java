package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import org.jspecify.annotations.Nullable;

/** A cycle of blocks. Its header is the one that a depth-first search reaches first, and heads no other loop. */
public final class Loop {
    private static final BlockList NO_BLOCKS = new BlockList(new Block[0]);

    private final Block header;

    @Nullable
    Loop parent;

    int index;
    int depth;
    boolean reducible = true;

    /** This loop's blocks, nested loops included, are a stretch of the order that {@link Loops} keeps. */
    BlockList blocks = NO_BLOCKS;

    int start;
    int size;

    Loop(Block header) {
        this.header = header;
    }

    public Block header() {
        return header;
    }

    public @Nullable Loop parent() {
        return parent;
    }

    /** Returns the place in {@link Loops#all}, for side tables. */
    public int index() {
        return index;
    }

    /** Returns 1 for an outermost loop. */
    public int depth() {
        return depth;
    }

    /** Tells whether the header is the only way in, and so dominates the whole loop. */
    public boolean isReducible() {
        return reducible;
    }

    /** Returns all blocks, the header first and nested loops included. */
    public BlockList blocks() {
        return blocks;
    }

    /** Tells whether the other loop is this one or lies inside it. */
    public boolean contains(@Nullable Loop other) {
        return other != null && start <= other.start && other.start < start + size;
    }
}
