package dev.fairway.codegen.x86_64.abi;

import static dev.fairway.codegen.x86_64.asm.Gpr.RBP;
import static dev.fairway.codegen.x86_64.asm.Gpr.RSP;
import static dev.fairway.codegen.x86_64.asm.Size.QWORD;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Gpr;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds, addresses and takes down a frame. From the top: stack arguments, the return address, the frame pointer if
 * there is one, the other saved registers, and then the {@link Frame}. Only a function that moves its stack pointer has
 * a frame pointer.
 */
public final class StackFrame {
    private static final int WORD = 8;

    private final Frame frame;
    private final Assembler asm;
    private boolean hasFramePointer;
    private final List<Gpr> saved = new ArrayList<>();

    /** The distance from the stack pointer, after the prologue, to the lowest saved register. */
    private int size;

    public StackFrame(Frame frame, Assembler asm) {
        this.frame = frame;
        this.asm = asm;
    }

    /** Must be called during selection, if at all. */
    public void requireFramePointer() {
        hasFramePointer = true;
    }

    public boolean hasFramePointer() {
        return hasFramePointer;
    }

    /** Settles the frame's size, and returns the bytes of stack that the function takes with its return address. */
    public int complete() {
        for (Gpr register : SystemV.CALLEE_SAVED) {
            if ((frame.usedRegisters() & register.mask()) != 0) {
                saved.add(register);
            }
        }
        if (frame.size() > 0 || frame.makesCalls() || hasFramePointer) {
            size = frame.alignUp(frame.size(), Frame.ALIGNMENT) + pushedBytes() % Frame.ALIGNMENT;
        }
        return size + pushedBytes();
    }

    public void emitPrologue() {
        if (hasFramePointer) {
            asm.push(RBP);
            asm.mov(QWORD, RBP, RSP);
        }
        saved.forEach(asm::push);
        if (size > 0) {
            asm.arithmetic(Arithmetic.SUB, QWORD, RSP, size);
        }
    }

    private int pushedBytes() {
        return WORD * (saved.size() + (hasFramePointer ? 2 : 1));
    }

    public void emitEpilogue() {
        if (hasFramePointer) {
            asm.lea(QWORD, RSP, Address.of(RBP, -WORD * saved.size()));
        } else if (size > 0) {
            asm.arithmetic(Arithmetic.ADD, QWORD, RSP, size);
        }
        for (int i = saved.size() - 1; i >= 0; i--) {
            asm.pop(saved.get(i));
        }
        if (hasFramePointer) {
            asm.pop(RBP);
        }
    }

    /** Returns the address of a slot. Ask when emitting, not before. */
    public Address.Computed addressOf(FrameSlot slot) {
        if (slot.area() == FrameSlot.Area.OUTGOING) {
            return new Address.Computed(RSP, null, 0, slot.offset());
        }
        int offset = slot.offset() + (slot.area() == FrameSlot.Area.INCOMING ? size + pushedBytes() : 0);
        return hasFramePointer
                ? new Address.Computed(RBP, null, 0, offset - size - WORD * saved.size())
                : new Address.Computed(RSP, null, 0, offset);
    }
}
