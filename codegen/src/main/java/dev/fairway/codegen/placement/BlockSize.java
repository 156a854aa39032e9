package dev.fairway.codegen.placement;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.Step;

/** Guesses the bytes of a block before it is encoded. */
final class BlockSize {
    private static final int STEP_BYTES = 4;

    /** A prologue, an epilogue, or a jump through a table. */
    private static final int SEQUENCE_BYTES = 12;

    private BlockSize() {}

    static int estimate(MachineBlock block) {
        boolean compares = block.successors().length > 1;
        int bytes = block.endsInTable() ? SEQUENCE_BYTES : compares ? STEP_BYTES : 0;
        for (Step step : block.steps()) {
            bytes += step instanceof Step.FrameChange ? SEQUENCE_BYTES : STEP_BYTES;
        }
        return bytes;
    }
}
