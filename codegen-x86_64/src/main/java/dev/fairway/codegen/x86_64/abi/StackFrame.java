package dev.fairway.codegen.x86_64.abi;

import static dev.fairway.codegen.x86_64.asm.Gpr.RBP;
import static dev.fairway.codegen.x86_64.asm.Gpr.RSP;
import static dev.fairway.codegen.x86_64.asm.Size.QWORD;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.object.UnwindState;
import dev.fairway.codegen.target.FrameBuilder;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Gpr;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds, addresses and takes down a frame. From the top: stack arguments, the return address, the frame pointer if
 * there is one, the other saved registers, and then the {@link Frame}. A function has a frame pointer if it moves or
 * realigns its stack pointer, or on request.
 */
public final class StackFrame implements FrameBuilder {
    private static final int WORD = 8;

    private final Frame frame;
    private final CodeBuffer code;
    private final Assembler asm;
    private boolean hasFramePointer;
    /** The registers in the order in which they are pushed, the frame pointer first. */
    private final List<Gpr> pushed = new ArrayList<>();

    private final List<UnwindState.Saved> saved = new ArrayList<>();

    /** The distance from the stack pointer, after the prologue, to the lowest saved register. */
    private int size;

    public StackFrame(FunctionContext context, Assembler asm) {
        this.frame = context.selection().function().frame();
        this.code = context.code();
        this.hasFramePointer = context.keepsFramePointer();
        this.asm = asm;
    }

    /** Must be called during selection, if at all. */
    public void requireFramePointer() {
        hasFramePointer = true;
    }

    public boolean hasFramePointer() {
        return hasFramePointer || isRealigned();
    }

    private boolean isRealigned() {
        return frame.outgoingAlignment() > Frame.ALIGNMENT;
    }

    @Override
    public int complete() {
        hasFramePointer = hasFramePointer();
        if (hasFramePointer) {
            addPushed(RBP);
        }
        for (Gpr register : SystemV.CALLEE_SAVED) {
            if ((frame.usedRegisters() & register.mask()) != 0 && !pushed.contains(register)) {
                addPushed(register);
            }
        }
        if (frame.size() > 0 || frame.makesCalls() || hasFramePointer) {
            size = frame.alignUp(frame.size(), Frame.ALIGNMENT) + pushedBytes() % Frame.ALIGNMENT;
        }
        return size + pushedBytes();
    }

    private void addPushed(Gpr register) {
        pushed.add(register);
        saved.add(new UnwindState.Saved(register.dwarfNumber(), pushedBytes()));
    }

    /** Returns the bytes of the saved registers and the return address. */
    private int pushedBytes() {
        return WORD * (pushed.size() + 1);
    }

    @Override
    public void emitPrologue() {
        Frame.Guard guard = frame.guard();
        if (guard != null) {
            checkRoom(guard);
        }
        for (int i = 0; i < pushed.size(); i++) {
            asm.push(pushed.get(i));
            if (hasFramePointer && i == 0) {
                describe(RSP, 2 * WORD, 1);
                asm.mov(QWORD, RBP, RSP);
            }
            describe(i + 1, 0);
        }
        if (frame.needsProbes()) {
            probe();
        } else if (size > 0) {
            asm.arithmetic(Arithmetic.SUB, QWORD, RSP, size);
            describe(true);
        }
        if (isRealigned()) {
            asm.arithmetic(Arithmetic.AND, QWORD, RSP, -frame.outgoingAlignment());
        }
    }

    /** A stack pointer below the stack's end is on another stack, of which nothing is known. */
    private void checkRoom(Frame.Guard guard) {
        CodeLabel fits = new CodeLabel();
        asm.loadThreadPointer(Gpr.R10);
        asm.lea(QWORD, Gpr.R11, Address.of(RSP, -frame.depth()));
        asm.arithmetic(Arithmetic.CMP, QWORD, Gpr.R11, Address.of(Gpr.R10, guard.limitOffset()));
        asm.jump(Condition.AE, fits);
        asm.arithmetic(Arithmetic.CMP, QWORD, RSP, Address.of(Gpr.R10, guard.limitOffset() + WORD));
        asm.jump(Condition.B, fits);
        asm.jump(guard.handler());
        asm.bind(fits);
    }

    /** Goes down a page at a time, and touches each. Meanwhile an unwinder goes by the register that holds the goal. */
    private void probe() {
        int depth = size + frame.outgoingAlignment() - Frame.ALIGNMENT;
        int pages = depth & -Frame.PROBE_INTERVAL;
        if (pages > 0) {
            CodeLabel again = new CodeLabel();
            asm.lea(QWORD, Gpr.R11, Address.of(RSP, -pages));
            if (!hasFramePointer) {
                describe(Gpr.R11, pushedBytes() + pages, pushed.size());
            }
            asm.bind(again);
            asm.arithmetic(Arithmetic.SUB, QWORD, RSP, Frame.PROBE_INTERVAL);
            asm.store(QWORD, Address.of(RSP, 0), 0);
            asm.arithmetic(Arithmetic.CMP, QWORD, RSP, Gpr.R11);
            asm.jump(Condition.NE, again);
        }
        asm.arithmetic(Arithmetic.SUB, QWORD, RSP, size - pages);
        describe(true);
    }

    @Override
    public void emitEpilogue() {
        if (hasFramePointer) {
            asm.lea(QWORD, RSP, Address.of(RBP, 2 * WORD - pushedBytes()));
        } else if (size > 0) {
            asm.arithmetic(Arithmetic.ADD, QWORD, RSP, size);
            describe(pushed.size(), 0);
        }
        for (int i = pushed.size() - 1; i >= 0; i--) {
            asm.pop(pushed.get(i));
            describe(i, 0);
        }
    }

    @Override
    public void describe(boolean isSetUp) {
        describe(isSetUp ? pushed.size() : 0, isSetUp ? size : 0);
    }

    private void describe(int pushedCount, int bytesBelow) {
        if (hasFramePointer && pushedCount > 0) {
            describe(RBP, 2 * WORD, pushedCount);
        } else {
            describe(RSP, WORD * (pushedCount + 1) + bytesBelow, pushedCount);
        }
    }

    private void describe(Gpr base, int distance, int pushedCount) {
        code.describeFrame(new UnwindState(base.dwarfNumber(), distance, saved.subList(0, pushedCount)));
    }

    /** Returns the address of a slot. Ask when emitting, not before. */
    public Address.Computed addressOf(FrameSlot slot) {
        if (slot.area() == FrameSlot.Area.OUTGOING) {
            return new Address.Computed(RSP, null, 0, slot.offset());
        }
        int offset = slot.offset() + (slot.area() == FrameSlot.Area.INCOMING ? size + pushedBytes() : 0);
        return hasFramePointer
                ? new Address.Computed(RBP, null, 0, offset - size - pushedBytes() + 2 * WORD)
                : new Address.Computed(RSP, null, 0, offset);
    }
}
