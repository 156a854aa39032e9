package dev.fairway.ir.builder;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.graph.Block;
import org.jspecify.annotations.Nullable;

/** A block of one function: a straight run of operations that ends in a jump, a branch, a return or a trap. */
public final class Label {
    /** Bounds each walk up the dominators. What it leaves undecided is checked when the function is finished. */
    private static final int LONGEST_WALK = 32;

    final FunctionBody body;
    final Block block;

    /** Whether a structured helper made it. Such a block needs no end if control cannot reach it. */
    final boolean implicit;

    boolean entered;

    /** Where the front end was when it last worked on this block. */
    @Nullable
    SourcePosition position;

    // New edges can only take dominators away. So the chain that the edges so far give holds all the true ones, and
    // a block that is missing from it will never dominate this one.
    private @Nullable Label dominator;
    private int depth;

    Label(FunctionBody body, Block block, boolean implicit) {
        this.body = body;
        this.position = body.position();
        this.block = block;
        this.implicit = implicit;
    }

    boolean isKnownReachable() {
        return dominator != null || block == body.graph.start();
    }

    void noteEdgeFrom(Label source) {
        // Once a block has ended, the chains of others may run through it, so its own must stay as it is.
        if (!source.isKnownReachable() || (isKnownReachable() && block.isTerminated())) {
            return;
        }
        Label common = source;
        Label other = dominator == null ? source : dominator;
        for (int steps = 0; common != other && steps < LONGEST_WALK; steps++) {
            if (common.depth > other.depth) {
                common = requireNonNull(common.dominator);
            } else {
                other = requireNonNull(other.dominator);
            }
        }
        if (common == other) {
            dominator = common;
            depth = common.depth + 1;
        }
    }

    /** Tells whether there is already a path to this block that avoids the other one. False may mean "not known". */
    boolean isKnownToBypass(Label other) {
        if (!isKnownReachable() || depth - other.depth > LONGEST_WALK) {
            return false;
        }
        Label ancestor = this;
        while (ancestor.depth > other.depth) {
            ancestor = requireNonNull(ancestor.dominator);
        }
        return ancestor != other;
    }

    @Override
    public String toString() {
        return "block '" + block + "'";
    }
}
