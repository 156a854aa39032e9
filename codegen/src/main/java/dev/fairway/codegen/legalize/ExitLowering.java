package dev.fairway.codegen.legalize;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import java.util.List;

/** Turns frame states into stores, and gives all buffers of exits one place in the frame. */
public final class ExitLowering {
    private ExitLowering() {}

    public static void run(Graph graph) {
        if (!graph.contains(Op.SAVE_STATE)) {
            return;
        }
        List<StackSlot> slots = graph.slots();
        int overlay = slots.stream().mapToInt(StackSlot::overlay).max().orElse(0) + 1;
        slots.stream()
                .filter(slot -> SaveState.isBuffer(slot) && !isPartOfAState(slot))
                .forEach(buffer -> buffer.setOverlay(overlay));
        Folder make = Folder.verbatim(graph);
        for (int id = 0; graph.contains(Op.SAVE_STATE); id++) {
            if (graph.node(id) instanceof SaveState state) {
                for (int i = 0; i < state.size(); i++) {
                    Node address = make.offset(state.buffer(), state.offset(i));
                    state.insertBefore(new Store(address, storable(state.value(i), make)));
                }
                graph.delete(state);
            }
        }
    }

    /**
     * A front end's buffer is, when the first tier takes over. That may fill it while the tiers' own buffer is in use.
     */
    private static boolean isPartOfAState(StackSlot slot) {
        for (Use use = slot.firstUse(); use != null; use = use.next()) {
            if (use.index() > 0 && use.user().is(Op.SAVE_STATE)) {
                return true;
            }
        }
        return false;
    }

    /** A float's bits need not pass through a general register, nor the other way round. */
    private static Node storable(Node value, Folder make) {
        if (value.type() == Type.BOOL) {
            return make.convert(Op.ZEXT, Type.I8, value);
        }
        return value.is(Op.BITCAST) ? value.input(0) : value;
    }
}
