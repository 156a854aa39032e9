package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.opt.control.Preheaders;

/** What the loop phases ask of a loop before they change it. */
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
}
