package dev.fairway.opt.control;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Preheader insertion (part of LLVM's {@code LoopSimplify}): gives each reducible loop one way in, from a block that
 * leads nowhere else.
 */
public final class Preheaders {
    private Preheaders() {}

    /**
     * Adds the preheaders that are missing, and tells whether there were any. A new block can change which block heads
     * an irreducible loop, and so uncover a reducible one inside it. No header needs a second preheader, so this ends.
     */
    public static boolean establish(Graph graph) {
        boolean added = false;
        while (addMissing(graph)) {
            added = true;
        }
        return added;
    }

    private static boolean addMissing(Graph graph) {
        ControlFlow flow = ControlFlow.of(graph);
        if (!flow.hasLoops()) {
            return false;
        }
        List<List<Edge>> lacking = new ArrayList<>();
        for (Block block : flow.order()) {
            if (flow.isHeader(block)
                    && !hasPreheader(block, flow)
                    && flow.loops().isHeader(block)
                    && isReducible(block, flow)) {
                lacking.add(entries(block, flow));
            }
        }
        lacking.forEach(Preheaders::gather);
        return !lacking.isEmpty();
    }

    private static boolean hasPreheader(Block header, ControlFlow flow) {
        int entries = 0;
        boolean jumps = true;
        for (int i = 0; i < header.predecessorCount(); i++) {
            if (!flow.isBackEdge(header.predecessor(i))) {
                entries++;
                jumps &= header.predecessor(i).from().terminator() instanceof Jump;
            }
        }
        return entries == 1 && jumps;
    }

    private static boolean isReducible(Block header, ControlFlow flow) {
        return requireNonNull(flow.loops().innermost(header)).isReducible();
    }

    private static List<Edge> entries(Block header, ControlFlow flow) {
        List<Edge> entries = new ArrayList<>();
        for (int i = 0; i < header.predecessorCount(); i++) {
            if (!flow.isBackEdge(header.predecessor(i))) {
                entries.add(header.predecessor(i));
            }
        }
        return entries;
    }

    /** Leads edges that enter one block through a new block of their own, and returns the edge out of that. */
    public static Edge gather(List<Edge> entries) {
        Block header = entries.get(0).to();
        Block preheader =
                header.graph().newBlockAfter(entries.get(entries.size() - 1).from());
        Node[] phis = preheader.newPhisLike(header);
        entries.forEach(entry -> entry.redirect(preheader, entry.phiInputs()));
        return preheader.jumpTo(header, phis);
    }
}
