package dev.fairway.codegen.placement;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.ir.support.IntList;
import java.util.List;

/** Leads edges past the blocks that do nothing but jump, which only register allocation can tell. */
final class EmptyBlocks {
    private EmptyBlocks() {}

    static void bypass(MachineFunction function) {
        MachineBlock[] destinations = destinations(function.blocks());
        for (MachineBlock block : function.blocks()) {
            for (MachineEdge edge : block.successors()) {
                edge.redirect(destinations[edge.to().index()]);
            }
        }
    }

    /** Finds, for each block, the first one from there on that does anything. One block of an empty cycle stays. */
    private static MachineBlock[] destinations(List<MachineBlock> blocks) {
        MachineBlock[] destinations = new MachineBlock[blocks.size()];
        IntList path = new IntList();
        for (MachineBlock first : blocks) {
            MachineBlock block = first;
            while (destinations[block.index()] == null) {
                destinations[block.index()] = block;
                path.add(block.index());
                if (block.steps().length == 1 && block.endsInJump()) {
                    block = block.successors()[0].to();
                }
            }
            MachineBlock end = destinations[block.index()];
            while (!path.isEmpty()) {
                destinations[path.removeLast()] = end;
            }
        }
        return destinations;
    }
}
