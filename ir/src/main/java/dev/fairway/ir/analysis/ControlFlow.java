package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a graph's control at one version: a snapshot that later changes leave as it was. Nothing here depends on
 * the order of a branch's successors. Only reachable blocks take part.
 */
public final class ControlFlow {
    private final Graph graph;
    private final DepthFirstSearch search;
    private volatile @Nullable Dominators dominators;
    private volatile @Nullable Loops loops;
    private volatile @Nullable Frequencies frequencies;

    private ControlFlow(Graph graph) {
        this.graph = graph;
        this.search = new DepthFirstSearch(graph);
    }

    /** Returns the analysis of the graph as it is now. Ask for the parts that you need before changing control. */
    public static ControlFlow of(Graph graph) {
        return graph.controlAnalysis(ControlFlow.class, ControlFlow::new);
    }

    /** Returns the blocks in reverse post-order: but for back edges, a block comes after its predecessors. */
    public BlockList order() {
        return search.reversePostOrder;
    }

    /** Returns a reachable block's place in {@link #order}. */
    public int position(Block block) {
        return search.position[block.index()];
    }

    /** Tells whether control can reach a block; false too for a block that is newer than this analysis. */
    public boolean isReachable(Block block) {
        return search.reached(block);
    }

    /** Tells whether an edge from a reachable block closes a cycle. Its target heads a loop. */
    public boolean isBackEdge(Edge edge) {
        return position(edge.to()) <= position(edge.from());
    }

    /** Tells whether a back edge enters a block, without finding the loops; false for a newer block. */
    public boolean isHeader(Block block) {
        return block.index() < search.isHeader.length && search.isHeader[block.index()];
    }

    public boolean hasLoops() {
        return search.hasCycle;
    }

    public Dominators dominators() {
        Dominators known = dominators;
        if (known == null) {
            known = new Dominators(search);
            dominators = known;
        }
        return known;
    }

    public Loops loops() {
        Loops known = loops;
        return known != null ? known : findLoops();
    }

    /** Loops are compared by identity, so all threads must get the same ones. */
    private synchronized Loops findLoops() {
        Loops known = loops;
        if (known == null) {
            known = new Loops(search);
            loops = known;
        }
        return known;
    }

    /** Returns the frequencies that follow from the present probabilities. */
    public Frequencies frequencies() {
        Frequencies known = sweptFrequencies();
        known.settle();
        return known;
    }

    /** Returns how often a reducible loop's header runs for each entry. */
    public double trips(Loop loop) {
        return sweptFrequencies().trips(loop);
    }

    private Frequencies sweptFrequencies() {
        Frequencies known = frequencies;
        if (known == null || known.probabilityVersion != graph.probabilityVersion()) {
            known = new Frequencies(search, loops(), graph.probabilityVersion());
            frequencies = known;
        }
        return known;
    }
}
