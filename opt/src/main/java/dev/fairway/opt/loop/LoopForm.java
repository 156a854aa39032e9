package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.opt.control.Preheaders;
import dev.fairway.opt.phase.CostModel;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;

/** What the loop phases ask of a loop before they change it, and how they leave the graph. */
public final class LoopForm {

    private LoopForm() {}

    /** Gives each reducible loop its preheader, and returns the analysis of the result. */
    public static ControlFlow establish(Graph graph) {
        Preheaders.establish(graph);
        return ControlFlow.of(graph);
    }

    /** Returns the edge from the preheader of a reducible loop. */
    public static Edge entryOf(Loop loop, ControlFlow flow) {
        Block header = loop.header();
        int position = 0;
        while (flow.isBackEdge(header.predecessor(position))) {
            position++;
        }
        return header.predecessor(position);
    }

    /** Returns how often a loop's header runs per entry; 1 if the loop is never entered. */
    public static double trips(Edge entry, Frequencies frequencies) {
        double entries = frequencies.of(entry);
        return entries > 0 ? frequencies.of(entry.to()) / entries : 1;
    }

    public static boolean isInnermost(Loop loop, Loops loops) {
        for (Block block : loop.blocks()) {
            if (loops.innermost(block) != loop) {
                return false;
            }
        }
        return true;
    }

    public static boolean isCold(Block block, Frequencies frequencies) {
        long calls = block.graph().entryCount();
        return calls < 0 ? frequencies.of(block) < CostModel.RARE : frequencies.of(block) * calls < 0.5;
    }

    /** Lists the edges that leave a loop, in the order of its blocks. */
    public static List<Edge> exitsOf(Loop loop, Loops loops) {
        List<Edge> exits = new ArrayList<>(2);
        for (Block block : loop.blocks()) {
            for (int i = 0; i < block.successorCount(); i++) {
                if (!loops.contains(loop, block.successor(i).to())) {
                    exits.add(block.successor(i));
                }
            }
        }
        return exits;
    }

    /** Has a loop, by one of its exits, run about so many rounds. */
    public static void setTrips(Edge exit, double trips) {
        exit.setProbability(1 / trips);
        ((If) exit.from().terminator()).otherEdge(exit).setProbability(1 - 1 / trips);
    }

    /** Keeps the copies from adding back edges to a loop around this one. */
    static void splitExitsToHeaders(Loop loop, Loops loops) {
        for (Block block : loop.blocks()) {
            for (int i = 0; i < block.successorCount(); i++) {
                Edge edge = block.successor(i);
                if (edge.to() != loop.header() && loops.isHeader(edge.to())) {
                    edge.split();
                }
            }
        }
    }

    /** Removes what copying left unused, and folds the copies. */
    public static void tidy(Graph graph, PhaseContext context) {
        DeadCode.removeUnreachableBlocks(graph);
        DeadCode.removeUnusedNodes(graph);
        Canonicalize.changedNodes(graph, context.unit());
    }
}
