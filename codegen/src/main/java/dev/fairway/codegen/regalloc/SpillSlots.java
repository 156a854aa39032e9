package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineFunction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Gives a slot to each family that needs one. A slot is free again after the last position of its family, except in a
 * function that {@code longjmp} can come back to: there, a value may be needed after the graph says it has died.
 */
final class SpillSlots {
    private static final int SIZE = 8;

    private SpillSlots() {}

    static void assign(MachineFunction function, List<Web> webs) {
        List<Family> spilled = new ArrayList<>();
        for (Web web : webs) {
            if (web.register == null) {
                spilled.add(web.family());
            }
        }
        spilled.sort(Comparator.comparingInt(family -> family.from));
        PriorityQueue<Family> owners = new PriorityQueue<>(Comparator.comparingInt(family -> family.to));
        for (Family family : spilled) {
            if (family.home == null) {
                boolean canReuse = !function.isReentered() && !owners.isEmpty() && owners.element().to <= family.from;
                family.home = canReuse ? owners.remove().home : function.frame().newLocal(SIZE, SIZE);
                owners.add(family);
            }
        }
    }
}
