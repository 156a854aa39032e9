package dev.fairway.ir.graph;

import java.util.ArrayDeque;
import java.util.BitSet;

/**
 * Starts an <em>exit</em> from speculative code, with its frame state: it stores the values that slower code needs to
 * go on, each at an offset into a buffer, and a bool as a byte. It is one node and not many stores, so that an exit
 * costs the optimiser little. The buffer serves nothing but exits, so all such slots of a frame may share an address,
 * unless one is among the values.
 */
public final class SaveState extends FixedNode {
    private final int[] offsets;

    /** Takes an offset for each value. The array must not change. */
    public SaveState(Node buffer, int[] offsets, Node... values) {
        super(Op.SAVE_STATE, null, Call.targetThenArguments(buffer, values));
        this.offsets = offsets;
    }

    private SaveState(SaveState model) {
        super(Op.SAVE_STATE, null, NO_NODES);
        offsets = model.offsets;
    }

    @Override
    Node twin() {
        return new SaveState(this);
    }

    public Node buffer() {
        return input(0);
    }

    public int size() {
        return offsets.length;
    }

    public int offset(int index) {
        return offsets[index];
    }

    public Node value(int index) {
        return input(index + 1);
    }

    @Override
    public boolean mayWriteMemory() {
        return true;
    }

    /** Tells whether a block is the start of an exit. */
    public static boolean isIn(Block block) {
        FixedNode node = block.graph().contains(Op.SAVE_STATE) ? block.next() : null;
        while (node != null && !node.is(Op.SAVE_STATE)) {
            node = node.next();
        }
        return node != null;
    }

    public static boolean isBuffer(StackSlot slot) {
        for (Use use = slot.firstUse(); use != null; use = use.next()) {
            if (use.index() == 0 && use.user().is(Op.SAVE_STATE)) {
                return true;
            }
        }
        return false;
    }

    /** Returns, by index, the blocks that control can reach without starting an exit. */
    public static BitSet mainBlocks(Graph graph) {
        BitSet seen = new BitSet();
        BitSet main = new BitSet();
        ArrayDeque<Block> pending = new ArrayDeque<>();
        for (Block block = graph.start(); block != null; block = pending.poll()) {
            main.set(block.index(), !isIn(block));
            for (int i = 0; main.get(block.index()) && i < block.successorCount(); i++) {
                Block next = block.successor(i).to();
                if (!seen.get(next.index())) {
                    seen.set(next.index());
                    pending.add(next);
                }
            }
        }
        return main;
    }
}
