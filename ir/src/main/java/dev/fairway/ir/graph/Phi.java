package dev.fairway.ir.graph;

import dev.fairway.ir.Type;
import org.jspecify.annotations.Nullable;

/** The value that came along the edge by which a merge was entered. It has an input for each predecessor. */
public final class Phi extends PinnedNode {
    int indexInBlock;

    Phi(Block block, Type type) {
        super(Op.PHI, type, NO_NODES);
        this.block = block;
    }

    public Node valueOn(Edge edge) {
        return input(edge.index());
    }

    /** Supplies the value for the first predecessor that has none yet. */
    public void addInput(Node value) {
        block().graph().appendInput(this, value);
    }

    /** Returns the one value that this phi merges, apart from itself; null if there are several or none. */
    public @Nullable Node onlyValue() {
        Node only = null;
        for (int i = 0; i < inputCount; i++) {
            Node value = input(i);
            if (value != this && value != only) {
                if (only != null) {
                    return null;
                }
                only = value;
            }
        }
        return only;
    }

    /** Mirrors the removal of a predecessor: the last input takes the place of the removed one. */
    void removeInput(int index) {
        block().graph().release(inputEdge(index));
        Use last = inputEdge(--inputCount);
        last.index = index;
        placeInputEdge(last);
        block().graph().markChanged(this);
    }
}
