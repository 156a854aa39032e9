package dev.fairway.codegen.x86_64.select;

import static dev.fairway.codegen.x86_64.asm.Gpr.R11;
import static dev.fairway.codegen.x86_64.asm.Gpr.RAX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RCX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RDI;
import static dev.fairway.codegen.x86_64.asm.Gpr.RSI;
import static dev.fairway.codegen.x86_64.asm.Size.DWORD;
import static dev.fairway.codegen.x86_64.asm.Size.QWORD;

import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.select.ArgumentLayout;
import dev.fairway.codegen.select.CallSelector;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.Protection;
import org.jspecify.annotations.Nullable;

/** The instructions of calls and returns. The irregular arguments are those passed by value. */
final class CallPatterns extends CallSelector {
    private final Patterns.Kit kit;
    private final Assembler asm;
    private final MemoryPatterns memory;
    private final VariableArguments variableArguments;

    CallPatterns(Patterns.Kit kit, MemoryPatterns memory) {
        super(kit.context().selection(), SystemV.CONVENTION, kit.moves()::move);
        this.kit = kit;
        this.asm = kit.asm();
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
            memory.copy(() -> kit.frame().addressOf(copy), kit.addressing().use(source), passing.size());
            return;
        }
        Selection select = kit.context().selection();
        select.useFixed(source, RSI);
        select.clobber(RSI.mask() | RDI.mask() | RCX.mask());
        select.emit(() -> {
            asm.lea(QWORD, RDI, kit.frame().addressOf(copy));
            asm.mov(RCX, passing.size());
            asm.bare(Bare.REP_MOVSB);
        });
    }

    @Override
    protected void loadParameter(Register to, Passing passing, FrameSlot copy) {
        asm.lea(QWORD, (Gpr) to, kit.frame().addressOf(copy));
    }

    @Override
    protected void zeroExtendByte(Register to, Location from) {
        asm.movzx(Size.BYTE, (Gpr) to, kit.moves().operand(from));
    }

    /** A stack argument borrows {@code rax}. */
    @Override
    protected void extend(Type type, boolean isSigned, Location location) {
        RegisterOrMemory value = kit.moves().operand(location);
        Gpr wide = value instanceof Gpr register ? register : RAX;
        if (isSigned) {
            asm.movsx(DWORD, Size.of(type), wide, value);
        } else {
            asm.movzx(Size.of(type), wide, value);
        }
        if (value instanceof Address slot) {
            asm.store(DWORD, slot, RAX);
        }
    }

    @Override
    protected void transfer(Prototype prototype, ArgumentLayout layout, @Nullable String callee, boolean isTail) {
        if (prototype.variadic()) {
            asm.mov(RAX, layout.registersUsed(RegisterClass.FLOAT));
        }
        if (callee == null && isTail) {
            asm.jump(R11);
        } else if (callee == null) {
            asm.call(R11);
        } else if (isTail) {
            asm.jump(callee);
        } else {
            asm.call(callee);
        }
    }

    @Override
    protected void emitReturn() {
        asm.bare(Bare.RET);
    }

    @Override
    protected void afterCallThatReturnsTwice() {
        if (kit.context().protections().contains(Protection.LANDING_PADS)) {
            asm.bare(Bare.ENDBR64);
        }
    }
}
