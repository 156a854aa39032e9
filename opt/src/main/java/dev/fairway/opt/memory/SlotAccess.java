package dev.fairway.opt.memory;

import dev.fairway.ir.graph.FixedNode;

/** A read or a write of some bytes of a stack slot, by a plain load or store or by a bulk operation. */
record SlotAccess(FixedNode node, int offset, int size, boolean reads) {
    int end() {
        return offset + size;
    }
}
