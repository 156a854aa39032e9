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
        // After a longjmp, a value must still be in its slot: no other value, and no stray move, may write there.
        Segment[][] ranges = LiveRanges.build(timeline, function.isReentered());
        List<Web> webs = Coalescer.coalesce(timeline, ranges, !function.isReentered());
        List<Web> pieces = new Assigner(timeline, registers, function.frame()).assign(webs);
        SpillSlots.assign(function, registers, pieces);
        new MoveInserter(function, timeline, registers, pieces).run();
        if (Verification.ENABLED) {
            AllocationChecker.check(function);
        }
    }
}
