package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/** Stack slot colouring: gives a slot to each {@link SpillSet} that needs one, and reuses it once that set is dead. */
final class SpillSlots {

    private SpillSlots() {}

    /** Also settles the location of every bundle. */
    static void assign(MachineFunction function, RegisterFile registers, List<LiveBundle> bundles) {
        List<SpillSet> spilled = new ArrayList<>();
        for (LiveBundle bundle : bundles) {
            if (bundle.register == Register.NONE && bundle.spillSet.home == null) {
                spilled.add(bundle.spillSet);
            }
        }
        spilled.sort((one, other) -> one.from - other.from);
        PriorityQueue<SpillSet> owners = new PriorityQueue<>((one, other) -> one.to - other.to);
        for (SpillSet spillSet : spilled) {
            if (spillSet.home == null) {
                boolean canReuse = !owners.isEmpty() && owners.element().to <= spillSet.from;
                int alignment = Math.min(spillSet.bytes, Frame.ALIGNMENT);
                FrameSlot slot = canReuse
                        ? (FrameSlot) requireNonNull(owners.remove().home)
                        : function.frame().newLocal(spillSet.bytes, alignment);
                slot.cover(spillSet.bytes, alignment);
                spillSet.home = slot;
                owners.add(spillSet);
            }
        }
        for (LiveBundle bundle : bundles) {
            bundle.location = bundle.register == Register.NONE ? bundle.spillSet.home : registers.get(bundle.register);
        }
    }
}
