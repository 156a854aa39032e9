package dev.fairway.codegen.select;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Schedule;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSet;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Use;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * Pairs each branch on overflow with the arithmetic that it checks, so that one instruction gives the flags and the
 * result. Global code motion has sunk that arithmetic behind the branch, where a pattern could not reach it.
 */
final class CheckedArithmetic {
    private static final int MAX_USES_SEARCHED = 16;

    private final EconomicMap<If, Binary> byBranch = EconomicMap.create(Equivalence.IDENTITY);
    private final NodeSet paired = new NodeSet();

    CheckedArithmetic(ControlFlow flow, Schedule schedule, InstructionSelector patterns) {
        for (Block block : schedule.blocks()) {
            if (block.terminator() instanceof If branch
                    && branch.condition() instanceof OverflowTest test
                    && flow.loops().innermost(schedule.blockOf(test))
                            == flow.loops().innermost(block)
                    && patterns.flagsOverflowOf(test.arithmetic())) {
                Binary twin = twinOf(test);
                if (twin != null && canMove(twin, block, flow, schedule) && paired.add(twin)) {
                    byBranch.put(branch, twin);
                }
            }
        }
    }

    private static @Nullable Binary twinOf(OverflowTest test) {
        Use use = test.left().firstUse();
        for (int i = 0; use != null && i < MAX_USES_SEARCHED; i++, use = use.next()) {
            if (use.user() instanceof Binary twin
                    && twin.is(test.arithmetic())
                    && ((twin.left() == test.left() && twin.right() == test.right())
                            || (twin.op().isCommutative()
                                    && twin.left() == test.right()
                                    && twin.right() == test.left()))) {
                return twin;
            }
        }
        return null;
    }

    /** In the branch's own block, only the phis behind it may need the result. */
    private static boolean canMove(Binary twin, Block block, ControlFlow flow, Schedule schedule) {
        Block place = schedule.blockOf(twin);
        for (Use use = twin.firstUse(); use != null && place == block; use = use.next()) {
            if (!(use.user() instanceof Phi) && schedule.blockOf(use.user()) == block) {
                return false;
            }
        }
        return flow.dominators().dominates(block, place)
                && flow.loops().innermost(place) == flow.loops().innermost(block);
    }

    @Nullable
    Binary of(If branch) {
        return byBranch.get(branch);
    }

    boolean isLeftToBranch(Node node) {
        return paired.contains(node);
    }
}
