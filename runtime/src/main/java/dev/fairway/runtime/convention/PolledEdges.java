package dev.fairway.runtime.convention;

import dev.fairway.ir.analysis.AffineValue;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.CountedExit;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Chooses the edges of a graph that get a poll, so that no run lasts long without one. Every cycle has a back edge, but
 * a back edge needs no poll if each trip that ends in it is quick and uses something up. A
 * trip is <em>quick</em> if it has no inner loop, call or bulk copy. What it uses up is one of two things:
 *
 * <ul>
 *   <li>A count that runs from one constant to another in a few steps.
 *   <li>Memory. The trip reads or writes at an address that follows the loop's <em>cursor</em>, and moves that cursor a
 *       constant step in one direction. Such trips last at most one pass over what is mapped there.
 * </ul>
 *
 * <p>So a loop over an array has no poll, and an interpreter has them only in its instructions that jump.
 */
final class PolledEdges {
    private static final int MAX_CURSORS = 4;
    private static final int MAX_TRIPS = 256;

    /** How many merges in front of a back edge are looked through, to poll only some of the edges into them. */
    private static final int MAX_MERGES = 2;

    private final ControlFlow flow;

    private final BitSet slowInside = new BitSet();

    // By block, for the paths from the header of its innermost loop to its end.

    private final boolean[] allQuick;
    private final boolean[] allUseUp;

    private PolledEdges(Graph graph) {
        this.flow = ControlFlow.of(graph);

        allQuick = new boolean[graph.blockLimit()];
        allUseUp = new boolean[graph.blockLimit()];
    }

    static List<Edge> of(Graph graph) {
        return new PolledEdges(graph).find();
    }

    private List<Edge> find() {
        List<List<Block>> ownBlocks = new ArrayList<>();
        flow.loops().all().forEach(loop -> ownBlocks.add(new ArrayList<>()));
        for (Block block : flow.order()) {
            Loop loop = flow.loops().innermost(block);
            if (loop != null) {
                ownBlocks.get(loop.index()).add(block);
                for (FixedNode node = block.next(); node != null; node = node.next()) {
                    if (node instanceof Call || node instanceof BulkMemory) {
                        slowInside.set(block.index());
                    }
                }
            }
        }
        Set<Edge> edges = new LinkedHashSet<>();
        for (Loop loop : flow.loops().all()) {
            edges.addAll(loop.isReducible() ? choose(loop, ownBlocks.get(loop.index())) : backEdges(loop));
        }
        return List.copyOf(edges);
    }

    /** Takes a loop's blocks that lie in no inner loop, in reverse post-order. */
    private List<Edge> choose(Loop loop, List<Block> blocks) {

        for (Block block : blocks) {
            boolean startsQuick = block == loop.header() || holdsBefore(allQuick, loop, block);
            allQuick[block.index()] = startsQuick && !slowInside.get(block.index());
        }
        LoopInvariants invariants = new LoopInvariants(loop, flow);
        Block counting = blocks.stream()
                .filter(block -> leavesAfterFewTrips(block, loop, invariants))
                .findFirst()
                .orElse(null);
        markAfter(loop, blocks, allUseUp, block -> block == counting);
        List<Edge> backEdges = backEdges(loop);
        boolean isCounted = backEdges.stream().allMatch(edge -> holds(allUseUp, loop, edge));
        List<Edge> best = backEdges.stream()
                .filter(edge -> !(isCounted && holds(allQuick, loop, edge)))
                .toList();
        for (Map.Entry<Phi, Set<Block>> entry : cursors(invariants, blocks).entrySet()) {
            Set<Block> users = entry.getValue();
            markAfter(loop, blocks, allUseUp, users::contains);
            for (int direction : new int[] {1, -1}) {
                Walk walk = new Walk(loop, invariants, entry.getKey(), direction, new ArrayList<>());
                backEdges.forEach(edge -> check(walk, edge, walk.cursor().valueOn(edge), MAX_MERGES));
                best = frequency(walk.polled()) < frequency(best) ? walk.polled() : best;
            }
        }
        return best;
    }

