package dev.fairway.opt.value;

import static dev.fairway.ir.graph.Predicate.EQ;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.Set;
import org.graalvm.collections.EconomicMap;

/**
 * Spells out what a checked division does: a cold branch to a trap for a zero divisor, a cold way around the division
 * for a signed divisor of -1, and an unchecked division. A test that the divisor's known bits answer is left out.
 *
 * <p>Until this phase a checked division is one node, which load elimination and LICM can treat as a whole.
 *
 * <pre>{@code
 * q = checked a /u b;   →  if (b == 0) trap; q = a /u b;
 * }</pre>
 */
public final class LowerChecks implements Phase {
    @Override
    public String name() {
        return "lower-checks";
    }

    @Override
    public Set<Milestone> establishes() {
        return Set.of(Milestone.CHECKS_LOWERED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.containsDivision()) {
            return;
        }
        Folder fold = Folder.folding(graph);
        EconomicMap<NodeSourcePosition, Block> traps = EconomicMap.create();
        for (Division checked : SlowPath.candidates(graph, Division.class)) {
            TrapSite site = checked.site();
            if (site == null) {
                continue;
            }
            Division division =
                    checked.insertBefore(new Division(checked.op(), checked.dividend(), checked.divisor(), null));
            graph.replace(checked, FixedNode.inPlaceOf(checked, division));
            if (canDivideBy(division, 0)) {
                Block trap =
                        traps.computeIfAbsent(requireNonNull(checked.origin()), origin -> newTrap(graph, site, origin));
                SlowPath.leaveBefore(division, fold.compare(EQ, division.divisor(), 0), trap);
            }
            if (division.isSigned() && canDivideBy(division, -1)) {
                bypassForMinusOne(fold, division);
            }
        }
    }

    private static boolean canDivideBy(Division division, long divisor) {
        return division.divisor().stamp().allows(divisor);
    }

    private static Block newTrap(Graph graph, TrapSite site, NodeSourcePosition origin) {
        Block block = graph.newBlock();
        block.terminate(new Trap(site)).setOrigin(origin);
        return block;
    }

    /** {@code x / -1 = -x} and {@code x % -1 = 0}, also for the least x, at which the instruction may fault. */
    private static void bypassForMinusOne(Folder fold, Division division) {
        Graph graph = fold.graph();
        Block join = SlowPath.joinAfter(division);
        division.block().jumpTo(join, division);
        Block bypass = graph.newBlockAfter(division.block());
        bypass.jumpTo(
                join, division.isRemainder() ? graph.constant(division.type(), 0) : fold.negate(division.dividend()));
        SlowPath.leaveBefore(division, fold.compare(EQ, division.divisor(), -1), bypass);
    }
}
