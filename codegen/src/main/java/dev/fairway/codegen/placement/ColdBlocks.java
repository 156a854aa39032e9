package dev.fairway.codegen.placement;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the blocks for the cold region: those that the entry reaches only across a rare edge. Where there are counts,
 * an edge is rare if it was not taken even once. Otherwise it is rare if a hint all but rules it out, or if it is
 * unlikely and leads to a trap or a cold call. An estimate alone makes nothing cold.
 */
final class ColdBlocks {
    /** The most that a rare edge weighs against the likeliest one of its branch. */
    private static final double RARE = 1.0 / 1000;

    private static final double UNLIKELY = 1.0 / 100;

    /** Below one, with room for rounding. */
    private static final double NEVER = 0.9;

    private final Loops loops;
    private final Heat heat;

    /** The graph's blocks that make a cold call or do not end, by index. */
    private final BitSet failing = new BitSet();

    private ColdBlocks(Graph graph, Heat heat) {
        this.loops = ControlFlow.of(graph).loops();
        this.heat = heat;
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Unreachable || (node instanceof Call call && call.has(Trait.COLD))) {
                    failing.set(block.index());
                }
            }
        }
    }

    /** Returns the indices of the cold blocks. */
    static BitSet of(MachineFunction function, Graph graph, Heat heat) {
        ColdBlocks analysis = new ColdBlocks(graph, heat);
        BitSet cold = new BitSet();
        cold.set(1, function.blocks().size());
        List<MachineBlock> warm = new ArrayList<>(List.of(function.blocks().get(0)));
        for (int i = 0; i < warm.size(); i++) {
            MachineBlock block = warm.get(i);
            double likeliest = 0;
            for (MachineEdge edge : block.successors()) {
                likeliest = Math.max(likeliest, edge.frequency());
            }
            for (MachineEdge edge : block.successors()) {
                if (cold.get(edge.to().index()) && !analysis.isRare(edge, likeliest)) {
                    cold.clear(edge.to().index());
                    warm.add(edge.to());
                }
            }
        }
        return cold;
    }

    private boolean isRare(MachineEdge edge, double likeliest) {
        if (edge.frequency() >= likeliest * UNLIKELY || !(edge.from().origin().terminator() instanceof Branch branch)) {
            return false;
        }
        if (heat.isMeasured() && branch.source() == Branch.Source.MEASURED) {
            return heat.count(edge.frequency()) < NEVER;
        }
        Block target = edge.to().origin();
        // However unlikely the exit of a loop is in one iteration, it is taken in the end.
        Loop loop = edge.from().loop();
        boolean leavesLoop = loop != null && !loops.contains(loop, target);
        return failing.get(target.index())
                || (branch.source() != Branch.Source.ESTIMATED && edge.frequency() <= likeliest * RARE && !leavesLoop);
    }
}
