package dev.fairway.ir.graph;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.support.IntList;
import dev.fairway.ir.support.Verification;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Removes what cannot run and what cannot matter, by marking the rest. Asking again costs nothing, and after a small
 * change only the {@link DeadCodeCandidates} are looked at.
 */
public final class DeadCode {
    private DeadCode() {}

    /** Deletes the blocks that control cannot reach, and their values. Tells whether there were any. */
    public static boolean removeUnreachableBlocks(Graph graph) {
        if (graph.isDone(Cleanup.UNREACHABLE_BLOCKS_REMOVED)) {
            return false;
        }
        boolean[] reached = new boolean[graph.blockLimit()];
        int deadCount = graph.blockCount() - markReachable(graph, reached);
        List<Block> dead = new ArrayList<>(deadCount);
        for (Block block = graph.start(); block != null && dead.size() < deadCount; block = block.later) {
            if (!reached[block.index()]) {
                dead.add(block);
            }
        }
        if (!dead.isEmpty()) {
            delete(graph, dead);
        }
        graph.markDone(Cleanup.UNREACHABLE_BLOCKS_REMOVED);
        return !dead.isEmpty();
    }

    private static void delete(Graph graph, List<Block> dead) {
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
    }

    /** Returns how many blocks control can reach. */
    private static int markReachable(Graph graph, boolean[] reached) {
        Block[] found = new Block[graph.blockLimit()];
        int count = 0;
        reached[graph.start().index()] = true;
        found[count++] = graph.start();
        for (int next = 0; next < count; next++) {
            for (Edge edge : found[next].successors()) {
                if (!reached[edge.to().index()]) {
                    reached[edge.to().index()] = true;
                    found[count++] = edge.to();
                }
            }
        }
        return count;
    }

    /** Deletes every node on which no effect and no branch depends, cycles of phis included. */
    public static void removeUnusedNodes(Graph graph) {
        if (!graph.suspects.deleteUnused()) {
            keepWhatRootsUse(graph, false);
            graph.suspects.startAnew();
        } else if (Verification.ENABLED && keepWhatRootsUse(graph, false)) {
            throw new IllegalStateException("a node that was no suspect was unused");
        }
    }

    /**
     * Deletes the floating nodes that no phi and no fixed node depends on. A variable in an unreachable loop
     * leaves such nodes in a cycle, as in {@code i = i + 1}, around which rewriting would never end.
     */
    public static void removeUnusedFloatingNodes(Graph graph) {
        keepWhatRootsUse(graph, true);
    }

    /**
     * Tells whether it deleted anything. Most inputs are older than their users, so one sweep from the newest node down
     * finds nearly all that is live.
     */
    private static boolean keepWhatRootsUse(Graph graph, boolean allPlacedNodesAreRoots) {
        boolean[] isLive = new boolean[graph.nodeLimit()];
        IntList passed = new IntList();
        int liveCount = 0;
        for (int id = isLive.length - 1; id >= 0; id--) {
            Node node = graph.node(id);
            if (node != null
                    && (isLive[id] || (allPlacedNodesAreRoots ? !(node instanceof FloatingNode) : isRoot(node)))) {
                isLive[id] = true;
                markInputs(node, isLive, id, passed);
                for (liveCount++; !passed.isEmpty(); liveCount++) {
                    markInputs(requireNonNull(graph.node(passed.removeLast())), isLive, id, passed);
                }
            }
        }
        boolean deletes = graph.nodeCount() > liveCount;
        for (int id = 0; graph.nodeCount() > liveCount; id++) {
            Node node = isLive[id] ? null : graph.node(id);
            if (node != null) {
                graph.delete(node);
            }
        }
        return deletes;
    }

    static boolean isRoot(Node node) {
        return node instanceof FixedNode fixed && fixed.hasEffect();
    }

    /** Lists the inputs that turn out to be live only after the sweep has passed them. */
    private static void markInputs(Node node, boolean[] isLive, int sweep, IntList passed) {
        for (int i = 0; i < node.inputCount; i++) {
            int input = node.input(i).id;
            if (!isLive[input]) {
                isLive[input] = true;
                if (input > sweep) {
                    passed.add(input);
                }
            }
        }
    }
}
