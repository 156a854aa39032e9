package dev.fairway.codegen.lir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Machine code that is emitted in one piece. */
public final class Instruction implements Step {

    /** Ends a block that has one successor. Layout decides whether any code is needed. */
    public static final Instruction JUMP = new Instruction(List.of(), 0, null);

    private final List<Operand> operands;
    private final long clobbers;
    private final @Nullable Runnable emitter;

    /** Takes the code that emits the instruction; null for the two kinds that the shared code handles itself. */
    public Instruction(List<Operand> operands, long clobbers, @Nullable Runnable emitter) {
        this.operands = operands;
        this.clobbers = clobbers;
        this.emitter = emitter;
    }

    /** Marks where a leaf's register starts to hold it. The allocator turns this into a move, or drops it. */
    public static Instruction materialize(VirtualRegister leaf) {
        return new Instruction(List.of(Operand.anywhere(leaf, Operand.Role.DEFINITION)), 0, null);
    }

    public boolean materializesLeaf() {
        return emitter == null && this != JUMP;
    }

    public List<Operand> operands() {
        return operands;
    }

    /** Returns the registers that the instruction destroys, at the time that it writes its outputs. */
    public long clobbers() {
        return clobbers;
    }

    public void emit() {
        if (emitter != null) {
            emitter.run();
        }
    }
}
