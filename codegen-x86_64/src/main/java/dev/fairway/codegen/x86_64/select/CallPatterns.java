package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.select.ArgumentLayout;
import dev.fairway.codegen.select.CallSelector;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.codegen.x86_64.op.Memory;
import dev.fairway.codegen.x86_64.op.MemoryOps;
import dev.fairway.codegen.x86_64.op.X86Op;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.Protection;
import org.jspecify.annotations.Nullable;

/** The instructions of calls and returns. The irregular arguments are those passed by value. */
final class CallPatterns extends CallSelector {
    private static final X86Op RETURN = new ControlOps.Plain(Bare.RET);

    private final Patterns.Kit kit;
    private final Selection select;
    private final MemoryPatterns memory;
    private final VariableArguments variableArguments;

    CallPatterns(Patterns.Kit kit, MemoryPatterns memory) {
        super(kit.context().selection(), SystemV.CONVENTION);
        this.kit = kit;
        this.select = kit.context().selection();
        this.memory = memory;
        variableArguments = new VariableArguments(kit, parameters());
    }

    void startVariableArguments(Intrinsic node) {
        variableArguments.start(node);
    }

    @Override
    protected void saveVariableArguments() {
        variableArguments.saveRegisters();
    }

    @Override
    protected void storeArgument(Node source, Passing passing, FrameSlot copy) {
        if (passing.size() <= Idioms.MAX_INLINE_BYTES) {
            memory.copy(Memory.at(copy), kit.addressing().use(source), passing.size());
            return;
        }
        select.useFixed(source, Gpr.RSI);
        select.clobber(Gpr.RSI.mask() | Gpr.RDI.mask() | Gpr.RCX.mask());
        select.prepend(new IntegerOps.Lea(Size.QWORD, Gpr.RDI, Memory.at(copy)));
        select.prepend(new IntegerOps.Move(Size.QWORD, Gpr.RCX, new Immediate(passing.size())));
        select.emit(new ControlOps.Plain(Bare.REP_MOVSB));
    }

    @Override
    protected void loadParameter(Operand to, Passing passing, FrameSlot copy) {
        select.prepend(new IntegerOps.Lea(Size.QWORD, to, Memory.at(copy)));
    }

    /** A stack argument borrows {@code rax}. */
    @Override
    protected void extend(Type type, boolean isSigned, MachineOperand to, MachineOperand from) {
        MachineOperand wide = to instanceof FrameSlot ? Gpr.RAX : to;
        select.prepend(
                isSigned
                        ? new IntegerOps.SignExtend(Size.of(type), Size.DWORD, wide, from)
                        : new IntegerOps.ZeroExtend(Size.of(type), wide, from));
        if (to instanceof FrameSlot) {
            select.prepend(new MemoryOps.Write(Size.DWORD, Memory.at(to), Gpr.RAX));
        }
    }

    @Override
    protected void transfer(Prototype prototype, ArgumentLayout layout, @Nullable String callee, boolean isTail) {
        if (prototype.variadic()) {
            int floats = layout.registersUsed(RegisterClass.FLOAT);
            select.prepend(
                    floats == 0
                            ? new IntegerOps.Alu(Arithmetic.XOR, Size.DWORD, Gpr.RAX, Gpr.RAX, Gpr.RAX)
                            : new IntegerOps.Move(Size.QWORD, Gpr.RAX, new Immediate(floats)));
        }
        X86Op call = new ControlOps.Call(isTail, callee);
        select.prepend(prototype.passes(Passing.Kind.RESUME_POINT) ? new ControlOps.Resumable(call) : call);
    }

    @Override
    protected void returnToCaller() {
        select.prepend(RETURN);
    }

    @Override
    protected void landingPad() {
        if (kit.context().protections().contains(Protection.LANDING_PADS)) {
            select.prepend(new ControlOps.Plain(Bare.ENDBR64));
        }
    }
}
