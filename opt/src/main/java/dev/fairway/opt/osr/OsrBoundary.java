package dev.fairway.opt.osr;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import java.util.List;

/**
 * What crosses the edge of one loop. After the homes of the {@link LoopPlan}, the buffer has a word for each of the
 * header's phis, then for each input, and then two for each root.
 *
 * @param blocks the loop's, and the dead ends that hang from them
 * @param targets the blocks to which exits lead; they have no phis
 * @param inputs the parameters, slots, phis and fixed nodes from outside on which the loop's values depend
 * @param roots those that the loop accesses, and that hold values between blocks
 */
record OsrBoundary(Loop loop, List<Block> blocks, List<Block> targets, List<Node> inputs, List<RootSlot> roots) {
    /** What an outlined C function returns after a trap, as every C function then does. */
    static final int TRAPPED = 0;

    /** The slow function is to go on at the header, with new values for the phis. */
    static final int RESUME = 1;

    /** The number of the exit to the first target. */
    static final int FIRST_EXIT = 2;

    Block header() {
        return loop.header();
    }

    int inputWord(int index) {
        return header().phiCount() + index;
    }

    int words() {
        return rootWord(roots.size());
    }

    private int rootWord(int index) {
        return inputWord(inputs.size()) + 2 * index;
    }

    /** Hands a version's roots over, at the end of one of its blocks. */
    void storeRoots(Block block, OsrBuffer buffer, GraphCopy version) {
        for (int i = 0; i < roots.size(); i++) {
            Node root = version.copyOf(roots.get(i));
            buffer.store(block, rootWord(i), block.append(RootAccess.get(root)));
            buffer.store(block, rootWord(i) + 1, block.append(RootAccess.getTag(root)));
        }
    }

    /** Takes them over. Nothing may have collected since they were stored. */
    void loadRoots(Block block, OsrBuffer buffer, GraphCopy version) {
        for (int i = 0; i < roots.size(); i++) {
            Node root = version.copyOf(roots.get(i));
            Node word = buffer.load(block, rootWord(i), root.type());
            block.append(RootAccess.set(root, word, buffer.load(block, rootWord(i) + 1, Type.I64)));
        }
    }
}
