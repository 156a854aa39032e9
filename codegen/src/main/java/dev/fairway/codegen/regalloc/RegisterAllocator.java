package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.ir.support.Verification;
import java.util.List;

/** Gives every operand a location, and adds the moves that bring each value to where it is expected. */
public final class RegisterAllocator {
    private RegisterAllocator() {}

    public static void allocate(MachineFunction function, RegisterFile registers) {
        Timeline timeline = new Timeline(function);
        List<Web> webs = Coalescer.coalesce(timeline, LiveRanges.build(timeline));
        List<Web> pieces = new Assigner(timeline, registers, function.frame()).assign(webs);
        SpillSlots.assign(function, registers, pieces);
        new MoveInserter(function, timeline, registers, pieces).run();
        if (!function.callsThatReturnTwice().isEmpty()) {
            SetjmpSaves.insert(function, timeline, pieces);
        }
        if (Verification.ENABLED) {
            AllocationChecker.check(function);
        }
    }
}
