package dev.fairway.opt.control;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Unreachable;

/** Visits each block once, and applies a rule to it until that does nothing. Blocks that it makes are not visited. */
final class Sweep {
    private Sweep() {}

    /**
     * Goes in reverse post-order. A block that the rules have cut off on the way is skipped: its values need not make
     * sense any more. If nothing at all leads to it, its edges go at once, so that its successors see the truth.
     */
    static boolean forward(ControlFlow flow, Rule rule) {
        Graph graph = flow.order().get(0).graph();
        boolean[] reached = new boolean[graph.blockLimit()];
        reached[graph.start().index()] = true;
        boolean changed = false;
        for (Block block : flow.order()) {
            if (block.isDeleted()) {
                continue;
            }
            if (reached[block.index()]) {
                changed |= exhaust(rule, block);
                for (int i = 0; i < block.successorCount(); i++) {
                    reached[block.successor(i).to().index()] = true;
                }
            } else if (block.predecessorCount() == 0) {
                block.terminate(new Unreachable());
            }
        }
        return changed;
    }

    /** Goes in post-order, so that inner and later parts are simple by the time that a block's turn comes. */
    static boolean backward(ControlFlow flow, Rule rule) {
        boolean changed = false;
        for (int position = flow.order().size() - 1; position >= 0; position--) {
            changed |= exhaust(rule, flow.order().get(position));
        }
        return changed;
    }

    private static boolean exhaust(Rule rule, Block block) {
        boolean changed = false;
        while (!block.isDeleted() && rule.apply(block)) {
            changed = true;
        }
        return changed;
    }
}
