package dev.fairway.opt.memory;

import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The escape analysis of a stack slot or a parameter: a walk over all that is done with its address, directly or
 * through offsets.
 */
public final class SlotUses {
    private static final long UNKNOWN_OFFSET = Long.MIN_VALUE;

    private final int slotSize;
    private boolean escapes;
    private boolean isRead;

    /** Null unless they are wanted, and all so far can be promoted. */
    private @Nullable List<SlotAccess> accesses;

    private record Pointer(Node node, long offset) {}

    private SlotUses(Node start, Predicate<Node> isKept, @Nullable List<SlotAccess> accesses) {
        this.slotSize = start instanceof StackSlot slot ? slot.size() : 0;
        this.accesses = accesses;
        ArrayDeque<Pointer> pending = new ArrayDeque<>(0);
        for (Pointer pointer = new Pointer(start, 0); pointer != null && !escapes; pointer = pending.poll()) {
            for (Use use = pointer.node.firstUse(); use != null && !escapes; use = use.next()) {
                Node user = use.user();
                if (user.is(Op.OFFSET) && !isKept.test(user)) {
                    long offset = user.input(1) instanceof Constant bytes && pointer.offset != UNKNOWN_OFFSET
                            ? pointer.offset + bytes.value()
                            : UNKNOWN_OFFSET;
                    pending.add(new Pointer(user, offset));
                } else if (user instanceof BulkMemory || (user instanceof MemoryAccess && use.index() == 0)) {
                    noteAccess((FixedNode) user, user instanceof Load || use.index() == 1, pointer.offset);
                } else if (user.is(Op.PREFETCH) || (user.is(Op.SAVE_STATE) && start instanceof Parameter)) {
                    // Code that takes over at an exit keeps the promise of a parameter as this function would.
                    this.accesses = null;
                } else {
                    escapes = user.isUsed() || !(user instanceof FloatingNode);
                }
            }
        }
    }

    static SlotUses of(Node slotOrParameter) {
        return new SlotUses(slotOrParameter, pointer -> false, null);
    }

    /** Tells whether a slot's address escapes, which it also does through the offsets that are said to be kept. */
    public static boolean escapes(StackSlot slot, Predicate<Node> isKept) {
        return new SlotUses(slot, isKept, null).escapes;
    }

    /** Returns all accesses; null if the address has any other use, or an access is not plain or strays outside. */
    static @Nullable List<SlotAccess> accessesOf(StackSlot slot) {
        SlotUses uses = new SlotUses(slot, pointer -> false, new ArrayList<>());
        return uses.escapes ? null : uses.accesses;
    }

    private void noteAccess(FixedNode access, boolean reads, long offset) {
        isRead |= reads;
        if (accesses != null) {
            long size = access instanceof MemoryAccess scalar
                    ? scalar.isPlain() ? scalar.accessType().bytes() : 0
                    : ((BulkMemory) access).length() instanceof Constant length ? length.value() : 0;
            if (size > 0 && offset >= 0 && offset <= slotSize - size) {
                accesses.add(new SlotAccess(access, (int) offset, (int) size, reads));
            } else {
                accesses = null;
            }
        }
    }

    /** Tells whether another pointer, or a callee, may reach the slot. */
    boolean escapes() {
        return escapes;
    }

    boolean mayBeRead() {
        return isRead || escapes;
    }
}
