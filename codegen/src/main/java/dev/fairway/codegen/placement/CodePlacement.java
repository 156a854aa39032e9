package dev.fairway.codegen.placement;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Layout;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.decision.Decisions;
import java.util.BitSet;
import java.util.List;

/**
 * The blocks of a function in their final order.
 *
 * @param blocks the entry first, and those for the cold region last
 * @param mainCount how many of the blocks stay with the entry
 * @param bytesRun how many bytes of code ran in the profile; zero if there is none
 * @param isCold whether the entry itself, and so the whole function, goes to the cold region
 */
public record CodePlacement(
        List<MachineBlock> blocks, int mainCount, double bytesRun, boolean isCold, Hotness hotness) {
    private static final int MERGING_ROUNDS = 2;

    /** Places the blocks of a function whose registers are allocated. Both layouts get the same blocks to order. */
    public static CodePlacement of(
            MachineFunction function,
            FunctionDefinition definition,
            CompileOptions options,
            TrialEncoder encoder,
            Decisions decisions) {

        Hotness hotness = Hotness.of(definition);
        boolean isThorough = options.level() == OptimizationLevel.O2;
        EmptyBlocks.bypass(function);
        BitSet cold = new BitSet();
        if (isThorough && !hotness.isCold()) {
            boolean splits = options.layout() != Layout.SOURCE;
            cold = ColdBlocks.of(function, definition.graph(), hotness, splits ? decisions : Decisions.IGNORED);
        }
        // Blocks that have become one can give those before them a common end in turn.
        for (int round = 0;
                isThorough && round < MERGING_ROUNDS && TailMerging.run(function, cold, hotness, encoder);
                round++) {
            EmptyBlocks.bypass(function);
        }
        BlockSizes sizes = new BlockSizes(function, encoder);
        if (isThorough && !hotness.isCold()) {
            TailDuplication.run(function, cold, sizes, hotness, decisions);
        }
        BlockOrder order = new BlockOrder(function, cold);
        if (options.layout() == Layout.SOURCE) {
            List<MachineBlock> blocks = order.bySource();
            return new CodePlacement(blocks, blocks.size(), bytesRun(blocks, sizes, hotness), false, hotness);
        }
        // Mere estimates are too rough for the slower search to gain anything.
        boolean searches = isThorough && !hotness.isCold() && definition.graph().containsBranch(Branch.Source.HINTED);
        List<MachineBlock> blocks = searches ? order.byScore(sizes) : order.byChains();
        int mainCount = blocks.size();
        while (cold.get(blocks.get(mainCount - 1).index())) {
            mainCount--;
        }
        return new CodePlacement(
                blocks, mainCount, bytesRun(blocks, sizes, hotness), isThorough && hotness.isCold(), hotness);
    }

    private static double bytesRun(List<MachineBlock> blocks, BlockSizes sizes, Hotness hotness) {
        double bytes = 0;
        for (int i = 0; hotness.isMeasured() && i < blocks.size(); i++) {
            double count = hotness.count(blocks.get(i).frequency());
            bytes += count > 0 ? count * sizes.of(blocks.get(i)) : 0;
        }
        return bytes;
    }

    /** Returns the blocks of a function that has been placed, as the layout by source orders them. */
    public static List<MachineBlock> sourceOrder(MachineFunction function) {
        return new BlockOrder(function, new BitSet()).bySource();
    }
}
