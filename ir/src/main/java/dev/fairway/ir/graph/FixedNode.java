package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import org.jspecify.annotations.Nullable;

/** A node with a place in control: it runs after the node before it in its block's chain. */
public abstract sealed class FixedNode extends PinnedNode
        permits Block,
                Terminator,
                Division,
                MemoryAccess,
                BulkMemory,
                Atomic,
                Call,
                CallResult,
                Intrinsic,
                RootAccess,
                SaveState {
    @Nullable
    FixedNode previous;

    @Nullable
    FixedNode next;

    private @Nullable NodeSourcePosition origin;

    FixedNode(Op op, @Nullable Type type, Node... inputs) {
        super(op, type, inputs);
    }

    /** Returns the node that runs before this one; null for a merge. */
    public final @Nullable FixedNode previous() {
        return previous;
    }

    /** Returns the node that runs after this one; null for a terminator. */
    public final @Nullable FixedNode next() {
        return next;
    }

    /** Returns null for a node that no front end wrote. A call that has none shows no frame in a stack trace. */
    public final @Nullable NodeSourcePosition origin() {
        return origin;
    }

    public final void setOrigin(@Nullable NodeSourcePosition newOrigin) {
        origin = newOrigin;
    }

    /** Gives a new node the origin of one that it replaces, and returns it. */
    public static <N extends FixedNode> N inPlaceOf(FixedNode original, N node) {
        node.setOrigin(original.origin);
        return node;
    }

    @Override
    final void inheritFrom(Node original) {
        super.inheritFrom(original);
        origin = ((FixedNode) original).origin;
    }

    /** Tells whether this node must stay even if nothing uses its value. */
    public boolean hasEffect() {
        return true;
    }

    /** Like {@link #hasEffect}, but false for a mere hint: that stays, yet anything may move across it. */
    public final boolean hasVisibleEffect() {
        return hasEffect() && !is(Op.PREFETCH) && !is(Op.REFERENCES);
    }

    /** Tells whether memory may read differently after this node. Accesses that order others count as writes. */
    public boolean mayWriteMemory() {
        return false;
    }

    /** Puts a new node into the graph, or moves one that is there, so that it runs just before this one. */
    public final <N extends FixedNode> N insertBefore(N node) {
        block().insertAfter(requireNonNull(previous), node);
        return node;
    }

    /** Puts a new node into the graph, or moves one that is there, so that it runs just after this one. */
    public final <N extends FixedNode> N insertAfter(N node) {
        block().insertAfter(this, node);
        return node;
    }

    @Override
    void forgetPlace() {
        block = null;
        previous = null;
        next = null;
    }
}
