package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.OFFSET;

import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import java.util.ArrayDeque;

/** How far the address of a stack slot gets, from the least to the most. */
enum SlotExposure {
    /** It is only the target of stores and bulk operations, so what they write does not matter. */
    NEVER_READ,
    /** It is only accessed, directly or through offsets, so no other pointer and no callee reaches it. */
    PRIVATE,
    ESCAPES;

    static SlotExposure of(StackSlot slot) {
        SlotExposure exposure = NEVER_READ;
        ArrayDeque<Node> pointers = new ArrayDeque<>();
        for (Node pointer = slot; pointer != null; pointer = pointers.poll()) {
            for (Use use = pointer.firstUse(); use != null; use = use.next()) {
                Node user = use.user();
                if (user.is(OFFSET)) {
                    pointers.add(user);
                } else if (user instanceof Load || (user instanceof BulkMemory && use.index() == 1)) {
                    exposure = PRIVATE;
                } else if (!((user instanceof Store || user instanceof BulkMemory) && use.index() == 0)) {
                    return ESCAPES;
                }
            }
        }
        return exposure;
    }
}
