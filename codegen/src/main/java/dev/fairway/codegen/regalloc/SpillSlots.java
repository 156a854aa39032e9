package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/** Gives a slot to each family that needs one. A slot is free again after the last position of its family. */
final class SpillSlots {

    private SpillSlots() {}

    /** Also settles the location of every web. */
    static void assign(MachineFunction function, RegisterFile registers, List<Web> webs) {
        List<Family> spilled = new ArrayList<>();
        for (Web web : webs) {
            if (web.register == Register.NONE && web.family.home == null) {
                spilled.add(web.family);
            }
        }
        spilled.sort((one, other) -> one.from - other.from);
        PriorityQueue<Family> owners = new PriorityQueue<>((one, other) -> one.to - other.to);
        for (Family family : spilled) {
            if (family.home == null) {
                boolean canReuse = !owners.isEmpty() && owners.element().to <= family.from;
                FrameSlot slot = canReuse
                        ? (FrameSlot) requireNonNull(owners.remove().home)
                        : function.frame().newLocal(family.bytes, family.bytes);
                slot.cover(family.bytes, family.bytes);
                family.home = slot;
                owners.add(family);
            }
        }
        for (Web web : webs) {
            web.location = web.register == Register.NONE ? web.family.home : registers.get(web.register);
        }
    }
}
