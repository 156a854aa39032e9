package dev.fairway.opt.memory;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.phase.Milestone;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Scalar replacement of aggregates (SROA) and mem2reg: turns stack slots into SSA values. A slot qualifies if it is
 * only ever read and written in plain ways, at constant offsets inside it. One that is accessed in several shapes is
 * first split into slots of one value each.
 *
 * <p>Promoting a slot that held the address of another can make that one qualify, so there are a few rounds.
 *
 * <p>What is read before it is written is zero.
 *
 * <pre>{@code
 * struct { int x, y; } s;               →  return a + b;
 * s.x = a; s.y = b; return s.x + s.y;
 * }</pre>
 */
public final class PromoteSlots implements Phase {
    private static final int MOST_ROUNDS = 4;

    @Override
    public String name() {
        return "promote-slots";
    }

    @Override
    public Set<Milestone> establishes() {
        return Set.of(Milestone.SLOTS_PROMOTED);
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        for (int round = 1; graph.contains(Op.SLOT) && promote(graph) && round < MOST_ROUNDS; round++) {
            Canonicalize.changedNodes(graph, context.unit());
        }
    }

    /** Tells whether the address of a slot was among the values that were promoted. */
    private static boolean promote(Graph graph) {
        List<StackSlot> scalars = new ArrayList<>();
        for (StackSlot slot : graph.slots()) {
            if (slot.isUsed()) {
                if (isScalar(slot)) {
                    scalars.add(slot);
                } else {
                    SlotSplitter.split(graph, slot, scalars);
                }
            }
        }
        return !scalars.isEmpty() && new SlotRenamer(graph, scalars).run();
    }

    /** Tells whether every use is a plain access to the start of the slot, and all are of one type. */
    private static boolean isScalar(StackSlot slot) {
        Type type = null;
        for (Use use = slot.firstUse(); use != null; use = use.next()) {
            if (!(use.user() instanceof MemoryAccess access)
                    || use.index() != 0
                    || !access.isPlain()
                    || (type != null && access.accessType() != type)) {
                return false;
            }
            type = access.accessType();
        }
        return true;
    }
}
