package dev.fairway.codegen.aarch64.select;

import static dev.fairway.codegen.aarch64.asm.Gpr.SCRATCH;
import static dev.fairway.codegen.aarch64.asm.Gpr.SECOND_SCRATCH;

import dev.fairway.codegen.aarch64.abi.Aapcs;
import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Arithmetic;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.Branch;
import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Opcode.OneRegister;
import dev.fairway.codegen.aarch64.asm.SecondOperand;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.buffer.Label;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.codegen.select.ArgumentLayout;
import dev.fairway.codegen.select.CallSelector;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.Selection;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.Protection;
import org.jspecify.annotations.Nullable;

/** The instructions of calls and returns. The irregular arguments are narrow members of groups on the stack. */
final class CallPatterns extends CallSelector {
    /** What one round of the loop that copies a large argument moves. */
    private static final int CHUNK_BYTES = 32;

    private final Patterns.Kit kit;
    private final Selection select;
    private final Assembler asm;
    private final BulkPatterns bulk;
    final VariableArguments variableArguments;

    CallPatterns(Patterns.Kit kit, BulkPatterns bulk) {
        super(kit.context().selection(), Aapcs.CONVENTION, kit.moves()::move);
        this.kit = kit;
        this.select = kit.context().selection();
        this.asm = kit.asm();
        this.bulk = bulk;
        variableArguments = new VariableArguments(kit, parameters());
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
        Operand reading = select.temporary(RegisterClass.GENERAL);
        Operand writing = select.temporary(RegisterClass.GENERAL);
        select.emit(() -> {
            Gpr start = Patterns.gpr(copy);
            kit.moves().loadAddress(start, slot);
            if (slack > 0) {
                kit.sequences().add(start, start, slack - 1);
                asm.logic(Logic.AND, Width.W64, start, start, new SecondOperand.Immediate(-slack));
            }
            if (passing.size() <= Idioms.MAX_INLINE_BYTES) {
                bulk.copy(new Address.Offset(start, 0), new Address.Offset(Patterns.gpr(source), 0), passing.size());
            } else {
                kit.sequences().copy(Patterns.gpr(reading), Patterns.gpr(source));
                kit.sequences().copy(Patterns.gpr(writing), start);
                copyInLoop(Patterns.gpr(writing), Patterns.gpr(reading), passing.size());
            }
        });
        return address;
    }

    private void copyInLoop(Gpr to, Gpr from, int length) {
        Label again = new Label();
        kit.sequences().constant(SCRATCH, length / CHUNK_BYTES);
        asm.bind(again);
        asm.accessPair(Access.LDR_Q, Fpr.SECOND_SCRATCH, Fpr.SCRATCH, new Address.Advancing(from, CHUNK_BYTES, false));
        asm.accessPair(Access.STR_Q, Fpr.SECOND_SCRATCH, Fpr.SCRATCH, new Address.Advancing(to, CHUNK_BYTES, false));
        asm.arithmetic(Arithmetic.SUB, Width.W32, SCRATCH, SCRATCH, new SecondOperand.Immediate(1));
        asm.branch(Branch.ifZero(Width.W32, SCRATCH).negated(), again);
        bulk.copy(new Address.Offset(to, 0), new Address.Offset(from, 0), length % CHUNK_BYTES);
    }

    @Override
    protected void storeArgument(Node argument, Passing passing, FrameSlot slot) {
        Operand value = select.use(argument);
        select.emit(() -> kit.sequences()
                .access(
                        Access.store(passing.type()),
                        Patterns.register(value),
                        kit.frame().addressOf(slot)));
    }

    @Override
    protected void loadParameter(Register to, Passing passing, FrameSlot slot) {
        kit.sequences().access(Access.load(passing.type()), to, kit.frame().addressOf(slot));
    }

    @Override
    protected void zeroExtendByte(Register to, Location from) {
        kit.sequences().extend(Extension.UXTB, (Gpr) to, inRegister(from));
    }

    @Override
    protected void extend(Type type, boolean isSigned, Location location) {
        Gpr value = inRegister(location);
        kit.sequences().extend(Extension.of(type.bytes(), isSigned), value, value);
        kit.moves().move(location, value);
    }

    private Gpr inRegister(Location location) {
        Gpr register = location instanceof Gpr own ? own : SECOND_SCRATCH;
        kit.moves().move(register, location);
        return register;
    }

    @Override
    protected void transfer(Prototype prototype, ArgumentLayout layout, @Nullable String callee, boolean isTail) {
        if (callee == null && isTail && hasLandingPads()) {
            // The marker at the start of a function admits a jump only through a veneer's registers.
            kit.sequences().copy(SCRATCH, (Gpr) Aapcs.CONVENTION.indirectTarget());
            asm.oneRegister(OneRegister.BR, SCRATCH);
        } else if (callee == null) {
            asm.oneRegister(isTail ? OneRegister.BR : OneRegister.BLR, (Gpr) Aapcs.CONVENTION.indirectTarget());
        } else if (isTail) {
            asm.jump(callee);
        } else {
            asm.call(callee);
        }
    }

    @Override
    protected void emitReturn() {
        asm.bare(Opcode.Bare.RET);
    }

    @Override
    protected void saveVariableArguments() {
        variableArguments.saveRegisters();
    }

    @Override
    protected void afterCallThatReturnsTwice() {
        if (hasLandingPads()) {
            asm.bare(Opcode.Bare.BTI_J);
        }
    }

    private boolean hasLandingPads() {
        return kit.context().protections().contains(Protection.LANDING_PADS);
    }
}
