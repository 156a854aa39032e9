package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.OFFSET;

import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A read or a write of some bytes of a stack slot, by a plain load or store or by a bulk operation. */
record SlotAccess(FixedNode node, int offset, int size, boolean reads) {
    /** Returns all accesses to a slot; null if its address has any other use, or an access strays outside it. */
    static @Nullable List<SlotAccess> allOf(StackSlot slot) {
        List<SlotAccess> accesses = new ArrayList<>();
        ArrayDeque<Derived> pending = new ArrayDeque<>();
        for (Derived pointer = new Derived(slot, 0); pointer != null; pointer = pending.poll()) {
            for (Use use = pointer.node.firstUse(); use != null; use = use.next()) {
                Node user = use.user();
                if (user.is(OFFSET) && user.input(1) instanceof Constant bytes) {
                    pending.add(new Derived(user, pointer.offset + bytes.value()));
                } else if (user.isUsed() || !(user instanceof FloatingNode)) {
                    long size = sizeOfAccess(use);
                    if (size <= 0 || pointer.offset < 0 || pointer.offset > slot.size() - size) {
                        return null;
                    }
                    boolean reads = user instanceof Load || use.index() == 1;
                    accesses.add(new SlotAccess((FixedNode) user, (int) pointer.offset, (int) size, reads));
                }
            }
        }
        return accesses;
    }

    /** Returns how many bytes are accessed through a use of a pointer; zero for any use that cannot be promoted. */
    private static long sizeOfAccess(Use use) {
        if (use.user() instanceof MemoryAccess access) {
            return access.isPlain() && use.index() == 0 ? access.accessType().bytes() : 0;
        }
        return use.user() instanceof BulkMemory bulk && bulk.length() instanceof Constant length ? length.value() : 0;
    }

    int end() {
        return offset + size;
    }

    private record Derived(Node node, long offset) {}
}
