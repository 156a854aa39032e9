package dev.fairway.codegen.placement;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.Step;
import org.jspecify.annotations.Nullable;

/** Encodes code ahead of its place, to measure or compare it. */
public interface TrialEncoder {
    /** Returns the bytes of a block, less any jump at its end. */
    int sizeOf(MachineBlock block);

    /** Returns null for a step that holds a branch. */
    CodeBuffer.@Nullable Content contentOf(Step step);
}
