package dev.fairway.opt.memory;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.DominanceFrontiers;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.value.BaseAndOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The renaming step of mem2reg: replaces the loads from slots of one value each by what was stored, and deletes the
 * stores.
 *
 * <p>One walk over the blocks serves all slots. It answers the loads that follow a store in their own block, and notes
 * the others for {@link SlotVariable}. Those are then answered in the order of the walk, in which a value is final
 * before it is handed on, so each use moves once.
 */
final class SlotRenamer {
    private final Graph graph;
    private final List<StackSlot> slots;
    /** By the id of a slot. */
    private final @Nullable SlotVariable[] variables;

    private final List<Load> loads = new ArrayList<>();
    /** For each of the loads, the store before it in its block. */
    private final List<@Nullable Store> localStores = new ArrayList<>();

    SlotRenamer(Graph graph, List<StackSlot> slots) {
        this.graph = graph;
        this.slots = slots;
        this.variables = new SlotVariable[graph.nodeLimit()];
    }

    /** Tells whether one of the slots held the address of a slot. */
    boolean run() {
        ControlFlow flow = ControlFlow.of(graph);
        DominanceFrontiers frontiers = new DominanceFrontiers(graph, flow);
        for (StackSlot slot : slots) {
            variables[slot.id()] = new SlotVariable(slot, frontiers);
        }
        for (Block block : flow.order()) {
            collectAccesses(block);
        }
        for (int i = 0; i < loads.size(); i++) {
            Load load = loads.get(i);
            Store local = localStores.get(i);
            graph.replace(
                    load,
                    local != null ? local.value() : variableOf(load.address()).valueFor(load));
        }
        for (StackSlot slot : slots) {
            variableOf(slot).completePhis();
        }
        boolean heldSlotAddress = false;
        for (StackSlot slot : slots) {
            for (Use use = slot.firstUse(); use != null; use = slot.firstUse()) {
                Store store = (Store) use.user();
                heldSlotAddress |= BaseAndOffset.of(store.value()).base() instanceof StackSlot;
                graph.delete(store);
            }
            graph.delete(slot);
        }
        return heldSlotAddress;
    }

    private void collectAccesses(Block block) {
        for (FixedNode node = block.next(); node != null; node = node.next()) {
            SlotVariable variable = node instanceof MemoryAccess access
                    ? variables[access.address().id()]
                    : null;
            if (variable != null && node instanceof Load load) {
                loads.add(load);
                localStores.add(variable.noteLoad(load));
            } else if (variable != null) {
                variable.noteStore((Store) node);
            }
        }
    }

    private SlotVariable variableOf(Node slot) {
        return requireNonNull(variables[slot.id()]);
    }
}
