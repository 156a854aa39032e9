package dev.fairway.codegen.lir;

import org.jspecify.annotations.Nullable;

/** Machine code that is emitted in one piece. */
public final class Instruction implements Step {

    /** Ends a block that has one successor. Layout decides whether any code is needed. */
    public static final Instruction JUMP = new Instruction(Operand.NONE, 0, null);

    private final Operand[] operands;
    private final long clobbers;
    private final long fixedInputs;
    private final long fixedOutputs;
    private final @Nullable Runnable emitter;

    /** Takes the code that emits the instruction; null for the two kinds that the shared code handles itself. */
    public Instruction(Operand[] operands, long clobbers, @Nullable Runnable emitter) {
        this.operands = operands;
        this.clobbers = clobbers;
        this.emitter = emitter;
        long inputs = 0;
        long outputs = clobbers;
        for (Operand operand : operands) {
            long mask = operand.fixedRegister() == Register.NONE ? 0 : 1L << operand.fixedRegister();
            if (operand.role().defines()) {
                outputs |= mask;
            } else {
                inputs |= mask;
            }
        }
        fixedInputs = inputs;
        fixedOutputs = outputs;
    }

    /** Marks where a leaf's register starts to hold it. The allocator turns this into a move, or drops it. */
    public static Instruction materialize(VirtualRegister leaf) {
        return new Instruction(new Operand[] {Operand.anywhere(leaf, Operand.Role.DEFINITION)}, 0, null);
    }

    public boolean materializesLeaf() {
        return emitter == null && this != JUMP;
    }

    /** Returns the operands, in an array that is only to be read. */
    public Operand[] operands() {
        return operands;
    }

    /** Returns the registers that the instruction destroys, at the time that it writes its outputs. */
    public long clobbers() {
        return clobbers;
    }

    /** Returns the registers that the instruction reads whatever the allocation. */
    public long fixedInputs() {
        return fixedInputs;
    }

    /** Returns the registers that the instruction writes or destroys whatever the allocation. */
    public long fixedOutputs() {
        return fixedOutputs;
    }

    public void emit() {
        if (emitter != null) {
            emitter.run();
        }
    }
}
