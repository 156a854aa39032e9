package dev.fairway.ir.graph;

import java.util.ArrayDeque;
import java.util.List;

/** Removes what cannot run and what cannot matter, by marking the rest. */
public final class DeadCode {
    private DeadCode() {}

    /** Deletes the blocks that control cannot reach, and their values. Tells whether there were any. */
    public static boolean removeUnreachableBlocks(Graph graph) {
        boolean[] reached = reachableBlocks(graph);
        List<Block> dead = graph.blocks();
        dead.removeIf(block -> reached[block.index()]);
        for (Block block : dead) {
            if (block.isTerminated()) {
                graph.delete(block.terminator());
            }
        }
        ArrayDeque<Node> doomed = new ArrayDeque<>();
        for (Block block : dead) {
            for (int i = 0; i < block.phiCount(); i++) {
                doomed.push(block.phi(i));
            }
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                doomed.push(node);
            }
        }
        while (!doomed.isEmpty()) {
            Node node = doomed.pop();
            if (!node.isDeleted()) {
                graph.delete(node);
                for (Use use = node.firstUse(); use != null; use = use.next()) {
                    if (use.user() instanceof FloatingNode) {
                        doomed.push(use.user());
                    }
                }
            }
        }
        dead.forEach(graph::delete);
        return !dead.isEmpty();
    }

    private static boolean[] reachableBlocks(Graph graph) {
        boolean[] reached = new boolean[graph.blockLimit()];
        ArrayDeque<Block> pending = new ArrayDeque<>();
        reached[graph.start().index()] = true;
        pending.push(graph.start());
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            for (int i = 0; i < block.successorCount(); i++) {
                Block successor = block.successor(i).to();
                if (!reached[successor.index()]) {
                    reached[successor.index()] = true;
                    pending.push(successor);
                }
            }
        }
        return reached;
    }

    /** Deletes every node on which no effect and no branch depends, cycles of phis included. */
    public static void removeUnusedNodes(Graph graph) {
        keepWhatRootsUse(graph, false);
    }

    /**
     * Deletes the floating nodes that no phi and no fixed node depends on. A variable in an unreachable loop
     * leaves such nodes in a cycle, as in {@code i = i + 1}, around which rewriting would never end.
     */
    public static void removeUnusedFloatingNodes(Graph graph) {
        keepWhatRootsUse(graph, true);
    }

    private static void keepWhatRootsUse(Graph graph, boolean allPlacedNodesAreRoots) {
        boolean[] live = new boolean[graph.nodeLimit()];
        ArrayDeque<Node> pending = new ArrayDeque<>();
        for (int id = 0; id < live.length; id++) {
            Node node = graph.node(id);
            if (node != null
                    && !(node instanceof FloatingNode)
                    && (allPlacedNodesAreRoots || (node instanceof FixedNode fixed && fixed.hasEffect()))) {
                live[id] = true;
                pending.push(node);
            }
        }
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            for (int i = 0; i < node.inputCount(); i++) {
                Node input = node.input(i);
                if (!live[input.id()]) {
                    live[input.id()] = true;
                    pending.push(input);
                }
            }
        }
        for (int id = 0; id < live.length; id++) {
            Node node = graph.node(id);
            if (node != null && !live[id]) {
                graph.delete(node);
            }
        }
    }
}
