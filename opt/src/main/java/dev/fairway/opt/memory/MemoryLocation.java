package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.OFFSET;

import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.opt.value.BaseAndOffset;

/**
 * Bytes that an operation reads or writes.
 *
 * @param base with the displacement, the address of the first byte
 * @param size the count of bytes; {@link #UNKNOWN_SIZE} if it is not a constant
 * @param root the pointer that is left when all offsets are taken away, unless there are very many
 */
record MemoryLocation(Node base, long displacement, long size, Node root, AliasClass region) {
    static final long UNKNOWN_SIZE = -1;
    private static final int MOST_OFFSETS = 16;

    static MemoryLocation of(MemoryAccess access) {
        return at(access.address(), access.accessType().bytes(), access.region());
    }

    static MemoryLocation destinationOf(BulkMemory bulk) {
        return at(bulk.destination(), lengthOf(bulk), AliasClass.ANY);
    }

    static MemoryLocation sourceOf(BulkMemory bulk) {
        return at(bulk.source(), lengthOf(bulk), AliasClass.ANY);
    }

    static MemoryLocation wholeOf(StackSlot slot) {
        return at(slot, slot.size(), AliasClass.ANY);
    }

    static MemoryLocation from(Node pointer) {
        return at(pointer, UNKNOWN_SIZE, AliasClass.ANY);
    }

    private static long lengthOf(BulkMemory bulk) {
        return bulk.length() instanceof Constant length && length.value() >= 0 ? length.value() : UNKNOWN_SIZE;
    }

    private static MemoryLocation at(Node pointer, long size, AliasClass region) {
        BaseAndOffset address = BaseAndOffset.of(pointer);
        Node root = address.base();
        for (int i = 0; i < MOST_OFFSETS && root.is(OFFSET); i++) {
            root = root.input(0);
        }
        return new MemoryLocation(address.base(), address.displacement(), size, root, region);
    }

    MemoryLocation part(int offset, int bytes) {
        return new MemoryLocation(base, displacement + offset, bytes, root, region);
    }

    boolean isSameAs(MemoryLocation other) {
        return hasSameBytesAs(other) && region == other.region;
    }

    boolean hasSameBytesAs(MemoryLocation other) {
        return base == other.base && displacement == other.displacement && size == other.size;
    }

    /** Tells whether every byte of the other location is certainly in this one. */
    boolean covers(MemoryLocation other) {
        long distance = other.displacement - displacement;
        return base == other.base && other.size != UNKNOWN_SIZE && distance >= 0 && distance <= size - other.size;
    }

    /** Tells whether this is all of a stack slot, and the other location lies somewhere in that slot. */
    boolean isWholeSlotOf(MemoryLocation other) {
        return base == other.root && displacement == 0 && base instanceof StackSlot slot && size == slot.size();
    }

    /** Tells whether this ends where another location with the same base starts, or sooner. */
    boolean endsBefore(MemoryLocation other) {
        return size != UNKNOWN_SIZE && other.displacement - displacement >= size;
    }
}
