package dev.fairway.codegen.select;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Dominators;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.analysis.Schedule;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Use;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * Constant hoisting: decides which {@linkplain dev.fairway.codegen.lir.Leaf leaves} are kept in a register throughout a
 * loop: those that enough of its rounds need. For a symbol, all uses in the loop count together, since each handler of
 * an interpreter is rare and yet one runs in every round.
 */
final class ConstantHoisting {
    /** A constant that fewer rounds need is cheaper to rematerialise than to keep a register for. */
    private static final double MIN_SHARE_OF_ROUNDS = 0.2;

    private final Loops loops;
    private final Dominators dominators;
    private final Frequencies frequencies;
    private final Schedule schedule;

    /** For the symbols that were asked about: how often each loop uses them, apart from the loops inside it. */
    private final EconomicMap<Node, EconomicMap<Loop, Double>> demands = EconomicMap.create(Equivalence.IDENTITY);

    ConstantHoisting(ControlFlow flow, Schedule schedule) {
        loops = flow.loops();
        dominators = flow.dominators();
        frequencies = flow.frequencies();
        this.schedule = schedule;
    }

    /**
     * Returns the block in front of the loop in which to make a leaf that a block needs; null to make it on the spot.
     */
    @Nullable
    Block target(Node leaf, Block user) {
        Loop loop = loops.innermost(user);
        if (loop == null || !loop.isReducible()) {
            return null;
        }

        Block preheader = requireNonNull(dominators.immediate(loop.header()));
        double demand = frequencies.of(user);
        if (!pays(demand, preheader, loop) && leaf instanceof SymbolAddress) {
            demand = requireNonNull(
                    demands.computeIfAbsent(leaf, this::demandByLoop).get(loop, 0.0));
        }
        return pays(demand, preheader, loop) ? preheader : null;
    }

    private boolean pays(double demand, Block preheader, Loop loop) {
        return demand > frequencies.of(preheader) && demand >= MIN_SHARE_OF_ROUNDS * frequencies.of(loop.header());
    }

    private EconomicMap<Loop, Double> demandByLoop(Node symbol) {
        EconomicMap<Loop, Double> sums = EconomicMap.create(Equivalence.IDENTITY);
        for (Use use = symbol.firstUse(); use != null; use = use.next()) {
            Block block = schedule.blockOf(use.user());
            Loop loop = loops.innermost(block);
            if (loop != null && !(use.user() instanceof Phi)) {
                sums.put(loop, requireNonNull(sums.get(loop, 0.0)) + frequencies.of(block));
            }
        }
        return sums;
    }
}
