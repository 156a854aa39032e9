package dev.fairway.codegen.lir;

import java.util.List;

/** The registers that the allocator may hand out, each class in order of preference. */
public final class RegisterFile {
    private final Register[] byIndex = new Register[Register.LIMIT];
    private final int[] general;
    private final int[] floating;
    private final long calleeSaved;
    private final long swappable;
    private final Register cycleScratch;

    public RegisterFile(
            List<Register> general, List<Register> floating, long calleeSaved, long swappable, Register cycleScratch) {
        this.general = enter(general);
        this.floating = enter(floating);
        this.calleeSaved = calleeSaved;
        this.swappable = swappable;
        this.cycleScratch = cycleScratch;
    }

    private int[] enter(List<Register> registers) {
        int[] indices = new int[registers.size()];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = registers.get(i).index();
            byIndex[indices[i]] = registers.get(i);
        }
        return indices;
    }

    /** Returns the indices of the registers of a class, the most preferred first. The array is only to be read. */
    public int[] of(RegisterClass registerClass) {
        return registerClass == RegisterClass.GENERAL ? general : floating;
    }

    public Register get(int index) {
        return byIndex[index];
    }

    /** Returns those that a function must save before it uses them. */
    public long calleeSaved() {
        return calleeSaved;
    }

    /** Returns those of which any two can be exchanged by one instruction. */
    public long swappable() {
        return swappable;
    }

    /** Returns one that is never handed out, and holds a value of either class to break a cycle of moves. */
    public Register cycleScratch() {
        return cycleScratch;
    }
}
