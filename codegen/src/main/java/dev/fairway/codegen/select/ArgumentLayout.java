package dev.fairway.codegen.select;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.ir.graph.Passing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deals arguments out to registers and to the stack, in the way that the 64-bit C ABIs have in common. */
public final class ArgumentLayout {
    private static final int STACK_WORD = 8;

    private final @Nullable Register[] registers;
    private final int[] stackOffsets;
    private final int[] used = new int[RegisterClass.values().length];
    private int stackSize;

    /** Takes the argument registers of each class, in order. */
    public ArgumentLayout(
            List<Passing> arguments, List<? extends Register> general, List<? extends Register> floating, Frame frame) {
        registers = new Register[arguments.size()];
        stackOffsets = new int[arguments.size()];
        for (int i = 0; i < arguments.size(); ) {
            Passing passing = arguments.get(i);
            RegisterClass bank = RegisterClass.of(passing.type());
            List<? extends Register> available = bank == RegisterClass.GENERAL ? general : floating;
            boolean byValue = passing.kind() == Passing.Kind.BY_VALUE;
            int count = passing.kind() == Passing.Kind.GROUP ? passing.size() : 1;
            boolean onStack = byValue || used[bank.ordinal()] + count > available.size();
            if (onStack) {
                stackSize = frame.alignUp(stackSize, Math.max(STACK_WORD, passing.alignment()));
            }
            for (int end = i + count; i < end; i++) {
                if (onStack) {
                    stackOffsets[i] = stackSize;
                    stackSize = frame.alignUp((long) stackSize + (byValue ? passing.size() : STACK_WORD), STACK_WORD);
                } else {
                    registers[i] = available.get(used[bank.ordinal()]++);
                }
            }
        }
    }

    /** Returns an argument's register; null if it is on the stack. */
    public @Nullable Register register(int index) {
        return registers[index];
    }

    public int stackOffset(int index) {
        return stackOffsets[index];
    }

    public int stackSize() {
        return stackSize;
    }

    public int registersUsed(RegisterClass bank) {
        return used[bank.ordinal()];
    }
}
