package dev.fairway.ir.interpret;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.unit.FunctionDefinition;

/** A function with the layout of its stack slots. */
final class Routine {
    final FunctionDefinition definition;

    /** By node id. */
    final long[] slotOffsets;

    final long slotBytes;
    final int slotAlignment;

    Routine(FunctionDefinition definition) {
        this.definition = definition;
        Graph graph = definition.graph();
        slotOffsets = new long[graph.nodeLimit()];
        long size = 0;
        int alignment = 1;
        for (int id = 0; id < graph.nodeLimit(); id++) {
            Node node = graph.node(id);
            if (node instanceof StackSlot slot && slot.isUsed()) {
                slotOffsets[id] = Stack.alignUp(size, slot.alignment());
                size = slotOffsets[id] + Math.max(1, slot.size());
                alignment = Math.max(alignment, slot.alignment());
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

    boolean isManaged() {
        return prototype().convention() == Convention.MANAGED;
    }

    long[] zeros() {
        return new long[prototype().results().size()];
    }
}
