package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.select.ArgumentLayout;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.codegen.x86_64.op.Memory;
import dev.fairway.codegen.x86_64.op.MemoryOps;
import dev.fairway.ir.graph.Intrinsic;
import org.jspecify.annotations.Nullable;

/**
 * The callee's side of variable arguments. The entry saves the argument registers that the named parameters left over,
 * and {@code va_start} fills a {@code va_list} that points at them and at the rest on the stack.
 */
final class VariableArguments extends Patterns {
    private static final int GENERAL_SIZE = 8;
    private static final int FLOAT_SIZE = 16;
    private static final int FLOAT_START = SystemV.GENERAL_ARGUMENTS.size() * GENERAL_SIZE;
    private static final int SAVE_AREA_SIZE = FLOAT_START + SystemV.FLOAT_ARGUMENTS.size() * FLOAT_SIZE;

    // The fields of a va_list.
    private static final int NEXT_GENERAL = 0;
    private static final int NEXT_FLOAT = 4;
    private static final int NEXT_ON_STACK = 8;
    private static final int SAVE_AREA = 16;

    private final int namedGeneral;
    private final int namedFloat;
    private final int namedOnStack;
    private @Nullable FrameSlot saveArea;

    VariableArguments(Kit kit, ArgumentLayout named) {
        super(kit);
        namedGeneral = named.registersUsed(RegisterClass.GENERAL);
        namedFloat = named.registersUsed(RegisterClass.FLOAT);
        namedOnStack = named.stackSize();
    }

    /** Adds the saving of the registers, if any {@code va_start} was selected. */
    void saveRegisters() {
        if (saveArea == null) {
            return;
        }
        Memory area = Memory.at(saveArea);
        for (int i = namedGeneral; i < SystemV.GENERAL_ARGUMENTS.size(); i++) {
            write(Size.QWORD, area.plus(i * GENERAL_SIZE), SystemV.GENERAL_ARGUMENTS.get(i));
        }
        for (int i = namedFloat; i < SystemV.FLOAT_ARGUMENTS.size(); i++) {
            select.prepend(new MemoryOps.WriteVector(
                    Sse.MOVAPS, area.plus(FLOAT_START + i * FLOAT_SIZE), SystemV.FLOAT_ARGUMENTS.get(i)));
        }
    }

    void start(Intrinsic node) {
        Frame slots = select.function().frame();
        if (saveArea == null) {
            saveArea = slots.newLocal(SAVE_AREA_SIZE, FLOAT_SIZE);
        }
        select.useFrameThroughout();
        Memory list = addressing.use(node.operand());
        Operand pointer = select.temporary();
        write(Size.DWORD, list.plus(NEXT_GENERAL), new Immediate((long) namedGeneral * GENERAL_SIZE));
        write(Size.DWORD, list.plus(NEXT_FLOAT), new Immediate(FLOAT_START + (long) namedFloat * FLOAT_SIZE));
        select.prepend(new IntegerOps.Lea(Size.QWORD, pointer, Memory.at(slots.newIncoming(namedOnStack))));
        write(Size.QWORD, list.plus(NEXT_ON_STACK), pointer);
        select.prepend(new IntegerOps.Lea(Size.QWORD, pointer, Memory.at(saveArea)));
        write(Size.QWORD, list.plus(SAVE_AREA), pointer);
        select.emit();
    }

    private void write(Size size, Memory to, MachineOperand value) {
        select.prepend(new MemoryOps.Write(size, to, value));
    }
}
