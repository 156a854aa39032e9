package dev.fairway.opt.loop;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How many instructions unrolling may still add to a function, and which loops get them first. */
public final class UnrollBudget {
    /**
     * A function may grow by this many instructions and a quarter of its nodes. So a small one can unroll all its
     * loops, and a large one stays near its size.
     */
    private static final int BASE = 1500;

    private int left;

    UnrollBudget(Graph graph) {
        left = BASE + graph.nodeCount() / 4;
    }

    /** Takes some instructions from what is left, if there are that many. */
    boolean allows(int size) {
        if (size > left) {
            return false;
        }
        left -= size;
        return true;
    }

    public static boolean isMeasuredHot(Block header, Frequencies frequencies, HotCounts hot) {
        return frequencies.of(header) * header.graph().entryCount() >= hot.ofLoop();
    }

    /** Returns the {@linkplain LoopBody#isSimple simple} loops that are not cold. No two of them share a block. */
    static List<Loop> simpleLoopsHottestFirst(ControlFlow flow) {
        List<Loop> simple = new ArrayList<>();
        if (!flow.hasLoops()) {
            return simple;
        }
        for (Loop loop : flow.loops().all()) {
            if (LoopBody.isSimple(loop, flow.loops()) && !CostModel.isCold(loop.header(), flow.frequencies())) {
                simple.add(loop);
            }
        }
        simple.sort(Comparator.comparingDouble(loop -> -flow.frequencies().of(loop.header())));
        return simple;
    }
}
