package dev.fairway.opt.program;

import dev.fairway.ir.analysis.References;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.UnitPhase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Global dead code elimination (LLVM's {@code GlobalDCE}): drops the internal functions and data that nothing visible
 * from outside can reach.
 *
 * <pre>{@code
 * static f() {…}  main() { return 0; }   →  main() { return 0; }
 * }</pre>
 */
public final class RemoveUnused implements UnitPhase {
    @Override
    public String name() {
        return "remove-unused";
    }

    @Override
    public Unit run(Unit unit) {
        int[] live = new References(unit).live().toArray();
        if (live.length == unit.definitions().size()) {
            return unit;
        }
        Arrays.sort(live);
        List<Definition> kept = new ArrayList<>(live.length);
        for (int index : live) {
            kept.add(unit.definitions().get(index));
        }
        return unit.withDefinitions(kept);
    }
}
