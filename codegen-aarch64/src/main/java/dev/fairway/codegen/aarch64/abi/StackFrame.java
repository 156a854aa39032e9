package dev.fairway.codegen.aarch64.abi;

import static dev.fairway.codegen.aarch64.abi.Aapcs.FRAME_POINTER;
import static dev.fairway.codegen.aarch64.abi.Aapcs.LINK;
import static dev.fairway.codegen.aarch64.asm.Gpr.SP;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.BranchKind;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Sequences;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.object.UnwindState;
import dev.fairway.codegen.target.FrameBuilder;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.unit.Protection;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds, addresses and takes down a frame. From the top: stack arguments, the saved registers, and then the
 * {@link Frame}. The lowest saved registers are the frame pointer, if there is one, and the link register, so they form
 * the ABI's frame record. Slots are addressed from the stack pointer, unless the function moves that.
 */
public final class StackFrame implements FrameBuilder {
    private static final int WORD = 8;
    /** DWARF numbers the float registers from here. */
    private static final int FIRST_FLOAT_COLUMN = 64;

    private final Frame frame;
    private final CodeBuffer code;
    private final Assembler asm;
    private final Sequences sequences;
    private boolean hasFramePointer;
    private boolean movesStackPointer;
    private final boolean maySign;

    /** Whether the link register is signed at the point that is being emitted. */
    private boolean isSigned;

    /** What each instruction saves, from the bottom up: two registers of one class, or one. */
    private final List<List<Register>> groups = new ArrayList<>();

    private final List<UnwindState.Saved> saved = new ArrayList<>();
    private int savedSize;
    private int size;

    public StackFrame(FunctionContext context, Assembler asm, Sequences sequences) {
        this.frame = context.selection().function().frame();
        this.code = context.code();
        this.hasFramePointer = context.keepsFramePointer();
        this.maySign = context.protections().contains(Protection.SIGNED_RETURNS);
        this.asm = asm;
        this.sequences = sequences;
    }

    /** Must be called during selection, if at all. */
    public void allowMovingStackPointer() {
        hasFramePointer = true;
        movesStackPointer = true;
    }

    @Override
    public int complete() {
        List<Register> registers = new ArrayList<>();
        if (hasFramePointer) {
            registers.add(FRAME_POINTER);
        }
        if (hasFramePointer || frame.makesCalls()) {
            registers.add(LINK);
        }
        for (Register register : Aapcs.CALLEE_SAVED) {
            if ((frame.usedRegisters() & register.mask()) != 0) {
                registers.add(register);
            }
        }
        savedSize = frame.alignUp((long) WORD * registers.size(), Frame.ALIGNMENT);
        size = frame.alignUp(frame.size(), Frame.ALIGNMENT);
        for (int i = 0; i < registers.size(); i++) {
            Register register = registers.get(i);
            int column = register instanceof Fpr floating ? FIRST_FLOAT_COLUMN + floating.ordinal() : register.index();
            saved.add(new UnwindState.Saved(column, savedSize - WORD * i));
        }
        for (int i = 0; i < registers.size(); ) {
            boolean pairs = i + 1 < registers.size()
                    && registers.get(i).registerClass() == registers.get(i + 1).registerClass();
            groups.add(registers.subList(i, i + (pairs ? 2 : 1)));
            i += pairs ? 2 : 1;
        }
        return savedSize + size;
    }

    @Override
    public void emitPrologue() {
        Frame.Guard guard = frame.guard();
        if (guard != null) {
            checkRoom(guard);
        }
        changeSignature(Opcode.Bare.PACIASP, true);
        int count = 0;
        for (List<Register> group : groups) {
            Address address = count == 0 ? new Address.Advancing(SP, -savedSize, true) : savedAt(count);
            transfer(Access.store(group.get(0).registerClass(), WORD), group, address);
            count += group.size();
            describe(SP, savedSize, count);
        }
        if (hasFramePointer) {
            sequences.copy(FRAME_POINTER, SP);
            describe(true);
        }
        if (frame.needsProbes()) {
            probe();
        } else {
            moveStackPointer(0, size);
        }
    }

    /** A return address that never leaves its register needs no signature. */
    private boolean signs() {
        return maySign && (hasFramePointer || frame.makesCalls());
    }

    private void changeSignature(Opcode.Bare instruction, boolean isSignedAfterwards) {
        if (signs()) {
            asm.bare(instruction);
            isSigned = isSignedAfterwards;
            describe(SP, 0, 0);
        }
    }

