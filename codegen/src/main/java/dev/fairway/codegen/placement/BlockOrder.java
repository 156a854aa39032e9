package dev.fairway.codegen.placement;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.opt.layout.BlockLayout;
import dev.fairway.opt.layout.BlockLayout.Link;
import dev.fairway.opt.layout.BlockLayout.Transfer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Orders the blocks that the entry reaches. Except in source order, the cold ones come last. */
final class BlockOrder {
    private final List<MachineBlock> blocks;
    private final BitSet cold;
    private final List<MachineBlock> reached = new ArrayList<>();
    private final BitSet isReached = new BitSet();
    private final List<Link> links = new ArrayList<>();

    BlockOrder(MachineFunction function, BitSet cold) {
        this.blocks = function.blocks();
        this.cold = cold;
        reach(blocks.get(0));
        for (int i = 0; i < reached.size(); i++) {
            MachineBlock block = reached.get(i);
            Transfer transfer = block.endsInJump()
                    ? Transfer.UNCONDITIONAL
                    : block.endsInTable() ? Transfer.INDIRECT : Transfer.CONDITIONAL;
            for (MachineEdge edge : block.successors()) {
                link(block, edge.to(), edge.frequency(), transfer);
            }
            if (block.endsInTable() && block.original() != block) {
                // A copy goes wherever its original does.
                link(block, block.original(), 0, Transfer.INDIRECT);
            }
        }
    }

    /** An edge between the regions cannot fall through or be short, and so must not influence the order. */
    private void link(MachineBlock from, MachineBlock to, double frequency, Transfer transfer) {
        boolean crosses = cold.get(from.index()) != cold.get(to.index());
        links.add(new Link(from.index(), to.index(), crosses ? 0 : frequency, crosses ? Transfer.INDIRECT : transfer));
        reach(to);
    }

    private void reach(MachineBlock block) {
        if (!isReached.get(block.index())) {
            isReached.set(block.index());
            reached.add(block);
        }
    }

    List<MachineBlock> reached() {
        return reached;
    }

    /**
     * A block on an edge goes just before the block that the edge enters, and a copy behind its host. A shared tail
     * goes behind the block that it was cut from, which may be the entry.
     */
    List<MachineBlock> bySource() {
        List<MachineBlock> order = new ArrayList<>(reached);
        order.sort(Comparator.comparingInt(
                        (MachineBlock block) -> block.host().origin().index())
                .thenComparing(block -> block.host().isShared())
                .thenComparingInt(block -> -block.host().index())
                .thenComparingInt(MachineBlock::index));
        return order;
    }

    List<MachineBlock> byChains() {
        return reached.size() == 1 ? reached : coldLast(BlockLayout.order(blocks.size(), links));
    }

    List<MachineBlock> byScore(BlockSizes bytes) {
        int[] sizes = new int[blocks.size()];
        Arrays.setAll(sizes, index -> cold.get(index) || !isReached.get(index) ? 1 : bytes.of(blocks.get(index)));
        return coldLast(BlockLayout.order(sizes, links));
    }

    private List<MachineBlock> coldLast(int[] indices) {
        List<MachineBlock> order = new ArrayList<>(indices.length);
        List<MachineBlock> coldOnes = new ArrayList<>();
        for (int index : indices) {
            (cold.get(index) ? coldOnes : order).add(blocks.get(index));
        }
        order.addAll(coldOnes);
        return order;
    }
}
