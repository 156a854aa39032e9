package dev.fairway.opt.value;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import java.util.ArrayList;
import java.util.List;

/** Builds a rarely taken way around one operation. */
public final class SlowPath {
    private static final double UNLIKELY = 1 - Expect.LIKELY;

    private SlowPath() {}

    /** Lists the nodes of a kind backwards, so that splitting a block at each moves no node more than a few times. */
    static <N extends FixedNode> List<N> candidates(Graph graph, Class<N> kind) {
        List<N> nodes = new ArrayList<>();
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.terminator(); node != null; node = node.previous()) {
                if (kind.isInstance(node)) {
                    nodes.add(kind.cast(node));
                }
            }
        }
        return nodes;
    }

    /** Splits a block before a node, and goes to a cold block instead when a condition holds. */
    public static void leaveBefore(FixedNode node, Node condition, Block cold) {
        Block head = node.block();
        Block tail = head.splitBefore(node);
        head.terminate(new If(condition, cold, tail, UNLIKELY, Branch.Source.HINTED));
    }

    /**
     * Ends a block after a node, and lets a new phi stand for the node's value from there on. Returns the phi's
     * block, which has no predecessor yet.
     */
    static Block joinAfter(FixedNode node) {
        Block join = node.block().splitBefore(requireNonNull(node.next()));
        join.graph().replaceUses(node, join.newPhi(node.type()));
        return join;
    }
}
