package dev.fairway.codegen.aarch64.select;

import static dev.fairway.codegen.aarch64.asm.Gpr.SCRATCH;
import static dev.fairway.codegen.aarch64.asm.Gpr.SECOND_SCRATCH;

import dev.fairway.codegen.aarch64.abi.Aapcs;
import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Opcode.OneRegister;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.ControlOps;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.aarch64.op.Memory;
import dev.fairway.codegen.aarch64.op.MemoryOps;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.codegen.select.ArgumentLayout;
import dev.fairway.codegen.select.CallSelector;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.Protection;
import org.jspecify.annotations.Nullable;

/** The instructions of calls and returns. The irregular arguments are narrow members of groups on the stack. */
final class CallPatterns extends CallSelector {
    private final Selection select;
    private final boolean hasLandingPads;
    private final BulkPatterns bulk;
    final VariableArguments variableArguments;

    CallPatterns(FunctionContext context, BulkPatterns bulk) {
        super(context.selection(), Aapcs.CONVENTION);
        this.select = context.selection();
        this.hasLandingPads = context.protections().contains(Protection.LANDING_PADS);
        this.bulk = bulk;
        variableArguments = new VariableArguments(context, parameters());
    }

    /** What is passed by value is copied into this function's frame, and the callee gets that address. */
    @Override
    protected VirtualRegister valueToPass(Node argument, Passing passing) {
        if (passing.kind() != Passing.Kind.BY_VALUE) {
            return select.valueOf(argument);
        }
        int alignment = Math.max(passing.alignment(), Long.BYTES);
        int slack = alignment > Frame.ALIGNMENT ? alignment : 0;
        Frame slots = select.function().frame();
        FrameSlot slot =
                slots.newLocal(slots.alignUp((long) passing.size() + slack, 1), Math.min(alignment, Frame.ALIGNMENT));
        VirtualRegister address = select.newValue(Type.PTR);
        Operand copy = select.add(Operand.inRegister(address, Operand.Role.EARLY_DEFINITION));
        Operand source = select.use(argument);
        select.prepend(new IntegerOps.AddressOf(copy, Memory.at(slot).plus(Math.max(0, slack - 1))));
        if (slack > 0) {
            select.prepend(new IntegerOps.Bitwise(Logic.AND, Width.W64, copy, copy, new Immediate(-slack)));
        }
        if (passing.size() <= Idioms.MAX_INLINE_BYTES) {
            bulk.copy(Memory.at(copy), Memory.at(source), passing.size());
        } else {
            Operand reading = select.temporary();
            Operand writing = select.temporary();
            select.prepend(new IntegerOps.Move(reading, source));
            select.prepend(new IntegerOps.Move(writing, copy));
            select.prepend(new MemoryOps.CopyChunks(writing, reading, passing.size() / MemoryOps.CopyChunks.BYTES));
            bulk.copy(Memory.at(writing), Memory.at(reading), passing.size() % MemoryOps.CopyChunks.BYTES);
        }
        return address;
    }

    @Override
    protected void storeArgument(Node argument, Passing passing, FrameSlot slot) {
        select.emit(new MemoryOps.Transfer(Access.store(passing.type()), select.use(argument), Memory.at(slot)));
    }

    @Override
    protected void loadParameter(Operand to, Passing passing, FrameSlot slot) {
        select.prepend(new MemoryOps.Transfer(Access.load(passing.type()), to, Memory.at(slot)));
    }

    @Override
    protected void extend(Type type, boolean isSigned, MachineOperand to, MachineOperand from) {
        select.prepend(new IntegerOps.Extend(
                Extension.of(type.bytes(), isSigned), to instanceof FrameSlot ? SECOND_SCRATCH : to, from));
        if (to instanceof FrameSlot slot) {
            select.prepend(new Step.Move(slot, SECOND_SCRATCH, Integer.BYTES));
        }
    }

    @Override
    protected void transfer(Prototype prototype, ArgumentLayout layout, @Nullable String callee, boolean isTail) {
        Register target = Aapcs.CONVENTION.indirectTarget();
        if (prototype.passes(Passing.Kind.RESUME_POINT)) {
            select.prepend(new ControlOps.SaveResumePoint(Aapcs.CONVENTION.resumePoint()));
        }
        if (callee != null) {
            select.prepend(new ControlOps.Call(isTail, callee));
        } else if (isTail && hasLandingPads) {
            // The marker at the start of a function admits a jump only through a veneer's registers.
            select.prepend(new IntegerOps.Move(SCRATCH, target));
            select.prepend(new ControlOps.WithRegister(OneRegister.BR, SCRATCH));
        } else {
            select.prepend(new ControlOps.WithRegister(isTail ? OneRegister.BR : OneRegister.BLR, target));
        }
    }

    @Override
    protected void returnToCaller() {
        select.prepend(new ControlOps.Plain(Opcode.Bare.RET));
    }

    @Override
    protected void saveVariableArguments() {
        variableArguments.saveRegisters();
    }

    @Override
    protected void landingPad() {
        if (hasLandingPads) {
            select.prepend(new ControlOps.Plain(Opcode.Bare.BTI_J));
        }
    }
}
