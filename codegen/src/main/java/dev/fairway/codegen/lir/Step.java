package dev.fairway.codegen.lir;

/** What a block holds: instructions, and between them the code that is added once registers are allocated. */
public sealed interface Step permits Instruction, Step.Move, Step.Swap, Step.FrameChange {
    /** The prologue, and the epilogue without its return. Both leave all registers alone but the callee-saved ones. */
    enum FrameChange implements Step {
        ENTER,
        LEAVE
    }
    /** Copies some bytes, or makes a leaf. It may change the flags, and the bytes above those in a register. */
    record Move(Location to, Location from, int bytes) implements Step, MachineOp {}

    /** Exchanges two {@linkplain RegisterFile#swappable swappable} registers. */
    record Swap(Register first, Register second) implements Step {}
}
