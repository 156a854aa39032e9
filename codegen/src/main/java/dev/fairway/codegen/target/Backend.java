package dev.fairway.codegen.target;

import dev.fairway.codegen.buffer.Label;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.select.InstructionSelector;

/** A target at work on one function: its patterns, and the code that the shared steps ask for. */
public interface Backend {
    InstructionSelector selector();

    RegisterFile registers();

    /** Adds what the target saves to the frame, which has been laid out, and returns the bytes of stack in all. */
    int completeFrame();

    void emitPrologue();

    /** Undoes the prologue, and does not return. */
    void emitEpilogue();

    /** Emits a move between any two locations, even of different classes, without disturbing any other. */
    void emitMove(Location to, Location from);

    void emitSwap(Register first, Register second);

    void emitJump(Label target);

    /** Aligns the start of a hot loop, if that pays on this processor. */
    void alignLoop();
}
