package dev.fairway.codegen.lir;

import dev.fairway.ir.graph.NodeSourcePosition;
import org.jspecify.annotations.Nullable;

/** An operation, with what the register allocator must know of it: the values that it reads, writes and destroys. */
public final class Instruction implements Step {

    public static final Instruction JUMP = new Instruction(MachineOp.Pseudo.JUMP, Operand.NONE, 0);

    private final Operand[] operands;
    private final long clobbers;
    private final long fixedInputs;
    private final long fixedOutputs;
    private final MachineOp op;
    private @Nullable NodeSourcePosition origin;
    private boolean isCall;

    public Instruction(MachineOp op, Operand[] operands, long clobbers) {
        this.op = op;
        this.operands = operands;
        this.clobbers = clobbers;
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

    public static Instruction materialize(VirtualRegister leaf) {
        return new Instruction(
                MachineOp.Pseudo.MATERIALIZE, new Operand[] {Operand.anywhere(leaf, Operand.Role.DEFINITION)}, 0);
    }

    public MachineOp op() {
        return op;
    }

    public boolean materializesLeaf() {
        return op == MachineOp.Pseudo.MATERIALIZE;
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

    /** Returns where a call was written; for another instruction, only if debug information is wanted. */
    public @Nullable NodeSourcePosition origin() {
        return origin;
    }

    public void setOrigin(@Nullable NodeSourcePosition newOrigin) {
        origin = newOrigin;
    }

    public boolean isCall() {
        return isCall;
    }

    public void markCall(@Nullable NodeSourcePosition callOrigin) {
        isCall = true;
        origin = callOrigin;
    }
}