    /** A stack pointer below the stack's end is on another stack, of which nothing is known. */
    private void checkRoom(Frame.Guard guard) {
        CodeLabel fits = new CodeLabel();
        asm.oneRegister(Opcode.OneRegister.READ_THREAD_POINTER, Gpr.X9);
        sequences.add(Gpr.X9, Gpr.X9, guard.limitOffset());
        asm.accessPair(Access.load(Type.I64), Gpr.X10, Gpr.X11, new Address.Offset(Gpr.X9, 0));
        sequences.add(Gpr.X9, SP, -size);
        asm.arithmetic(Arithmetic.SUBS, Width.W64, Gpr.ZR, Gpr.X9, Gpr.X10);
        asm.branch(BranchKind.when(Condition.HS), fits);
        sequences.copy(Gpr.X9, SP);
        asm.arithmetic(Arithmetic.SUBS, Width.W64, Gpr.ZR, Gpr.X9, Gpr.X11);
        asm.branch(BranchKind.when(Condition.LO), fits);
        asm.jump(guard.handler());
        asm.bind(fits);
    }

    /** Goes down a page at a time, and touches each. Meanwhile an unwinder goes by the register that holds the goal. */
    private void probe() {
        int pages = size & -Frame.PROBE_INTERVAL;
        if (pages > 0) {
            CodeLabel again = new CodeLabel();
            sequences.add(Gpr.X9, SP, -pages);
            if (!hasFramePointer) {
                describe(Gpr.X9, savedSize + pages, saved.size());
            }
            asm.bind(again);
            sequences.add(SP, SP, -Frame.PROBE_INTERVAL);
            asm.access(Access.store(Type.I64), Gpr.ZR, new Address.Offset(SP, 0));
            asm.arithmetic(Arithmetic.SUB, Width.W64, Gpr.X10, SP, Gpr.X9);
            asm.branch(BranchKind.ifZero(Width.W64, Gpr.X10).negated(), again);
        }
        moveStackPointer(pages, size);
        asm.access(Access.store(Type.I64), Gpr.ZR, new Address.Offset(SP, 0));
    }

    @Override
    public void emitEpilogue() {
        if (hasFramePointer && (movesStackPointer || size > 0)) {
            sequences.copy(SP, FRAME_POINTER);
        } else {
            moveStackPointer(size, 0);
        }
        int count = saved.size();
        for (int i = groups.size() - 1; i >= 0; i--) {
            List<Register> group = groups.get(i);
            count -= group.size();
            Address address = count == 0 ? new Address.Advancing(SP, savedSize, false) : savedAt(count);
            transfer(Access.load(group.get(0).registerClass(), WORD), group, address);
            describe(SP, count == 0 ? 0 : savedSize, count);
        }
        changeSignature(Opcode.Bare.AUTIASP, false);
    }

    /** Goes from one distance below the saved registers to another, in steps that the unwind table can follow. */
    private void moveStackPointer(int from, int to) {
        int whole = Math.abs(to - from);
        int firstStep = whole < 1 << 24 ? whole & ~0xFFF : whole;
        int depth = from;
        for (int step : new int[] {firstStep, whole - firstStep}) {
            int growth = to > from ? step : -step;
            sequences.add(SP, SP, -growth);
            depth += growth;
            if (!hasFramePointer) {
                describe(SP, savedSize + depth, saved.size());
            }
        }
    }

    private static Address savedAt(int index) {
        return new Address.Offset(SP, (long) WORD * index);
    }

    private void transfer(Access access, List<Register> group, Address address) {
        if (group.size() == 2) {
            asm.accessPair(access, group.get(0), group.get(1), address);
        } else {
            asm.access(access, group.get(0), address);
        }
    }

    @Override
    public void describe(boolean isSetUp) {
        isSigned = isSetUp && signs();
        if (!isSetUp) {
            describe(SP, 0, 0);
        } else if (hasFramePointer) {
            describe(FRAME_POINTER, savedSize, saved.size());
        } else {
            describe(SP, savedSize + size, saved.size());
        }
    }

    private void describe(Gpr base, int distance, int savedCount) {
        code.describeFrame(new UnwindState(base.index(), distance, saved.subList(0, savedCount), isSigned));
    }

    /** Returns the address of a slot. Ask when emitting, not before. */
    public Address.Offset addressOf(FrameSlot slot) {
        long offset = slot.offset() + (slot.area() == FrameSlot.Area.INCOMING ? (long) size + savedSize : 0);
        return movesStackPointer && slot.area() != FrameSlot.Area.OUTGOING
                ? new Address.Offset(FRAME_POINTER, offset - size)
                : new Address.Offset(SP, offset);
    }
}
