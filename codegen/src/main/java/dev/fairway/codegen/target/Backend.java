package dev.fairway.codegen.target;

import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.MachineOp;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.select.InstructionSelector;
import dev.fairway.ir.unit.Protection;

/** A target at work on one function: its patterns, and the code that the shared steps ask for. */
public interface Backend {
    InstructionSelector selector();

    RegisterFile registers();

    FrameBuilder frame();

    /** Encodes one of the target's own operations. */
    void emit(MachineOp op);

    /** Emits a move between any two locations, even of different classes, without disturbing any other. */
    void emitMove(Step.Move move);

    /** Exchanges two {@linkplain RegisterFile#swappable swappable} registers, if the target has any. */
    default void emitSwap(Register first, Register second) {
        throw new IllegalStateException(first + " and " + second + " cannot be exchanged");
    }

    void emitJump(CodeLabel target);

    /**
     * Emits a marker of {@link Protection#LANDING_PADS}: for the start of a function, or else for a case of a table.
     */
    void emitLandingPad(boolean isEntry);

    /** Aligns the start of a hot loop, if that pays on this processor. */
    default void alignLoop() {}

    /** Adds what depends on where the values ended up. */
    default void afterAllocation() {}
}