    /** Tells whether a block's test leaves the loop within a few trips, provided that every trip makes it. */
    private boolean leavesAfterFewTrips(Block block, Loop loop, LoopInvariants invariants) {
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            CountedExit exit = flow.loops().contains(loop, edge.to()) ? null : CountedExit.of(edge, invariants);
            if (exit != null
                    && exit.constantTrips(exit.counter().start(), MAX_TRIPS, Folder.verbatim(block.graph())) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first few phis that addresses follow, each with the blocks in which they do. */
    private static Map<Phi, Set<Block>> cursors(LoopInvariants invariants, List<Block> blocks) {
        Map<Phi, Set<Block>> cursors = new LinkedHashMap<>();
        for (Block block : blocks) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                AffineValue address =
                        node instanceof MemoryAccess access ? AffineValue.of(access.address(), invariants) : null;
                Phi cursor = address == null || address.constantScale() == 0 ? null : address.phi();
                if (cursor != null && (cursors.size() < MAX_CURSORS || cursors.containsKey(cursor))) {
                    cursors.computeIfAbsent(cursor, key -> new HashSet<>()).add(block);
                }
            }
        }
        return cursors;
    }

    /** One choice of a cursor and a direction, and the edges that need a poll with it. */
    private record Walk(Loop loop, LoopInvariants invariants, Phi cursor, int direction, List<Edge> polled) {
        /** A narrow cursor that wrapped around could sweep the same memory for ever, so such a step does not count. */
        boolean advancesTo(Node next) {
            AffineValue moved = AffineValue.of(next, invariants);
            return moved != null && moved.phi() == cursor && Long.signum(moved.constantOffset()) == direction;
        }
    }

    /** Takes an edge on the way to the header, and the value that the cursor will get. */
    private void check(Walk walk, Edge edge, Node next, int merges) {
        Loop loop = walk.loop();
        Block from = edge.from();
        if (holds(allQuick, loop, edge) && holds(allUseUp, loop, edge) && walk.advancesTo(next)) {
            return;
        }
        if (merges > 0
                && next instanceof Phi merged
                && merged.block() == from
                && from != loop.header()
                && flow.loops().innermost(from) == loop
                && from.successorCount() <= 2
                && !slowInside.get(from.index())) {
            for (int i = 0; i < from.predecessorCount(); i++) {
                if (flow.isReachable(from.predecessor(i).from())) {
                    check(walk, from.predecessor(i), merged.input(i), merges - 1);
                }
            }
        } else {
            walk.polled().add(edge);
        }
    }

    /** Marks each block at whose end every path from the header has been through a wanted block. */
    private void markAfter(Loop loop, List<Block> blocks, boolean[] fact, Predicate<Block> wanted) {
        for (Block block : blocks) {
            fact[block.index()] = wanted.test(block) || (block != loop.header() && holdsBefore(fact, loop, block));
        }
    }

    private boolean holdsBefore(boolean[] fact, Loop loop, Block block) {
        for (int i = 0; i < block.predecessorCount(); i++) {
            if (!holds(fact, loop, block.predecessor(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(boolean[] fact, Loop loop, Edge edge) {
        return flow.loops().innermost(edge.from()) == loop && fact[edge.from().index()];
    }

    private List<Edge> backEdges(Loop loop) {
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < loop.header().predecessorCount(); i++) {
            Edge edge = loop.header().predecessor(i);
            if (flow.isReachable(edge.from()) && flow.isBackEdge(edge)) {
                edges.add(edge);
            }
        }
        return edges;
    }

    private double frequency(List<Edge> edges) {
        double sum = 0;
        for (Edge edge : edges) {
            sum += flow.frequencies().of(edge);
        }
        return sum;
    }
}
