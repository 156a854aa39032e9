package dev.fairway.codegen.driver;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.ir.graph.Switch;
import dev.fairway.opt.Layout;
import dev.fairway.opt.layout.BlockLayout;
import dev.fairway.opt.layout.BlockLayout.Link;
import dev.fairway.opt.layout.BlockLayout.Transfer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Decides which blocks are emitted, and in what order. It runs after allocation, when it is known which are empty. */
final class BlockOrder {
    private BlockOrder() {}

    static List<MachineBlock> of(MachineFunction function, Layout layout) {
        List<MachineBlock> blocks = function.blocks();
        MachineBlock[] destinations = destinations(blocks);
        List<MachineBlock> kept = new ArrayList<>();
        for (MachineBlock block : blocks) {
            if (destinations[block.index()] == block) {
                kept.add(block);
                block.successors()
                        .forEach(edge -> edge.redirect(destinations[edge.to().index()]));
            }
        }
        return layout == Layout.SOURCE ? bySource(kept) : byProbability(blocks, kept);
    }

    /** Finds, for each block, the first one from there on that does anything. One block of an empty cycle stays. */
    private static MachineBlock[] destinations(List<MachineBlock> blocks) {
        MachineBlock[] destinations = new MachineBlock[blocks.size()];
        List<MachineBlock> path = new ArrayList<>();
        for (MachineBlock first : blocks) {
            MachineBlock block = first;
            while (destinations[block.index()] == null) {
                destinations[block.index()] = block;
                path.add(block);
                if (block.steps().size() == 1 && block.endsInJump()) {
                    block = block.successors().get(0).to();
                }
            }
            MachineBlock end = destinations[block.index()];
            path.forEach(passed -> destinations[passed.index()] = end);
            path.clear();
        }
        return destinations;
    }

    /** A block on an edge goes just before the block that the edge enters. */
    private static List<MachineBlock> bySource(List<MachineBlock> kept) {
        kept.sort(Comparator.comparingInt((MachineBlock block) -> block.origin().index())
                .thenComparingInt(block -> -block.index()));
        return kept;
    }

    private static List<MachineBlock> byProbability(List<MachineBlock> blocks, List<MachineBlock> kept) {
        List<Link> links = new ArrayList<>();
        for (MachineBlock block : kept) {
            Transfer transfer = block.endsInJump()
                    ? Transfer.UNCONDITIONAL
                    : block.origin().terminator() instanceof Switch ? Transfer.INDIRECT : Transfer.CONDITIONAL;
            for (MachineEdge edge : block.successors()) {
                links.add(new Link(block.index(), edge.to().index(), edge.frequency(), transfer));
            }
        }
        List<MachineBlock> order = new ArrayList<>(kept.size());
        for (int index : BlockLayout.order(blocks.size(), links)) {
            order.add(blocks.get(index));
        }
        return order;
    }
}
