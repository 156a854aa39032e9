package dev.fairway.ir.interpret;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.RootFrame;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A function with the layout of its stack slots. A {@link RootFrame} comes first among them, if it has roots. */
final class InterpretedFunction {
    final FunctionDefinition definition;

    /** By node id. */
    final long[] slotOffsets;

    final int rootCount;
    final long slotBytes;
    final int slotAlignment;

    InterpretedFunction(FunctionDefinition definition) {
        this.definition = definition;
        Graph graph = definition.graph();
        slotOffsets = new long[graph.nodeLimit()];
        int roots = 0;
        for (int id = 0; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof RootSlot root && root.isUsed()) {
                slotOffsets[id] = RootFrame.entry(roots++);
            }
        }
        rootCount = roots;
        long size = roots == 0 ? 0 : RootFrame.entry(roots);
        int alignment = 1;
        // Slots with one overlay do share their bytes, so that a wrong overlay shows here too.
        Map<Object, List<StackSlot>> places = new LinkedHashMap<>();
        for (StackSlot slot : graph.slots()) {
            if (slot.isUsed()) {
                places.computeIfAbsent(slot.overlay() == 0 ? slot : slot.overlay(), key -> new ArrayList<>())
                        .add(slot);
            }
        }
        for (List<StackSlot> slots : places.values()) {
            int largest = slots.stream().mapToInt(StackSlot::alignment).max().orElseThrow();
            long offset = Stack.alignUp(size, largest);
            alignment = Math.max(alignment, largest);
            for (StackSlot slot : slots) {
                slotOffsets[slot.id()] = offset;
                size = Math.max(size, offset + Math.max(1, slot.size()));
            }
        }
        slotBytes = size;
        slotAlignment = alignment;
    }

    String name() {
        return definition.name();
    }

    Graph graph() {
        return definition.graph();
    }

    Prototype prototype() {
        return definition.prototype();
    }

    long[] zeros() {
        return new long[prototype().results().size()];
    }
}
