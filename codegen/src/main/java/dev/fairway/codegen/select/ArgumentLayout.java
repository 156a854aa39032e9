package dev.fairway.codegen.select;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Passing;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deals arguments out to registers and to the stack. */
public final class ArgumentLayout {
    static final int STACK_WORD = 8;
    private static final int BANK_COUNT = RegisterClass.values().length;

    private final CallingConvention convention;
    private final Frame frame;
    private final @Nullable Register[] registers;
    private final int[] stackOffsets;
    private final boolean[] irregular;
    private final int[] used = new int[BANK_COUNT];
    private int stackSize;
    private int stackAlignment = STACK_WORD;

    ArgumentLayout(List<Passing> arguments, CallingConvention convention, Frame frame) {
        this.convention = convention;
        this.frame = frame;
        registers = new Register[arguments.size()];
        stackOffsets = new int[arguments.size()];
        irregular = new boolean[arguments.size()];
        for (int i = 0; i < arguments.size(); ) {
            Passing passing = arguments.get(i);
            int count = passing.kind() == Passing.Kind.GROUP ? passing.size() : 1;
            if (passing.kind() == Passing.Kind.RESULT_ADDRESS && convention.resultAddress() != null) {
                registers[i] = convention.resultAddress();
            } else if (passing.kind() == Passing.Kind.RESUME_POINT) {
                registers[i] = convention.resumePoint();
            } else if (convention.aggregates() == CallingConvention.Aggregates.BY_REFERENCE) {
                placeByReference(passing, i, count);
            } else if (passing.kind() == Passing.Kind.BY_VALUE) {
                irregular[i] = true;
                putOnStack(i, 1, passing.size(), passing.alignment());
            } else if (!tryRegisters(passing, i, count)) {
                putOnStack(i, count, Math.max(STACK_WORD, passing.type().bytes()), passing.alignment());
            }
            i += count;
        }
    }

    private void placeByReference(Passing passing, int first, int count) {
        RegisterClass bank = RegisterClass.of(passing.type());
        int alignment = passing.kind() == Passing.Kind.GROUP ? Math.min(passing.alignment(), Frame.ALIGNMENT) : 0;
        if (bank == RegisterClass.GENERAL && alignment > STACK_WORD) {
            used[bank.ordinal()] += used[bank.ordinal()] & 1;
        }
        if (!tryRegisters(passing, first, count)) {
            used[bank.ordinal()] = convention.arguments(bank).size();
            boolean isPacked =
                    count > 1 && passing.type() != Type.BOOL && passing.type().bytes() < STACK_WORD;
            Arrays.fill(irregular, first, first + count, isPacked);
            putOnStack(first, count, Math.max(passing.type().bytes(), isPacked ? 0 : STACK_WORD), alignment);
        }
    }

    private boolean tryRegisters(Passing passing, int first, int count) {
        RegisterClass bank = RegisterClass.of(passing.type());
        List<? extends Register> available = convention.arguments(bank);
        boolean fits = used[bank.ordinal()] + count <= available.size();
        for (int i = 0; fits && i < count; i++) {
            registers[first + i] = available.get(used[bank.ordinal()]++);
        }
        return fits;
    }

    private void putOnStack(int first, int count, int bytesEach, int askedFor) {
        int alignment = irregular[first] ? askedFor : Math.max(askedFor, bytesEach); // A vector's is its size.
        int start = frame.alignUp(stackSize, Math.max(STACK_WORD, alignment));
        stackAlignment = Math.max(stackAlignment, alignment);
        stackSize = frame.alignUp(start + (long) count * bytesEach, STACK_WORD);
        for (int i = 0; i < count; i++) {
            stackOffsets[first + i] = start + i * bytesEach;
        }
    }

    /** Returns an argument's register; null if it is on the stack. */
    @Nullable
    Register register(int index) {
        return registers[index];
    }

    int stackOffset(int index) {
        return stackOffsets[index];
    }

    /** Tells whether an argument is on the stack as something other than a word, so that no plain move can carry it. */
    boolean isIrregular(int index) {
        return irregular[index];
    }

    public int stackSize() {
        return stackSize;
    }

    public int stackAlignment() {
        return stackAlignment;
    }

    public int registersUsed(RegisterClass bank) {
        return used[bank.ordinal()];
    }
}
