package dev.fairway.ir.graph;

import org.jspecify.annotations.Nullable;

/** A data edge: one input of one node. The uses of a value form a linked list, so an edge moves in constant time. */
public final class Use {
    private final Node user;
    int index;
    Node value;
    private @Nullable Use previous;
    private @Nullable Use next;

    Use(Node user, int index, Node value) {
        this.user = user;
        this.index = index;
        this.value = value;
    }

    public Node user() {
        return user;
    }

    /** Returns which input of the user this is. For a phi, that is also the index of the incoming control edge. */
    public int index() {
        return index;
    }

    public Node value() {
        return value;
    }

    /**
     * Returns the block in which a {@link PinnedNode} needs the value. For a phi, that is where the edge comes
     * from.
     */
    public Block block() {
        return user instanceof Phi phi ? phi.block().predecessor(index).from() : ((FixedNode) user).block();
    }

    /** Returns the next use of the same value. Read it before changing this use. */
    public @Nullable Use next() {
        return next;
    }

    void link() {
        previous = null;
        next = value.firstUse;
        if (next != null) {
            next.previous = this;
        }
        value.firstUse = this;
    }

    /** Appends this to the uses of its value, whose last one so far is given. */
    void linkAfter(@Nullable Use last) {
        previous = last;
        if (last == null) {
            value.firstUse = this;
        } else {
            last.next = this;
        }
    }

    void unlink() {
        if (previous == null) {
            value.firstUse = next;
        } else {
            previous.next = next;
        }
        if (next != null) {
            next.previous = previous;
        }
    }
}
