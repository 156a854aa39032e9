package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.ir.support.Verification;
import java.util.List;

/**
 * Greedy register allocation with live range splitting: gives every operand a location, and adds the moves that bring
 * each value to where it is expected.
 *
 * <p>Values change location only between instructions, and constants are rematerialised rather than spilled. {@link
 * AllocationChecker} holds the result to the SSA form that came in.
 *
 * <pre>{@code
 * add.dword v3:4, v2:4, [v1:8]   →  add.dword rax, rax, [rdi]
 * }</pre>
 */
public final class RegisterAllocator {
    private RegisterAllocator() {}

    /** Unless it is thorough, a value that finds no register goes to the stack, instead of being split. */
    public static void allocate(MachineFunction function, RegisterFile registers, boolean isThorough) {
        InstructionIndexes indexes = new InstructionIndexes(function);
        List<LiveBundle> bundles = Coalescer.coalesce(indexes, LiveRanges.build(indexes));
        List<LiveBundle> pieces = new Assigner(indexes, registers, function.frame(), isThorough).assign(bundles);
        SpillSlots.assign(function, registers, pieces);
        new MoveInserter(function, indexes, registers, pieces).run();
        if (!function.callsThatReturnTwice().isEmpty()) {
            SetjmpSaves.insert(function, indexes, pieces);
        }
        if (Verification.ENABLED) {
            AllocationChecker.check(function);
        }
    }
}
