package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import org.jspecify.annotations.Nullable;

/** A node that belongs to a block, as a floating one does not: a phi, or a node that is fixed in the block's chain. */
public abstract sealed class PinnedNode extends Node permits Phi, FixedNode {
    @Nullable
    Block block;

    PinnedNode(Op op, @Nullable Type type, Node... inputs) {
        super(op, type, inputs);
    }

    public final Block block() {
        return requireNonNull(block);
    }
}
