package dev.fairway.codegen.aarch64.select;

import static dev.fairway.codegen.aarch64.asm.Gpr.SECOND_SCRATCH;

import dev.fairway.codegen.aarch64.abi.Aapcs;
import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.aarch64.op.AArch64Op;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.aarch64.op.Memory;
import dev.fairway.codegen.aarch64.op.MemoryOps;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.select.ArgumentLayout;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.Intrinsic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The callee's side of variable arguments. The entry saves the argument registers that the named parameters left over.
 * A {@code va_list} points just past those of each class, and counts the bytes that are left as a negative offset.
 */
final class VariableArguments extends Patterns {
    private static final int GENERAL_SIZE = 8;
    private static final int FLOAT_SIZE = 16;
    private static final int GENERAL_END = Aapcs.GENERAL_ARGUMENTS.size() * GENERAL_SIZE;
    private static final int FLOAT_END = GENERAL_END + Aapcs.FLOAT_ARGUMENTS.size() * FLOAT_SIZE;

    // The fields of a va_list.
    private static final int NEXT_ON_STACK = 0;
    private static final int GENERAL_TOP = 8;
    private static final int FLOAT_TOP = 16;
    private static final int OFFSETS = 24;

    private final ArgumentLayout named;
    private @Nullable FrameSlot saveArea;

    VariableArguments(FunctionContext context, ArgumentLayout named) {
        super(context);
        this.named = named;
    }

    /** Adds the saving of the registers, if any {@code va_start} was selected. */
    void saveRegisters() {
        if (saveArea != null) {
            Memory area = Memory.at(saveArea);
            save(RegisterClass.GENERAL, GENERAL_SIZE, area);
            save(RegisterClass.FLOAT, FLOAT_SIZE, area.plus(GENERAL_END));
        }
    }

    private void save(RegisterClass bank, int size, Memory area) {
        List<? extends Register> registers = Aapcs.CONVENTION.arguments(bank);
        for (int i = named.registersUsed(bank); i < registers.size(); i++) {
            select.prepend(
                    new MemoryOps.Transfer(Access.store(bank, size), registers.get(i), area.plus((long) i * size)));
        }
    }

    void start(Intrinsic node) {
        Frame slots = select.function().frame();
        FrameSlot saved = saveArea != null ? saveArea : slots.newLocal(FLOAT_END, FLOAT_SIZE);
        saveArea = saved;
        FrameSlot rest = slots.newIncoming(named.stackSize());
        long offsets = offset(RegisterClass.FLOAT, FLOAT_SIZE) << Integer.SIZE
                | (offset(RegisterClass.GENERAL, GENERAL_SIZE) & Width.W32.mask());
        select.useFrameThroughout();
        Memory list = Memory.at(general(node.operand()));
        store(list.plus(NEXT_ON_STACK), new IntegerOps.AddressOf(SECOND_SCRATCH, Memory.at(rest)));
        store(
                list.plus(GENERAL_TOP),
                new IntegerOps.AddressOf(SECOND_SCRATCH, Memory.at(saved).plus(GENERAL_END)));
        store(
                list.plus(FLOAT_TOP),
                new IntegerOps.AddressOf(SECOND_SCRATCH, Memory.at(saved).plus(FLOAT_END)));
        store(list.plus(OFFSETS), new IntegerOps.Move(SECOND_SCRATCH, new Immediate(offsets)));
        select.emit();
    }

    private long offset(RegisterClass bank, int size) {
        return (long) size
                * (named.registersUsed(bank) - Aapcs.CONVENTION.arguments(bank).size());
    }

    /** Stores what an operation leaves in the second scratch register. */
    private void store(Memory field, AArch64Op value) {
        select.prepend(value);
        select.prepend(new MemoryOps.Transfer(Access.STR_X, SECOND_SCRATCH, field));
    }
}
