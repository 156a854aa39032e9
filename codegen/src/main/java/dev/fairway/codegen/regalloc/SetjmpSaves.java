package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Gives every value back, after a second return from a call such as {@code setjmp}, as it was at the call.
 * {@code longjmp} does that for the callee-saved registers. A spill slot may have got another value meanwhile, or the
 * same variable's value of a later round. So each one that is live is copied away before the call and back after it.
 */
final class SetjmpSaves {
    private SetjmpSaves() {}

    /** Runs once all other moves are in place, so that none comes between these and their call. */
    static void insert(MachineFunction function, InstructionIndexes indexes, List<LiveBundle> bundles) {
        Set<SpillSet> spilled = new LinkedHashSet<>();
        for (LiveBundle bundle : bundles) {
            if (bundle.spillSet.home instanceof FrameSlot) {
                spilled.add(bundle.spillSet);
            }
        }
        for (int position = 0; position < indexes.end(); position += InstructionIndexes.STEP) {
            Instruction call = indexes.instructionAt(position);
            if (!function.callsThatReturnTwice().contains(call)) {
                continue;
            }
            List<Step> saves = new ArrayList<>();
            List<Step> restores = new ArrayList<>();
            for (SpillSet spillSet : spilled) {
                if (spillSet.from <= position && spillSet.to >= position + InstructionIndexes.STEP) {
                    Location home = requireNonNull(spillSet.home);
                    FrameSlot copy =
                            function.frame().newLocal(spillSet.bytes, Math.min(spillSet.bytes, Frame.ALIGNMENT));
                    saves.add(new Step.Move(copy, home, spillSet.bytes));
                    restores.add(new Step.Move(home, copy, spillSet.bytes));
                }
            }
            MachineBlock block = indexes.blockAt(position);
            int index = Arrays.asList(block.steps()).indexOf(call);
            block.insert(index + 1, restores);
            block.insert(index, saves);
        }
    }
}
