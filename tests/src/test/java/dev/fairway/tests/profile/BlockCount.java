package dev.fairway.tests.profile;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.Profile;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import java.util.ArrayList;
import java.util.List;

/** How often a block of optimised code should have run by its weights, and how often it did. */
record BlockCount(String function, Block block, double predicted, double counted) {
    /** Takes an optimised program, and a profile that was recorded by running that. */
    static List<BlockCount> of(Unit optimized, Profile recorded) {
        Unit measured = Pipeline.runPhases(
                optimized, List.of(), Engine.options(OptimizationLevel.O1).withProfile(recorded));
        List<BlockCount> counts = new ArrayList<>();
        for (FunctionDefinition function : optimized.functions()) {
            List<Block> blocks = function.graph().blocks();
            List<Block> twins = ((FunctionDefinition) measured.definition(function.name()))
                    .graph()
                    .blocks();
            for (int i = 0; i < blocks.size(); i++) {
                counts.add(
                        new BlockCount(function.name(), blocks.get(i), countOf(blocks.get(i)), countOf(twins.get(i))));
            }
        }
        return counts;
    }

    private static double countOf(Block block) {
        return ControlFlow.of(block.graph()).frequencies().of(block)
                * block.graph().entryCount();
    }

    /** Returns the share of all runs of blocks that the weights put in the wrong place. */
    static double misplaced(List<BlockCount> counts) {
        return counts.stream()
                        .mapToDouble(each -> Math.abs(each.predicted - each.counted))
                        .sum()
                / counts.stream()
                        .mapToDouble(each -> each.predicted + each.counted)
                        .sum();
    }

    @Override
    public String toString() {
        return "%s %s at %s: predicted %.0f, counted %.0f"
                .formatted(function, block, block.position(), predicted, counted);
    }
}
