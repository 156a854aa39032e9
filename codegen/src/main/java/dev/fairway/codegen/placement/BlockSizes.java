package dev.fairway.codegen.placement;

import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineFunction;

/** The bytes that blocks take, each found by encoding it when it is first asked for. */
final class BlockSizes {
    /** So that a block with no code still has a place in the order. */
    private static final int LEAST = 2;

    private final TrialEncoder encoder;

    /** By the index of a block that is no copy; zero until it is known. */
    private final int[] known;

    BlockSizes(MachineFunction function, TrialEncoder encoder) {
        this.encoder = encoder;
        known = new int[function.blocks().size()];
    }

    int of(MachineBlock block) {
        int index = block.original().index();
        if (known[index] == 0) {
            known[index] = Math.max(LEAST, encoder.sizeOf(block.original()));
        }
        return known[index];
    }
}
