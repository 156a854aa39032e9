package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.PinnedNode;

/**
 * Tells which values are at hand in front of a reducible loop, and so are the same in all its iterations. A block that
 * is newer than the analysis of control is taken to lie in front of the loop.
 */
public final class LoopInvariants {
    /** The most nodes that are searched for one answer. */
    private static final int MAX_SEARCHED = 64;

    private final Block header;
    private final ControlFlow flow;
    private final Dominators dominators;
    private final Node[] searched = new Node[MAX_SEARCHED];

    public LoopInvariants(Loop loop, ControlFlow flow) {
        this.header = loop.header();
        this.flow = flow;
        this.dominators = flow.dominators();
    }

    public Block header() {
        return header;
    }

    public boolean contains(Node value) {
        return search(value, false);
    }

    public boolean containsInputsOf(Node user) {
        for (int i = 0; i < user.inputCount(); i++) {
            if (!contains(user.input(i))) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether a value would be invariant if the loop wrote to nothing that it loads. */
    public boolean containsIfMemoryStays(Node value) {
        return search(value, true);
    }

    private boolean search(Node value, boolean passesLoads) {
        searched[0] = value;
        int count = 1;
        for (int next = 0; next < count; next++) {
            Node node = searched[next];
            if (node instanceof PinnedNode pinned) {
                if (isInFront(pinned.block())) {
                    continue;
                }
                if (!(passesLoads && node instanceof Load load && load.isPlain())) {
                    return false;
                }
            }
            for (int i = 0; i < node.inputCount(); i++) {
                Node input = node.input(i);
                if (!input.isLeaf() && !isAmongFirst(count, input)) {
                    if (count == MAX_SEARCHED) {
                        return false;
                    }
                    searched[count++] = input;
                }
            }
        }
        return true;
    }

    private boolean isAmongFirst(int count, Node node) {
        for (int i = 0; i < count; i++) {
            if (searched[i] == node) {
                return true;
            }
        }
        return false;
    }

    private boolean isInFront(Block block) {
        return block != header && (!flow.isReachable(block) || dominators.dominates(block, header));
    }
}
