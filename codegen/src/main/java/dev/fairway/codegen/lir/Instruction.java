package dev.fairway.codegen.lir;

import java.util.List;
/** Machine code that is emitted in one piece. */
public final class Instruction implements Step {
    private static final Runnable NOTHING = () -> {};

    /** Ends a block that has one successor. Layout decides whether any code is needed. */
    public static final Instruction JUMP = new Instruction(List.of(), 0, NOTHING);

    private final List<Operand> operands;
    private final long clobbers;
    private final Runnable emitter;

    public Instruction(List<Operand> operands, long clobbers, Runnable emitter) {
        this.operands = operands;
        this.clobbers = clobbers;
        this.emitter = emitter;
    }

    /** Marks where a leaf's register starts to hold it. The allocator turns this into a move, or drops it. */
    public static Instruction materialize(VirtualRegister leaf) {
        return new Instruction(List.of(Operand.anywhere(leaf, Operand.Role.DEFINITION)), 0, NOTHING);
    }

    public boolean materializesLeaf() {
        return emitter == NOTHING && this != JUMP;
    }

    public List<Operand> operands() {
        return operands;
    }

    /** Returns the registers that the instruction destroys, at the time that it writes its outputs. */
    public long clobbers() {
        return clobbers;
    }

    public void emit() {
        emitter.run();
    }
}
