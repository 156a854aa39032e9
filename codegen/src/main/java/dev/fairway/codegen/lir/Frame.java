package dev.fairway.codegen.lir;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Intrinsic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.jspecify.annotations.Nullable;

/**
 * The stack that one function needs. From the bottom: outgoing arguments, then the local slots from small to large, so
 * that most offsets are short. Above them the target puts the registers that it saves.
 */
public final class Frame {
    /** The alignment of the stack pointer at a call, and the most that a slot can have. */
    public static final int ALIGNMENT = 16;

    /** Keeps every offset, plus a displacement folded into it, within 32 bits. */
    public static final int MAX_SIZE = 1 << 30;

    /** No guard page is smaller. */
    public static final int PROBE_INTERVAL = 4096;

    /** The operands of an {@link dev.fairway.ir.graph.Op#FRAME_GUARD}. */
    public record Guard(int limitOffset, String handler) {}

    private final String function;
    private final List<FrameSlot> locals = new ArrayList<>();
    private final EconomicMap<Integer, FrameSlot> outgoing = EconomicMap.create();
    private int slotCount;
    private int outgoingSize;
    private int outgoingAlignment = ALIGNMENT;
    private @Nullable FrameSlot canary;
    private @Nullable Guard guard;
    private boolean isProbed;
    private int size;
    private boolean makesCalls;
    private boolean addressed;
    private long usedRegisters;

    public Frame(String function) {
        this.function = function;
    }

    public FrameSlot newLocal(int bytes, int alignment) {
        FrameSlot slot = new FrameSlot(slotCount++, FrameSlot.Area.LOCAL, bytes, alignment, 0);
        locals.add(slot);
        return slot;
    }

    public FrameSlot newIncoming(int offset) {
        return new FrameSlot(slotCount++, FrameSlot.Area.INCOMING, 0, 0, offset);
    }

    public FrameSlot outgoing(int offset) {
        return outgoing.computeIfAbsent(
                offset, unused -> new FrameSlot(slotCount++, FrameSlot.Area.OUTGOING, 0, 0, offset));
    }

    public int slotCount() {
        return slotCount;
    }

    public void noteCall() {
        makesCalls = true;
    }

    public void reserveOutgoing(int stackArgumentBytes, int alignment) {
        outgoingSize = Math.max(outgoingSize, alignUp(stackArgumentBytes, ALIGNMENT));
        outgoingAlignment = Math.max(outgoingAlignment, alignment);
    }

    /** Returns what must divide the stack pointer at a call. Only an over-aligned argument makes it unusual. */
    public int outgoingAlignment() {
        return outgoingAlignment;
    }

    /** Has a slot lie above all others, where an overflow of any of them reaches it before the saved registers. */
    public void setCanary(FrameSlot slot) {
        canary = slot;
    }

    public void setGuard(Guard newGuard) {
        guard = newGuard;
    }

    public void requestProbes() {
        isProbed = true;
    }

    /** Returns what the prologue must check before it makes the frame, which has been laid out. */
    public @Nullable Guard guard() {
        return depth() > Intrinsic.MAX_UNGUARDED_FRAME ? guard : null;
    }

    /** Tells whether the prologue must touch each page of the frame, which has been laid out. */
    public boolean needsProbes() {
        return isProbed && depth() > PROBE_INTERVAL / 4; // AAPCS64 lets a caller leave a kilobyte untouched.
    }

    /** Returns how far below the saved registers the stack pointer may come to lie. */
    public int depth() {
        return size + outgoingAlignment - ALIGNMENT;
    }

    /** Notes that the program has the address of something in the frame. */
    public void noteAddressed() {
        addressed = true;
    }

    public boolean isAddressed() {
        return addressed;
    }

    public boolean makesCalls() {
        return makesCalls;
    }

    public int outgoingSize() {
        return outgoingSize;
    }

    public void noteUsed(long registers) {
        usedRegisters |= registers;
    }

    /** Returns the registers that the function writes. */
    public long usedRegisters() {
        return usedRegisters;
    }

    /** Gives every local slot its offset. */
    public void layOut() {
        locals.sort(Comparator.comparingInt(slot -> slot == canary ? Integer.MAX_VALUE : slot.size));
        size = outgoingSize;
        for (FrameSlot slot : locals) {
            slot.offset = alignUp(size, slot.alignment);
            size = alignUp((long) slot.offset + Math.max(slot.size, 1), 1);
        }
    }

    /** Returns the bytes that the outgoing arguments and the local slots take together, once laid out. */
    public int size() {
        return size;
    }

    /** Rounds a size or an offset in this frame up to a power of two, and refuses one that is too large. */
    public int alignUp(long bytes, int alignment) {
        long aligned = (bytes + alignment - 1) & -alignment;
        if (aligned > MAX_SIZE) {
            throw new FairwayException("function '" + function + "' needs a stack frame above the limit of 1 GiB");
        }
        return (int) aligned;
    }
}
