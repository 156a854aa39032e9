package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.lir.VirtualRegister;
import org.jspecify.annotations.Nullable;

/**
 * What the pieces of one coalesced bundle have in common after it is split. They share a spill slot, so no move goes
 * from slot to slot.
 */
final class SpillSet {
    final RegisterClass registerClass;
    final int from;
    final int to;

    /** The width of the widest value. */
    int bytes;

    /** Where a piece is when it has no register: a slot, or nowhere for a leaf. Null until one is needed. */
    @Nullable
    Location home;

    /** The register that a piece got last, which its neighbours had better take too. */
    int lastRegister = Register.NONE;

    SpillSet(VirtualRegister first, int from, int to) {
        registerClass = first.registerClass();
        this.from = from;
        this.to = to;
        home = first.leaf();
    }

    /** An argument that arrives on the stack has its home there. */
    void noteUse(Operand use) {
        bytes = Math.max(bytes, use.value().bytes());
        if (use.role() == Operand.Role.FIXED_DEFINITION && use.location() instanceof FrameSlot argument) {
            home = argument;
        }
    }

    boolean isLeaf() {
        return home instanceof Leaf;
    }
}
