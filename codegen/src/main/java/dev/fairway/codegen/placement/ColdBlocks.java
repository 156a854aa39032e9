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
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.phase.CostModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Hot/cold splitting (LLVM's machine function splitter): finds the blocks for the cold region: those that the entry
 * reaches only across a rare edge. Where there are counts, an edge is rare if it was not taken even once. Otherwise it
 * is rare if a hint all but rules it out, or if it is unlikely and leads to a trap or a cold call. An estimate alone
 * makes nothing cold.
 */
final class ColdBlocks {

    /**
     * No edge is rare unless it weighs less than this against the likeliest of its branch, since the way to the cold
     * region is a long jump to another page. One with only a hint must also be within {@link CostModel#RARE}.
     */
    private static final double UNLIKELY = 1.0 / 100;

    /** Below one, with room for rounding. */
    private static final double NEVER = 0.9;

    /** What is made of an edge, and why. */
    private enum Verdict {
        LIKELY(false, "it is not unlikely"),
        RAN(false, "the way there is unlikely, but the profile saw it taken"),
        GUESSED(false, "the way there is unlikely, but only by an estimate"),
        LEAVES_LOOP(false, "the way there is unlikely, but it leaves a loop, and so is taken in the end"),
        POSSIBLE(false, "the way there is unlikely, but not ruled out"),
        NEVER_RAN(true, "the profile never saw it run"),
        FAILS(true, "it is unlikely, and traps or makes a cold call"),
        RULED_OUT(true, "a hint or a measurement all but rules it out");

        final boolean isRare;
        final String reason;

        Verdict(boolean isRare, String reason) {
            this.isRare = isRare;
            this.reason = reason;
        }
    }

    private final Loops loops;
    private final Hotness hotness;

    /** The graph's blocks that make a cold call or do not end, by index. */
    private final BitSet failing = new BitSet();

    private ColdBlocks(Graph graph, Hotness hotness) {
        this.loops = ControlFlow.of(graph).loops();
        this.hotness = hotness;
        for (Block block : graph.blocks()) {
            for (FixedNode node = block.next(); node != null; node = node.next()) {
                if (node instanceof Unreachable || (node instanceof Call call && call.has(Trait.COLD))) {
                    failing.set(block.index());
                }
            }
        }
    }

    /** Returns the indices of the cold blocks. */
    static BitSet of(MachineFunction function, Graph graph, Hotness hotness, Decisions decisions) {
        ColdBlocks analysis = new ColdBlocks(graph, hotness);
        BitSet cold = new BitSet();
        cold.set(1, function.blocks().size());
        List<MachineBlock> warm = new ArrayList<>(List.of(function.blocks().get(0)));
        for (int i = 0; i < warm.size(); i++) {
            MachineBlock block = warm.get(i);
            double likeliest = likeliest(block);
            for (MachineEdge edge : block.successors()) {
                if (cold.get(edge.to().index()) && !analysis.judge(edge, likeliest).isRare) {
                    cold.clear(edge.to().index());
                    warm.add(edge.to());
                }
            }
        }
        if (decisions.areWanted()) {
            warm.forEach(block -> analysis.explainEdgesOf(block, cold, decisions));
        }
        return cold;
    }

    private static double likeliest(MachineBlock block) {
        double likeliest = 0;
        for (MachineEdge edge : block.successors()) {
            likeliest = Math.max(likeliest, edge.frequency());
        }
        return likeliest;
    }

    /** An unlikely edge to a block that is also reached in other ways decides nothing about that block. */
    private void explainEdgesOf(MachineBlock block, BitSet cold, Decisions decisions) {
        double likeliest = likeliest(block);
        for (MachineEdge edge : block.successors()) {
            Verdict verdict = judge(edge, likeliest);
            Block target = edge.to().origin();
            boolean isOnlyWay = target.predecessorCount() == 1 && verdict != Verdict.LIKELY && !verdict.isRare;
            if (cold.get(beyondMoves(edge.to()).index()) || isOnlyWay) {
                decisions.note(Topic.COLD_REGION, target, verdict.isRare, "move to the cold region", verdict.reason);
            }
        }
    }

    /** A block on an edge has its target's origin, and may be cold while that is hot. */
    private static MachineBlock beyondMoves(MachineBlock block) {
        MachineEdge[] next = block.successors();
        return next.length == 1 && next[0].to().origin() == block.origin() ? next[0].to() : block;
    }

    private Verdict judge(MachineEdge edge, double likeliest) {
        if (edge.frequency() >= likeliest * UNLIKELY || !(edge.from().origin().terminator() instanceof Branch branch)) {
            return Verdict.LIKELY;
        }
        if (hotness.isMeasured() && branch.source() == Branch.Source.MEASURED) {
            return hotness.count(edge.frequency()) < NEVER ? Verdict.NEVER_RAN : Verdict.RAN;
        }
        Block target = edge.to().origin();
        if (failing.get(target.index())) {
            return Verdict.FAILS;
        }
        if (branch.source() == Branch.Source.ESTIMATED) {
            return Verdict.GUESSED;
        }
        // However unlikely the exit of a loop is in one iteration, it is taken in the end.
        Loop loop = edge.from().loop();
        if (loop != null && !loops.contains(loop, target)) {
            return Verdict.LEAVES_LOOP;
        }
        return edge.frequency() <= likeliest * CostModel.RARE ? Verdict.RULED_OUT : Verdict.POSSIBLE;
    }
}
