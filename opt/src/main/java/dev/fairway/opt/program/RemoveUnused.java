package dev.fairway.opt.program;

import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.UnitPhase;
import java.util.Arrays;
import java.util.List;

/** Drops the internal functions and data that nothing visible from outside can reach. */
public final class RemoveUnused implements UnitPhase {
    @Override
    public String name() {
        return "remove-unused";
    }

    @Override
    public Unit run(Unit unit) {
        int[] live = new References(unit).live().toArray();
        Arrays.sort(live);
        List<Definition> definitions = unit.definitions();
        return unit.withDefinitions(
                Arrays.stream(live).mapToObj(definitions::get).toList());
    }
}
