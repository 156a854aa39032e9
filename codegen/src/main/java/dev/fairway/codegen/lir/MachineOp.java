package dev.fairway.codegen.lir;

import java.util.List;

/**
 * What an {@link Instruction} does, as data: an opcode with its width and its operands. Each target has a record for
 * each form, which its {@code Backend} encodes. {@link MachineText} prints them all.
 */
public interface MachineOp {
    /** Operations that stay together, with no spill or move between them: a comparison and its branch, say. */
    record Bundle(List<MachineOp> ops) implements MachineOp {}

    /** Those that the shared code deals with. */
    enum Pseudo implements MachineOp {
        /** Defines the parameters, where the caller has put them. */
        ENTRY,
        /** Ends a block that has one successor. Layout decides whether any code is needed. */
        JUMP,
        /** Marks where a leaf's register starts to hold it. The allocator turns this into a move, or drops it. */
        MATERIALIZE
    }
}
